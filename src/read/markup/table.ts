import { type Block, CELL_SEPARATOR } from '../../model/blocks.js';
import { typedCheckBox } from '../signs/signs.js';
import type { BlockWriter } from './block-writer.js';
import { type InlineContent, InlineText } from './inline-text.js';
import { addTraces, hasText, placedTraces, type Textless } from './textless.js';

export interface Cell {
  blocks: Block[];
  columnSpan?: number;
  rowSpan?: number;
  /** Merged with the cell above, as office formats mark it. */
  continuesAbove?: boolean;
  /** Its colour, which is all that an empty cell of a rota or a matrix says. */
  fill?: string;
}

interface Slot {
  content: InlineContent;
  rowsLeft: number;
  /** Lies under the cell to its left. */
  isCovered?: boolean;
}

const EMPTY: InlineContent = { text: '' };
/** Spans repeat text, so these two keep a small table from growing without bound. */
const WIDEST_SPAN = 64;
const LONGEST_REPEATED_CELL = 300;
const LONGEST_COLUMN_NAME = 60;
const LONGEST_DATA_CELL = 2000;

/** Writes a table row by row. Rows that only lay out a page come out as the blocks that they hold. */
export class Table {
  private readonly group: number;
  private above: Slot[] = [];
  private columns?: string[];
  private hasRows = false;
  private isInHeader = false;

  constructor(private readonly writer: BlockWriter) {
    this.group = writer.newGroup();
  }

  /** Where the format doesn't say whether the row is a header, the first row is one if it reads like one. */
  addRow(cells: Cell[], isHeader?: boolean): void {
    const slots = this.place(cells);
    const standsAlone = cells.length === 1 && slots.every((slot, column) => column === 0 || slot.isCovered);
    if (standsAlone || cells.some(holdsLayout)) {
      for (const cell of cells) this.writer.add(cell.blocks);
      return;
    }
    if (cells.every((cell) => cell.blocks.length === 0)) return;
    const row = joinCells(slots);
    if (!hasText(row)) {
      this.writer.add([row]);
      return;
    }
    const namesColumns = isHeader ?? (!this.hasRows && readsLikeHeader(slots));
    row.group = this.group;
    if (namesColumns) this.nameColumns(slots);
    else if (this.columns) row.columns = this.columns;
    this.isInHeader = namesColumns;
    this.hasRows = true;
    this.writer.add([row]);
  }

  private place(cells: Cell[]): Slot[] {
    const slots: Slot[] = [];
    const fillFromAbove = (): void => {
      while (slots.length < WIDEST_SPAN && this.above[slots.length]?.rowsLeft > 0) slots.push(repeated(this.above[slots.length]));
    };
    for (const cell of cells) {
      fillFromAbove();
      const rowsLeft = (cell.rowSpan || 1) - 1;
      const above = cell.continuesAbove ? this.above[slots.length] : undefined;
      slots.push(above ? repeated(above) : { content: cellContent(cell), rowsLeft });
      const end = Math.min(slots.length - 1 + (cell.columnSpan || 1), WIDEST_SPAN);
      while (slots.length < end) slots.push({ content: EMPTY, rowsLeft, isCovered: true });
    }
    fillFromAbove();
    this.above = slots;
    return slots;
  }

  /** A header of two rows gives names such as "Pressure max". */
  private nameColumns(slots: Slot[]): void {
    const upper = this.isInHeader ? this.columns : undefined;
    let name = '';
    this.columns = slots.map((slot, column) => {
      if (!slot.isCovered) name = slot.content.text;
      const parent = upper?.[column] ?? '';
      return parent === name || parent.length > LONGEST_COLUMN_NAME ? name : `${parent} ${name}`.trim();
    });
  }
}

function repeated({ content, rowsLeft, isCovered }: Slot): Slot {
  const copy =
    content.text.length > LONGEST_REPEATED_CELL ? EMPTY : { text: content.text, code: content.code, traces: content.traces };
  return { content: copy, rowsLeft: rowsLeft - 1, isCovered };
}

function holdsLayout(cell: Cell): boolean {
  const blocks = cell.blocks.filter(hasText);
  if (blocks.length < 2) return false;
  const length = blocks.reduce((sum, block) => sum + block.text.length, 0);
  return length > LONGEST_DATA_CELL || blocks.some((block) => block.kind === 'heading' || block.kind === 'row');
}

function readsLikeHeader(slots: Slot[]): boolean {
  const names = slots.filter((slot) => !slot.isCovered).map((slot) => slot.content.text);
  const isName = (text: string): boolean =>
    text.length <= LONGEST_COLUMN_NAME && !/^\P{L}*\d|\p{L}{4}[.:]$|^(?:yes|no|true|false|[✓✔☑☒✅✗✘❌☐])$/iu.test(text);
  const isYear = (text: string): boolean => names.length > 2 && /^(?:19|20)\d\d$/.test(text);
  return names.filter(Boolean).length > 1 && names.every((text) => isName(text) || isYear(text));
}

/** White is no colour. */
export function fillTraces(fill: string | undefined): string[] {
  const colour = fill?.trim().replace('#', '').toLowerCase();
  return !colour || /^(?:f+|white|transparent|none)$/.test(colour) ? [] : [`fill:${colour}`];
}

function cellContent({ blocks, fill }: Cell): InlineContent {
  const written = blocks.filter(hasText);
  const traces = blocks.flatMap((block) => block.traces ?? []);
  if (written.length === 0) {
    const labels = blocks.flatMap(({ label }: Textless) => label ?? []);
    return { text: labels.join(' '), traces: [...traces, ...fillTraces(fill)] };
  }
  const content = joinParagraphs(written);
  const box = content.text.length === '[x]'.length && !content.code ? typedCheckBox(content.text) : undefined;
  if (box) return { text: box, line: content.line, traces };
  return traces.length > 0 ? { ...content, traces } : content;
}

function joinParagraphs(blocks: Block[]): InlineContent {
  if (blocks.length === 1 && !blocks[0].marker && blocks[0].kind !== 'code') return blocks[0];
  const inline = new InlineText();
  for (const block of blocks) {
    if (block.marker) inline.appendContent({ text: block.marker });
    inline.appendContent(block.kind === 'code' ? { ...block, code: [[0, block.text.length]] } : block);
  }
  return inline.toBlock('paragraph');
}

function joinCells(slots: Slot[]): Block {
  const inline = new InlineText();
  const last = slots.findLastIndex((slot) => slot.content.text);
  slots.slice(0, last + 1).forEach(({ content }, column) => {
    if (column > 0) inline.appendExactly({ text: CELL_SEPARATOR });
    // The no-break space keeps "string | number" one cell.
    inline.appendExactly(content, content.text.replaceAll(' |', '\u00a0|').replace(/^\| /, '|\u00a0'));
  });
  const row = inline.toBlock('row');
  addTraces(
    row,
    slots.flatMap(({ content }, column) => placedTraces(content.traces, column)),
  );
  return row;
}
