import type { Extraction, Metadata, ReadOptions } from '../../model/blocks.js';
import { BlockWriter } from './block-writer.js';
import { decodeText } from './decode.js';
import { gridTable, ruledTable, writeDrawnTable } from './drawn-tables.js';
import { InlineMarkup } from './inline-markup.js';
import { listMarkOf } from './line-shapes.js';
import { checkNesting } from './nesting.js';
import { parseDirective, writeDirective } from './rst/directives.js';
import { findDefinitions, inlineRules } from './rst/inline-rules.js';
import { Source } from './source.js';
import { hasText } from './textless.js';

const DIRECTIVE = /^\.\. +([\w:+.-]+?) ?::(?: +|$)/;
const FOOTNOTE = /^\.\. +\[[^\]\s]+\](?: +|$)/;
const FIELD = /^:([^:`\s][^:`]{0,80}):(?: +|$)/;
const BARE_MARK = /^(?:#\.(?: +|$)|[-*+]$)/;

export function readRst(bytes: Buffer, options?: ReadOptions): Extraction {
  return new RstReader(decodeText(bytes, options?.encoding)).read();
}

/** Tabs in an indent stop at every eighth column. */
function tidy(line: string): string {
  return line.trimEnd().replace(/ {0,7}\t| {8}/gy, ' '.repeat(8));
}

/** A line of one punctuation character, as above or below a title. */
function isAdornment(line: string): boolean {
  return (
    line.length > 1 && /^[!-/:-@[-`{-~]/.test(line) && line === line[0].repeat(line.length) && line !== '::' && line !== '..'
  );
}

/** Each `read…` method takes the construct that starts at a line, if it is of its kind, and returns the line after it. */
class RstReader {
  private readonly writer = new BlockWriter();
  private readonly inline: InlineMarkup;
  private readonly metadata: Metadata = {};
  /** A title's level is the order in which its adornment first appeared. */
  private readonly adornments: string[] = [];
  /** For each open list, the number of its latest item. */
  private readonly counts = [0];
  private depth = 0;

  constructor(private readonly text: string) {
    this.inline = new InlineMarkup(this.writer, inlineRules(findDefinitions(text)));
  }

  read(): Extraction {
    this.writeBody(new Source(this.text.split('\n').map(tidy), 1));
    return this.writer.finish(this.metadata);
  }

  private writeBody(source: Source): void {
    checkNesting(++this.depth);
    for (let at = 0; at < source.lines.length; ) {
      if (!source.at(at)) at++;
      else {
        at =
          this.readIndented(source, at) ??
          this.readExplicit(source, at) ??
          this.readTable(source, at) ??
          this.readTitle(source, at) ??
          this.readItem(source, at) ??
          this.readField(source, at) ??
          this.readDefinition(source, at) ??
          this.readParagraph(source, at);
      }
    }
    this.depth--;
  }

  private readIndented(source: Source, at: number): number | undefined {
    if (source.at(at)[0] !== ' ') return undefined;
    const end = source.endOfIndented(at);
    this.writeBody(source.dedented(at, end));
    return end;
  }

  /** Directives and footnotes have text. Comments, targets and substitutions have none. */
  private readExplicit(source: Source, at: number): number | undefined {
    const line = source.at(at);
    if (!/^(?:\.\.|__)(?: |$)/.test(line)) return undefined;
    if (line === '..' && !source.at(at + 1)) return at + 1;
    const end = source.endOfIndented(at + 1);
    const directive = DIRECTIVE.exec(line);
    const footnote = FOOTNOTE.exec(line);
    if (footnote) this.writeBody(source.hanging(at, footnote[0].length, end));
    else if (directive) {
      const body = source.hanging(at, directive[0].length, end);
      writeDirective(this.writer, parseDirective(directive[1], body), (part) => this.writeBody(part));
    }
    return end;
  }

  private readTable(source: Source, at: number): number | undefined {
    if (!/^(?:\+-|=+ +=)/.test(source.at(at))) return undefined;
    const lineAt = (index: number): string | undefined => source.lines[at + index];
    const table = gridTable(lineAt) ?? ruledTable(lineAt);
    if (!table) return undefined;
    writeDrawnTable(this.writer, table, source.firstLine + at, (cell, line) => this.inline.write(cell, line));
    return at + table.lineCount;
  }

  private readTitle(source: Source, at: number): number | undefined {
    const hasOverline = isAdornment(source.at(at));
    const titleAt = hasOverline ? at + 1 : at;
    const [title, underline] = [source.at(titleAt).trim(), source.at(titleAt + 1)];
    const isTitle = title && isAdornment(underline) && underline.length >= Math.min(title.length, 3);
    if (!isTitle) return hasOverline && source.at(at).length > 3 ? at + 1 : undefined;
    const adornment = `${hasOverline}${underline[0]}`;
    if (!this.adornments.includes(adornment)) this.adornments.push(adornment);
    this.writer.start({ kind: 'heading', level: this.adornments.indexOf(adornment) + 1 });
    this.inline.write(title, source.firstLine + titleAt);
    this.writer.start();
    this.counts.fill(0);
    return titleAt + 2;
  }

  private readItem(source: Source, at: number): number | undefined {
    const line = source.at(at);
    const bare = BARE_MARK.exec(line)?.[0];
    const mark = bare ? { length: bare.length, marker: undefined } : listMarkOf(line);
    if (!mark) return undefined;
    const level = this.counts.length;
    this.counts[level - 1] = Number.parseInt(mark.marker ?? '', 10) || this.counts[level - 1] + 1;
    const marker = bare?.startsWith('#') ? `${this.counts[level - 1]}.` : mark.marker;
    // Authors forget to indent the rest of an item.
    let end = at + 1;
    while (/^\p{Ll}{2}/u.test(source.at(end))) end++;
    end = source.endOfIndented(end);
    this.writer.start({ kind: 'item', level, marker });
    this.writeNested(source.hanging(at, mark.length, end));
    return end;
  }

  private writeNested(body: Source): void {
    this.counts.push(0);
    this.writeBody(body);
    this.counts.pop();
    this.writer.start();
  }

  /** Fields ahead of all text are metadata too: ":Version: 1.10". */
  private readField(source: Source, at: number): number | undefined {
    const field = FIELD.exec(source.at(at));
    if (!field) return undefined;
    const end = source.endOfIndented(at + 1);
    const body = source.hanging(at, field[0].length, end);
    const isLeading = this.writer.blocks.length <= Object.keys(this.metadata).length + 2 && this.depth === 1;
    if (isLeading) this.metadata[field[1].toLowerCase()] = body.lines.join(' ').trim();
    if (isLeading && !this.writer.blocks.some(hasText)) return end;
    this.inline.write(`${field[1]}: `, body.firstLine);
    this.writeBody(body);
    this.writer.end();
    return end;
  }

  private readDefinition(source: Source, at: number): number | undefined {
    if (source.at(at + 1)[0] !== ' ' || /^(?:\| |>>> )|::$/.test(source.at(at))) return undefined;
    const end = source.endOfIndented(at + 1);
    this.writer.start({ kind: 'item', level: this.counts.length });
    this.inline.write(source.at(at), source.firstLine + at);
    this.writer.start({ kind: 'item', level: this.counts.length + 1 });
    this.writeNested(source.dedented(at + 1, end));
    return end;
  }

  private readParagraph(source: Source, at: number): number {
    let end = at + 1;
    while (source.at(end) && !(source.at(end - 1).endsWith('::') && source.at(end)[0] === ' ')) end++;
    const lines = source.lines.slice(at, end);
    const firstLine = source.firstLine + at;
    const leadsListing = source.at(end - 1).endsWith('::');
    if (leadsListing) lines[lines.length - 1] = source.at(end - 1).replace(/(?:^|\s)::$|:$/, '');
    if (lines[0].startsWith('>>> ')) this.writer.codeBlock(lines.join('\n'), firstLine);
    else if (/^\|(?: |$)/.test(lines[0])) this.writeLineBlock(lines, firstLine);
    else this.inline.writeParagraph(lines, firstLine);
    this.counts[this.counts.length - 1] = 0;
    if (!leadsListing) return end;
    const listing = source.dedented(end, source.endOfIndented(end));
    this.writer.codeBlock(listing.lines.join('\n'), listing.firstLine);
    return end + listing.lines.length;
  }

  private writeLineBlock(lines: string[], firstLine: number): void {
    lines.forEach((line, index) => {
      if (line.startsWith('|')) this.writer.end();
      this.inline.write(line.replace(/^\|/, ''), firstLine + index);
    });
    this.writer.end();
  }
}
