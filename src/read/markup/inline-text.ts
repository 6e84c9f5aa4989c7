import type { Block, Break, Span } from '../../model/blocks.js';
import { endsSentence, joinsWithoutSpace } from './line-shapes.js';

export type InlineContent = Pick<Block, 'text' | 'line' | 'breaks' | 'code' | 'traces'>;

/** What lies between the text so far and the next piece, weakest first. */
enum Gap {
  None,
  /** A space, unless punctuation follows. */
  Optional,
  Wrap,
  Space,
  LineBreak,
}

const UNTIDY = /[^\S ]| {2}|[\0\u00ad\u200b\u2060]/;
const INVISIBLE = /[\0\u00ad\u200b\u2060\ufeff]/g;
const TAIL_LENGTH = 16;
const PIECES_PER_JOIN = 4096;

/** One block's text, put together from pieces: spaces collapse, and source lines and inline code keep their offsets. */
export class InlineText {
  length = 0;
  private joined = '';
  private pieces: string[] = [];
  private gap = Gap.None;
  private firstLine?: number;
  private lastLine?: number;
  private breaks?: Break[];
  private code?: Span[];

  get isEmpty(): boolean {
    return this.length === 0;
  }

  get endsInLineBreak(): boolean {
    return this.gap === Gap.LineBreak;
  }

  /** The last few characters. */
  get tail(): string {
    const recent = this.pieces.slice(-3).map((piece) => piece.slice(-TAIL_LENGTH));
    return recent.join('') + (this.gap === Gap.None ? '' : ' ');
  }

  /** A newline in `text` is a wrapped source line; `line` is where the text starts. */
  append(text: string, line?: number, isCode = false): void {
    let start = 0;
    let current = line;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.appendLine(text.slice(start, end), current, isCode);
      if (this.gap !== Gap.LineBreak) this.gap = Gap.Wrap;
      if (current !== undefined) current++;
      start = end + 1;
    }
    this.appendLine(start === 0 ? text : text.slice(start), current, isCode);
  }

  /** Adds a finished block after a space, as the paragraphs of a table cell are joined. */
  appendContent(content: InlineContent): void {
    this.gap = Gap.Space;
    this.appendExactly(content);
  }

  /** `text` may respell the content's own, at the same length. */
  appendExactly(content: InlineContent, text = content.text): void {
    const start = this.write(text.replaceAll('\n', ' '), content.line);
    for (const { offset, line } of content.breaks ?? []) this.moveTo(line, start + offset);
    for (const [from, to] of content.code ?? []) this.markCode(start + from, start + to);
  }

  /** For a footnote mark that is left out: "days [1]." reads "days." */
  omission(): void {
    if (this.gap === Gap.Space || this.gap === Gap.Wrap) this.gap = Gap.Optional;
  }

  lineBreak(): void {
    this.gap = Gap.LineBreak;
  }

  toBlock(kind: Block['kind']): Block {
    const block: Block = { kind, text: this.joined + this.pieces.join('') };
    if (this.firstLine !== undefined) block.line = this.firstLine;
    if (this.breaks) block.breaks = this.breaks;
    if (this.code) block.code = this.code;
    return block;
  }

  private appendLine(raw: string, line: number | undefined, isCode: boolean): void {
    const spaced = UNTIDY.test(raw) ? raw.replace(INVISIBLE, '').replace(/\s{2,}|[^\S ]/g, ' ') : raw;
    if (spaced.startsWith(' ') && this.gap === Gap.None) this.gap = Gap.Space;
    const text = spaced.trim();
    if (!text) return;
    const start = this.write(text, line);
    if (isCode) this.markCode(start, this.length);
    if (spaced.endsWith(' ')) this.gap = Gap.Space;
  }

  /** Returns the offset at which the text landed. */
  private write(text: string, line: number | undefined): number {
    const separator = this.separatorBefore(text);
    const start = this.length + separator.length;
    if (this.pieces.length === PIECES_PER_JOIN) this.joined += this.pieces.splice(0).join('');
    this.pieces.push(separator + text);
    this.moveTo(line, start);
    this.length = start + text.length;
    this.gap = Gap.None;
    return start;
  }

  private separatorBefore(text: string): string {
    if (this.gap === Gap.None || this.isEmpty) return '';
    if (this.gap === Gap.Optional) return /^[.,;:)]/.test(text) ? '' : ' ';
    const before = this.pieces[this.pieces.length - 1];
    if (this.gap === Gap.Wrap) return joinsWithoutSpace(before, text) ? '' : ' ';
    // A break in the middle of a sentence is only there for the look.
    const isMeant = this.gap === Gap.LineBreak && (endsSentence(before) || !/^\p{Ll}/u.test(text));
    return isMeant ? '\n' : ' ';
  }

  private moveTo(line: number | undefined, offset: number): void {
    if (line === undefined || line === this.lastLine) return;
    this.lastLine = line;
    if (this.firstLine === undefined) {
      this.firstLine = line;
      return;
    }
    this.breaks ??= [];
    this.breaks.push({ offset, line });
  }

  private markCode(start: number, end: number): void {
    this.code ??= [];
    const last = this.code.at(-1);
    if (last && start - last[1] <= 1) last[1] = end;
    else this.code.push([start, end]);
  }
}
