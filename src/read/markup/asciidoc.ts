import type { Extraction, Metadata, ReadOptions } from '../../model/blocks.js';
import { readTex } from '../math/tex.js';
import { linkedPicture, traceOf } from '../traces.js';
import { inlineRules, withAttributes } from './asciidoc/inline-rules.js';
import { writeTable } from './asciidoc/tables.js';
import { type BlockShape, BlockWriter } from './block-writer.js';
import { formatCounter } from './counters.js';
import { decodeText } from './decode.js';
import { splitFrontMatter } from './front-matter.js';
import { InlineMarkup } from './inline-markup.js';
import { looksLikeProse } from './line-shapes.js';
import { checkNesting } from './nesting.js';
import { Source } from './source.js';
import { hasText } from './textless.js';

const HEADING = /^(={1,6}|#{1,6}) +(?=\S)/;
const ATTRIBUTE = /^:!?([\w-]+)!?:(?: +|$)/;
const SETTINGS = /^\[(?![\d\s])[^\]]*\]\]?$/;
const DELIMITER = /^(?:-{4,}|\.{4,}|={4,}|\*{4,}|_{4,}|\+{4,}|\/{4,}|--|[|,:]={3,})$|^```/;
const UNSEEN = /^(?:\/\/|\+$|'{3}$|-{3}$|<<<$|(?:include|image|video|audio|toc|ifn?def|ifeval|endif)::)/;
const BLOCK_MACRO = /^(?:include|image|video|audio|ifn?def|ifeval|endif)::/;
const ITEM = /^ {0,40}(\*{1,5}|-|\.{1,5}|\d{1,3}\.|<\d{1,2}>) +(?=\S)/;
const TERM = /^ {0,40}(\S.{0,200}?)(?<!:)(?::{2,4}|;;)(?: +|$)/;
const BLOCK_TITLE = /^\.(?=[^\s.\d])/;
const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): +/;
const REVISION = /^v?(\d[\w.-]*)(?:, *([^:]+))?(?::.*)?$/;
const METADATA_NAMES = new Map([
  ['revnumber', 'version'],
  ['revdate', 'date'],
]);
const NUMBERING_BY_DEPTH = ['1', 'a', 'i', 'A', 'I'];
const LONGEST_DELIMITER = 200;

export function readAsciidoc(bytes: Buffer, options?: ReadOptions): Extraction {
  const { metadata, body } = splitFrontMatter(decodeText(bytes, options?.encoding));
  const lines = body.split('\n').map((line) => line.trimEnd());
  return new AsciidocReader(metadata).read(new Source(lines, 1));
}

const isDelimiter = (line: string): boolean => line.length < LONGEST_DELIMITER && DELIMITER.test(line);

/** Each `read…` method takes the construct that starts at a line, if it is of its kind, and returns the line after it. */
class AsciidocReader {
  private readonly writer = new BlockWriter();
  private readonly attributes = new Map<string, string>();
  private readonly footnotes: Source[] = [];
  private readonly inline = new InlineMarkup(
    this.writer,
    inlineRules(this.attributes, (text, line) => this.footnotes.push(new Source(text.split('\n'), line))),
  );
  /** The open lists, outermost first. A list's depth is the order in which its mark first appeared. */
  private lists: { mark: string; count: number }[] = [];
  /** The attribute list above the next block: "[source,java]". */
  private settings = '';
  /** What ends each open `ifdef`. */
  private readonly conditions: (() => void)[] = [];
  private depth = 0;

  constructor(private readonly metadata: Metadata) {}

  read(source: Source): Extraction {
    this.writeBody(source);
    this.writeFootnotes();
    return this.writer.finish(this.metadata);
  }

  private writeBody(source: Source): void {
    checkNesting(++this.depth);
    for (let at = 0; at < source.lines.length; ) {
      const next = this.readPreface(source, at);
      at =
        next ??
        this.readDelimited(source, at) ??
        this.readHeading(source, at) ??
        this.readItem(source, at) ??
        this.readParagraph(source, at);
      if (next === undefined) this.settings = '';
    }
    this.depth--;
  }

  /** Lines that stand between blocks, or say something about the next one. */
  private readPreface(source: Source, at: number): number | undefined {
    const line = source.at(at);
    const attribute = ATTRIBUTE.exec(line);
    if (attribute)
      this.setAttribute(attribute[1].toLowerCase(), withAttributes(line.slice(attribute[0].length), this.attributes));
    else if (SETTINGS.test(line)) this.settings = line.startsWith('[[') ? this.settings : line;
    else if (BLOCK_TITLE.test(line)) this.inline.writeParagraph([line.slice(1)], source.firstLine + at);
    else if (BLOCK_MACRO.test(line)) this.readBlockMacro(line);
    else if (line && (!UNSEEN.test(line) || isDelimiter(line))) return undefined;
    return at + 1;
  }

  private readBlockMacro(line: string): void {
    const { writer, conditions } = this;
    const image = /^image::([^[]*)/.exec(line)?.[1];
    writer.end();
    if (line.startsWith('endif')) conditions.pop()?.();
    else if (/^if(?:eval|.*\[\]$)/.test(line)) conditions.push(writer.surround(traceOf('condition', line)));
    else writer.trace(image ? linkedPicture(image) : traceOf('macro', line));
    writer.end();
  }

  private setAttribute(name: string, value: string): void {
    this.attributes.set(name, value);
    const key = METADATA_NAMES.get(name) ?? name;
    if (this.writer.blocks.length <= 1 && value) this.metadata[key] = value;
  }

  private readDelimited(source: Source, at: number): number | undefined {
    const opening = source.at(at);
    if (!isDelimiter(opening)) return undefined;
    const end = source.find(opening.startsWith('```') ? '```' : opening, at + 1);
    // An unclosed block hides nothing.
    if (end < 0) return at + 1;
    const { settings } = this;
    const body = new Source(source.lines.slice(at + 1, end), source.firstLine + at + 1);
    this.settings = '';
    this.writer.start();
    if (/^(?:-{4}|\.{4}|```)/.test(opening)) this.writer.codeBlock(body.lines.join('\n'), body.firstLine);
    else if (/^[|,:]/.test(opening)) {
      writeTable(this.writer, { lines: body.lines, separator: opening[0], settings }, (lines, offset) => {
        if (lines.length === 1) this.inline.write(lines[0], source.firstLine + at + offset);
        else this.writeBody(new Source(lines, source.firstLine + at + offset));
      });
    } else if (opening[0] === '+') this.writePassthrough(body, settings);
    else if (opening[0] !== '/' && settings !== '[comment]') this.writeBody(body);
    return end + 1;
  }

  private writePassthrough({ lines, firstLine }: Source, settings: string): void {
    if (/^\[(?:stem|latexmath)/.test(settings)) this.writer.equation(readTex(lines.join('\n')), firstLine);
    else this.writer.trace(traceOf('raw', lines.join('\n')));
    this.writer.end();
  }

  private readHeading(source: Source, at: number): number | undefined {
    const line = source.at(at);
    const mark = HEADING.exec(line);
    const underline = source.at(at + 1);
    const isUnderlined = /^\w/.test(line) && Math.abs(underline.length - line.length) < 2 && /^(?:=+|-+|~+|\^+)$/.test(underline);
    if (!mark && !(isUnderlined && line.length > 2)) return undefined;
    this.writeFootnotes();
    const isTitle = !this.writer.blocks.some(hasText) && mark?.[1] === '=';
    this.lists = [];
    this.writer.start({ kind: 'heading', level: mark ? mark[1].length : '=-~^'.indexOf(underline[0]) + 1 });
    this.inline.write(line.slice(mark?.[0].length).replace(/ ={1,6}$/, ''), source.firstLine + at);
    this.writer.start();
    const revision = isTitle && underline && !ATTRIBUTE.test(underline) ? REVISION.exec(source.at(at + 2)) : null;
    if (!revision) return mark ? at + 1 : at + 2;
    this.setAttribute('author', underline);
    this.setAttribute('revnumber', revision[1]);
    this.setAttribute('revdate', revision[2] ?? '');
    return at + 3;
  }

  private readItem(source: Source, at: number): number | undefined {
    const line = source.at(at);
    const item = ITEM.exec(line);
    const term = item ? null : TERM.exec(line);
    if (item) this.writer.start(this.nextItem(item[1]));
    else if (term) {
      this.writer.start(this.nextItem('::'));
      this.inline.write(term[1], source.firstLine + at);
      this.writer.start({ kind: 'item', level: this.lists.length + 1 });
    } else return undefined;
    let end = at + 1;
    while (this.continuesText(source.at(end)) && !ITEM.test(source.at(end)) && !TERM.test(source.at(end))) end++;
    this.inline.writeParagraph(
      [line.slice((item ?? term)?.[0].length).replace(/^\[\*\] /, '[x] '), ...source.lines.slice(at + 1, end)],
      source.firstLine + at,
    );
    return end;
  }

  private nextItem(written: string): BlockShape {
    const mark = written.replace(/\d+/, '0');
    const known = this.lists.findIndex((list) => list.mark === mark);
    if (known < 0) this.lists.push({ mark, count: Number(/start=(\d+)/.exec(this.settings)?.[1] ?? 1) - 1 });
    else this.lists.length = known + 1;
    const level = this.lists.length;
    const count = ++this.lists[level - 1].count;
    if (mark === '0.') return { kind: 'item', level, marker: written };
    return mark[0] === '.'
      ? { kind: 'item', level, marker: `${formatCounter(count, NUMBERING_BY_DEPTH[mark.length - 1])}.` }
      : { kind: 'item', level };
  }

  private readParagraph(source: Source, at: number): number {
    let end = at + 1;
    while (this.continuesText(source.at(end)) || /^\/\/(?!\/\/)/.test(source.at(end))) end++;
    const lines = source.lines.slice(at, end);
    const text = lines.join('\n');
    if (source.at(at - 1) !== '+') this.lists = [];
    if (/^\[(?:source|listing|literal)/.test(this.settings) || (/^\s/.test(text) && !looksLikeProse(text))) {
      this.writer.codeBlock(text, source.firstLine + at);
    } else if (this.settings !== '[comment]') {
      const shown = lines.map((line) => (line.startsWith('//') ? '' : line));
      this.inline.writeParagraph(shown.with(0, shown[0].replace(ADMONITION, '')), source.firstLine + at);
    }
    return end;
  }

  private continuesText(line: string): boolean {
    return line !== '' && !UNSEEN.test(line) && !isDelimiter(line) && !SETTINGS.test(line);
  }

  private writeFootnotes(): void {
    this.writer.start();
    for (const note of this.footnotes.splice(0)) this.inline.writeParagraph(note.lines, note.firstLine);
  }
}
