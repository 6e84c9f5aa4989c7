import { type Block, CELL_SEPARATOR } from '../../model/blocks.js';
import { codeBlock } from './block-writer.js';
import { COLUMN_RULE, type LineSource, ruledTable } from './drawn-tables.js';
import { InlineText } from './inline-text.js';
import { endsSentence, isTitleAbove, type ListMark, listMarkOf, startsStatement } from './line-shapes.js';
import { isPipeRow, isPipeRule, pipeCells } from './pipe-rows.js';

/** `start` and `end` are the offsets of the block's content, after its marker, in the text that was split. */
export type PlacedBlock = Block & { start: number; end: number };

const HASH_HEADING = /^(#{1,6})[ \t]+(?=\S)/;
const FENCE = /^(?:`{3,9}|~{3,9})(?= ?[\w+#-]*$| ?\w+ [^`]{0,80}[=}][^`]{0,80}$)/;
const RULE = /^(?:={3,}|-{3,}|~{3,}|\*{3,}|_{3,}|(?:[-*] ){2,}[-*])$/;
const CELL_CONTENT = /[^\s|]/;
const LONGEST_HEADING = 120;
/** Nobody wraps text this wide, so a longer line that ends a sentence ends its paragraph. */
const WIDEST_WRAP = 160;

/**
 * Splits plain text, or Markdown that a loader left raw, into blocks by the look of its lines.
 * With `verbatim`, each block's text is exactly `text.slice(start, end)`.
 */
export function textBlocks(text: string, { verbatim = false, firstLine = 1 } = {}): PlacedBlock[] {
  return new Splitter(text, verbatim, firstLine).split();
}

const isSpace = (code: number): boolean => code <= 32 || code === 0xa0 || code === 0x3000 || code === 0xfeff;
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

function linesFrom(text: string, offset: number): LineSource {
  const lines: string[] = [];
  let start = offset;
  return (index) => {
    while (lines.length <= index && start < text.length) {
      const newline = text.indexOf('\n', start);
      const end = newline < 0 ? text.length : newline;
      lines.push(text.slice(start, end));
      start = end + 1;
    }
    return lines[index];
  };
}

class Splitter {
  private readonly blocks: PlacedBlock[] = [];
  /** The paragraph or item that the next line may continue, and where its last line starts. */
  private open?: PlacedBlock;
  private lastLineStart = 0;
  private itemIndents: number[] = [];
  private columns?: string[];
  private groups = 0;
  /** The current line: its number, its indent, its content without outer spaces, and where the next line starts. */
  private line: number;
  private indent = 0;
  private start = 0;
  private end = 0;
  private next = 0;

  constructor(
    private readonly text: string,
    private readonly verbatim: boolean,
    firstLine: number,
  ) {
    this.line = firstLine - 1;
  }

  split(): PlacedBlock[] {
    while (this.advance()) {
      if (this.start === this.end) this.close();
      else if (this.startsWithWord()) this.readProse();
      else this.readLine(this.text.slice(this.start, this.end));
    }
    this.close();
    return this.blocks;
  }

  private advance(): boolean {
    const { text } = this;
    if (this.next >= text.length) return false;
    const newline = text.indexOf('\n', this.next);
    let start = this.next;
    let end = newline < 0 ? text.length : newline;
    const next = end + 1;
    while (start < end && isSpace(text.charCodeAt(start))) start++;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    this.indent = start - this.next;
    this.start = start;
    this.end = end;
    this.next = next;
    this.line++;
    return true;
  }

  /** The quick way for most lines: two letters start no mark, unless it is a Roman number. */
  private startsWithWord(): boolean {
    const second = this.text.charCodeAt(this.start + 1) | 32;
    const isRoman = second === 105 || second === 118 || second === 120;
    return !this.columns && !isRoman && isLetter(this.text.charCodeAt(this.start)) && isLetter(second);
  }

  private readLine(line: string): void {
    const heading = HASH_HEADING.exec(line);
    const fence = FENCE.exec(line);
    const mark = listMarkOf(line);
    if (heading) this.readHeading(heading[1].length, heading[0].length);
    else if (fence && !(line[0] === '~' && this.open && this.open.text.length <= line.length)) this.readFence(fence[0]);
    else if (line.length < 1000 && COLUMN_RULE.test(line) && this.readRuledTable()) return;
    else if (line.length < 1000 && RULE.test(line)) this.readRule(line);
    else if (isPipeRule(line) && this.readPipeRule()) return;
    else if (isPipeRow(line) || (this.columns && line.includes('|'))) this.readRow();
    else if (mark && this.startsItem(mark, line)) this.readItem(mark);
    else this.readProse();
  }

  private readProse(): void {
    if (this.open && this.continuesOpenBlock(this.open)) this.open.end = this.end;
    else this.open = this.push('paragraph', this.start, this.end);
    this.lastLineStart = this.start;
  }

  private continuesOpenBlock(open: PlacedBlock): boolean {
    const previous = this.text.slice(this.lastLineStart, open.end);
    const line = this.text.slice(this.start, this.end);
    if (endsSentence(previous)) {
      const leavesList = open.kind === 'item' && this.indent === 0 && open.line === this.line - 1;
      if (previous.length > WIDEST_WRAP || leavesList) return false;
    }
    return (
      !startsStatement(previous, line) && !(open.line === this.line - 1 && this.indent === 0 && isTitleAbove(previous, line))
    );
  }

  private readHeading(level: number, markLength: number): void {
    let end = this.end;
    while (this.text[end - 1] === '#') end--;
    const isClosed = this.text[end - 1] === ' ' && end > this.start + markLength;
    while (this.text[end - 1] === ' ') end--;
    this.push('heading', this.start + markLength, isClosed ? end : this.end).level = level;
  }

  private readRule(rule: string): void {
    const { open } = this;
    const isUnderline = open?.kind === 'paragraph' && open.line === this.line - 1 && /^[-=~]{3}/.test(rule);
    if (isUnderline && open.text.length <= LONGEST_HEADING && !open.text.endsWith('.')) {
      open.kind = 'heading';
      open.level = '=-~'.indexOf(rule[0]) + 1;
    }
    this.close();
  }

  /** A chunk can begin or end inside a listing, so a fence with no partner hides nothing. */
  private readFence(fence: string): void {
    this.close();
    const { next, line } = this;
    const closing = new RegExp(`^[ \\t]*${fence}${fence[0]}*(.*)`, 'gm');
    closing.lastIndex = next;
    const found = closing.exec(this.text);
    // With a language after it, that fence opens the next listing.
    if (!found || /^\s?\w+\s*$/.test(found[1])) return;
    while (this.next <= found.index && this.advance());
    if (found[1].trim()) {
      // Text that a splitter joined to the fence's line is read as a line of its own.
      this.next = closing.lastIndex - found[1].length;
      this.line--;
    }
    const source = this.text.slice(next, found.index);
    const block = codeBlock(source, line + 1);
    if (!block) return;
    if (this.verbatim) block.breaks = undefined;
    const start = next + source.length - source.trimStart().length;
    this.blocks.push({ ...block, start, end: start + block.text.length });
  }

  /** Makes the line above the header of a table, if it can be one. */
  private readPipeRule(): boolean {
    const header = this.blocks.at(-1);
    if (this.columns || !header || header.line !== this.line - 1) return !this.columns;
    if ((header.kind !== 'row' && header.kind !== 'paragraph') || !CELL_CONTENT.test(header.text)) return true;
    this.open = undefined;
    header.kind = 'row';
    header.group ??= ++this.groups;
    this.columns = pipeCells(this.text.slice(header.start, header.end));
    if (!this.verbatim) header.text = this.columns.join(CELL_SEPARATOR);
    return true;
  }

  /** Columns under runs of dashes, as pandoc and database shells print them. The paragraph above is the header. */
  private readRuledTable(): boolean {
    const { open: header, text } = this;
    if (this.verbatim || header?.kind !== 'paragraph' || header.line !== this.line - 1) return false;
    // A title may be underlined word by word.
    if (!header.text.includes('  ')) return false;
    const table = ruledTable(linesFrom(text, text.lastIndexOf('\n', header.start) + 1));
    if (!table) return false;
    const [columns, ...rows] = table.rows.map(({ cells }) => cells);
    Object.assign(header, { kind: 'row', text: columns.join(CELL_SEPARATOR), group: ++this.groups });
    this.open = undefined;
    for (const [index, cells] of rows.entries()) {
      while (this.line < header.line + table.rows[index + 1].offset) this.advance();
      const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      Object.assign(this.push('row', this.start, this.end), { text: filled.join(CELL_SEPARATOR), columns, group: header.group });
    }
    return true;
  }

  private readRow(): void {
    const { text, columns } = this;
    let start = text[this.start] === '|' ? this.start + 1 : this.start;
    let end = text[this.end - 1] === '|' ? this.end - 1 : this.end;
    while (start < end && isSpace(text.charCodeAt(start))) start++;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    if (!CELL_CONTENT.test(text.slice(start, end))) return;
    const row = this.push('row', start, end);
    this.columns = columns;
    this.joinGroup(row);
    if (columns) row.columns = columns;
    if (!this.verbatim) row.text = pipeCells(text.slice(this.start, this.end)).join(CELL_SEPARATOR);
  }

  /** A wrapped line can start with "30. " by chance. */
  private startsItem(mark: ListMark, line: string): boolean {
    if (!this.open || (!mark.marker && line[0] !== '–') || (this.open.kind === 'item' && /^\d\d?\./.test(line))) return true;
    return mark.marker === '1.' || startsStatement(this.text.slice(this.lastLineStart, this.open.end), line);
  }

  private readItem(mark: ListMark): void {
    const item = this.push('item', this.start + mark.length, this.end);
    const isFirst = !this.joinGroup(item);
    this.itemIndents = [...(isFirst ? [] : this.itemIndents.filter((indent) => indent < this.indent)), this.indent];
    item.level = this.itemIndents.length;
    if (mark.marker) item.marker = mark.marker;
    this.open = item;
    this.lastLineStart = this.start;
  }

  /** Says whether the block continues a list or a table. */
  private joinGroup(block: PlacedBlock): boolean {
    const previous = this.blocks.at(-2);
    const continues =
      previous?.kind === block.kind && (block.kind === 'item' || !!this.columns || previous.line === this.line - 1);
    block.group = continues ? previous.group : ++this.groups;
    return continues;
  }

  private push(kind: Block['kind'], start: number, end: number): PlacedBlock {
    this.close();
    const block = { kind, text: this.text.slice(start, end), line: this.line, start, end };
    this.blocks.push(block);
    return block;
  }

  private close(): void {
    const { open } = this;
    this.open = undefined;
    this.columns = undefined;
    if (!open || open.end - open.start === open.text.length) return;
    open.text = this.text.slice(open.start, open.end);
    if (this.verbatim) return;
    const inline = new InlineText();
    inline.append(open.text, open.line);
    Object.assign(open, inline.toBlock(open.kind));
  }
}
