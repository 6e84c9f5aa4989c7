import type { Extraction, Metadata } from '../../model/blocks.js';
import type { BlockWriter } from '../markup/block-writer.js';
import { type Cell, Table } from '../markup/table.js';
import { addTraces, placedTraces } from '../markup/textless.js';
import { writeLines } from './runs.js';
import { Sheet, type SheetRow } from './sheet.js';

/** A title and a few facts about the sheet can stand above its header. */
const LONGEST_PREAMBLE = 12;
/** Past this many empty cells in a row, their places are not worth keeping. */
const WIDEST_GAP = 256;

const isValue = (text: string): boolean => /^\P{L}{0,3}\d/u.test(text);

export function writeSheet(writer: BlockWriter, sheet: Sheet, name: string, isHidden: boolean): void {
  const rows = sheet.rows();
  writer.removals.add('hidden', sheet.hiddenText.slice(0, 20).join(' '));
  if (rows.length === 0 && !sheet.textBoxes.some(({ text }) => text)) return;
  const mark = writer.mark();
  writer.start({ kind: 'heading', level: 1 });
  writer.text(name);
  writer.start();
  writeSheetRows(writer, rows, sheet);
  writer.add(sheet.textBoxes);
  if (isHidden) writer.removals.addBlocks('hidden', writer.take(mark));
}

export function finishWorkbook(writer: BlockWriter, metadata: Metadata): Extraction {
  // "Sheet1" is no title.
  return { ...writer.finish(metadata), title: metadata.title as string | undefined };
}

/** A sheet has no markup for tables, so where one starts is told from the shape of the rows. */
export function writeSheetRows(writer: BlockWriter, rows: SheetRow[], sheet = new Sheet()): void {
  const used = new Set<number>();
  for (const row of rows) if (row.cells.length > 1) for (const cell of row.cells) used.add(cell.column);
  const columns = [...used].sort((a, b) => a - b);
  const grid = new Grid(writer, sheet.merges, new Map(columns.map((column, index) => [column, index])));
  const header = firstHeader(rows);
  let table = new Table(writer);
  let lastDataRow: SheetRow | undefined;
  const traced = [...sheet.traces].sort(([a], [b]) => b - a);
  for (const [index, row] of rows.entries()) {
    if (row === header || (lastDataRow && startsNewTable(lastDataRow, row))) table = new Table(writer);
    const isPreamble = header !== undefined && row.number < header.number;
    table.addRow(grid.cellsOf(row), isPreamble ? false : undefined);
    if (row.cells.length > 1) lastDataRow = row;
    // What stands in rows without text goes to the row above them.
    while ((traced.at(-1)?.[0] ?? Number.NaN) < (rows[index + 1]?.number ?? Number.POSITIVE_INFINITY)) {
      const [[number, traces]] = traced.splice(-1);
      addTraces(writer.blocks[writer.blocks.length - 1], placedTraces(traces, number - row.number));
    }
  }
}

/** The first row that is about as wide as the table. Its corner cell may be empty. */
function firstHeader(rows: SheetRow[]): SheetRow | undefined {
  const opening = rows.slice(0, LONGEST_PREAMBLE);
  const width = Math.max(2, ...opening.map((row) => row.cells.length));
  const isWide = (row: SheetRow): boolean => row.cells.length >= Math.max(2, width * 0.6);
  const labelsOnly = opening.find(
    (row) => isWide(row) && !row.cells.some((cell) => isValue(cell.text) || cell.text.endsWith(':')),
  );
  const widest = opening.find((row) => row.cells.length === width);
  return labelsOnly && widest && labelsOnly.number <= widest.number ? labelsOnly : widest;
}

/** After a gap, words alone stand where the rows before had values. */
function startsNewTable(previous: SheetRow, row: SheetRow): boolean {
  if (row.number === previous.number + 1 || row.cells.length < 2 || row.cells.some((cell) => isValue(cell.text))) return false;
  const valueColumns = new Set(previous.cells.filter((cell) => isValue(cell.text)).map((cell) => cell.column));
  const isLabel = (text: string): boolean => !/^(?:n\/?a|none|tb[acd]|free|unlimited|\P{L}+)$/iu.test(text);
  return row.cells.some((cell) => valueColumns.has(cell.column) && isLabel(cell.text));
}

/** Lays a row's cells out over the columns that are in use. */
class Grid {
  /** By place, the last row that a merged cell reaches. */
  private readonly mergedUntil = new Map<number, number>();

  constructor(
    private readonly writer: BlockWriter,
    private readonly merges: Sheet['merges'],
    private readonly places: Map<number, number>,
  ) {}

  cellsOf({ number, cells: filled }: SheetRow): Cell[] {
    const isMerged = (place: number): boolean => (this.mergedUntil.get(place) ?? 0) >= number;
    const standsAlone = filled.length === 1 && !isMerged(0);
    const cells: Cell[] = [];
    let next = 0;
    for (const { column, text } of filled) {
      const place = standsAlone ? 0 : (this.places.get(column) ?? next);
      for (; next < place && cells.length < WIDEST_GAP; next++) cells.push({ blocks: [], continuesAbove: isMerged(next) });
      const merge = standsAlone ? undefined : this.merges.get(`${number} ${column}`);
      const columnSpan = merge ? this.placesIn(column, merge.columns) : 1;
      if (merge) this.mergedUntil.set(place, number + merge.rows - 1);
      const blocks = this.writer.capture(() => writeLines(this.writer, text));
      for (const block of blocks) block.line = number;
      cells.push({ blocks, columnSpan });
      next = place + columnSpan;
    }
    return cells;
  }

  private placesIn(firstColumn: number, width: number): number {
    const columns = Array.from({ length: Math.min(width, WIDEST_GAP) }, (_, index) => firstColumn + index);
    return Math.max(1, columns.filter((column) => this.places.has(column)).length);
  }
}
