import type { BlockWriter } from './block-writer.js';
import { isPipeRow, isPipeRule, pipeCells } from './pipe-rows.js';
import { Table } from './table.js';

/** Tables drawn with characters, as Markdown, pandoc and reStructuredText have them. */
export interface DrawnTable {
  rows: DrawnRow[];
  lineCount: number;
}

interface DrawnRow {
  /** Lines below the table's first. */
  offset: number;
  /** Each cell's source, with a newline for each line that it runs on. */
  cells: string[];
  /** Further lines that the cells hold so far. */
  height?: number;
  isHeader?: boolean;
}

/** The table's lines from 0, and undefined past the last that it may use. */
export type LineSource = (index: number) => string | undefined;

const GRID_BORDER = /^\+[-=:][-=:+]*\+$/;
export const COLUMN_RULE = /^ *(?:-{2,}(?: +-{2,})+|=+(?: +=+)+)$/;
const WIDE_CHARACTER = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;
/** Follows each wide character while a line is cut into columns, so that offsets are screen columns. */
const FILLER = '\0';
const LONGEST_RULE = 2000;

export function writeDrawnTable(
  writer: BlockWriter,
  { rows }: DrawnTable,
  firstLine: number,
  writeCell: (source: string, line: number) => void,
): void {
  const table = new Table(writer);
  writer.start();
  for (const { offset, cells, isHeader } of rows) {
    const written = cells.map((source) => ({ blocks: writer.capture(() => writeCell(source, firstLine + offset)) }));
    table.addRow(written, isHeader);
  }
}

/** Unlike GitHub's, it keeps cells beyond the header's count, and needs no header. */
export function pipeTable(lineAt: LineSource): DrawnTable | undefined {
  const trimmed = (index: number): string => lineAt(index)?.trim() ?? '';
  if (!trimmed(0).includes('|')) return undefined;
  const hasHeader = isPipeRule(trimmed(1));
  if (!hasHeader && !(isPipeRow(trimmed(0)) && isPipeRow(trimmed(1)))) return undefined;
  const rows: DrawnRow[] = [];
  let offset = 0;
  for (; trimmed(offset).includes('|'); offset++) {
    const line = trimmed(offset);
    const isRule = isPipeRule(line) && (offset === 1 || line.includes('--'));
    if (!isRule) rows.push({ offset, cells: pipeCells(line), isHeader: hasHeader ? offset === 0 : undefined });
  }
  return { rows, lineCount: offset };
}

export function gridTable(lineAt: LineSource): DrawnTable | undefined {
  const trimmed = (index: number): string => lineAt(index)?.trim() ?? '';
  if (!GRID_BORDER.test(trimmed(0)) || !trimmed(1).startsWith('|')) return undefined;
  const rows: DrawnRow[] = [];
  let border = trimmed(0);
  let row: DrawnRow | undefined;
  let offset = 1;
  for (; /^[+|]/.test(trimmed(offset)); offset++) {
    const line = trimmed(offset);
    if (/\+[-=:]{2,}\+/.test(line)) {
      if (row && rows.length === 1 && line.includes('=')) row.isHeader = true;
      border = line;
      row = undefined;
    } else if (row) extendRow(row, gridCells(line, border), offset);
    else {
      row = { offset, cells: gridCells(line, border) };
      rows.push(row);
    }
  }
  return { rows, lineCount: offset };
}

/** A bar parts cells only under a corner of the border, unless the table is drawn too loosely to tell. */
function gridCells(line: string, border: string): string[] {
  const padded = widen(line);
  if (padded.length !== border.length) return pipeCells(line);
  const bars = [...padded.matchAll(/\|/g)].map((bar) => bar.index).filter((at) => '+|'.includes(border[at]));
  return bars.slice(1).map((end, column) => narrow(padded.slice(bars[column] + 1, end)));
}

/** Columns marked by runs of "=" (reStructuredText) or "-" (pandoc), above or below the header. */
export function ruledTable(lineAt: LineSource): DrawnTable | undefined {
  const at = (index: number): string => lineAt(index)?.trimEnd() ?? '';
  const isColumnRule = (index: number): boolean => at(index).length < LONGEST_RULE && COLUMN_RULE.test(at(index));
  const isRule = (index: number): boolean => /^ *[-=][-= ]{3,}$/.test(at(index));
  const isFramed = isRule(0);
  const ruleIndex = (isFramed ? [0, 2, 3, 4] : [1]).find(isColumnRule);
  if (ruleIndex === undefined || !at(1) || !at(ruleIndex + 1)) return undefined;
  const starts = [...at(ruleIndex).matchAll(/[-=]+/g)].map((run) => run.index);
  const wrapsCells = isFramed && at(0).includes('-') && ruleIndex > 0;
  const rows: DrawnRow[] = [];
  let offset = isFramed ? 1 : 0;
  for (; lineAt(offset) !== undefined; offset++) {
    if (isRule(offset)) {
      if (!at(offset + 1)) return { rows, lineCount: offset + 1 };
      if (rows.length <= 2) for (const row of rows) row.isHeader = true;
    } else if (at(offset)) {
      const cells = cutColumns(at(offset), starts);
      const last = rows.at(-1);
      const carriesOn = wrapsCells ? at(offset - 1) !== '' : isFramed && !cells[0];
      if (last && carriesOn && !isRule(offset - 1)) extendRow(last, cells, offset);
      else rows.push({ offset, cells });
    } else if (!isFramed || !fitsColumns(at(offset + 1), starts)) break;
  }
  return { rows, lineCount: offset };
}

function fitsColumns(line: string, starts: number[]): boolean {
  return line !== '' && (widen(line)[starts[1] - 1] ?? ' ') === ' ';
}

/** A cut moves left to the start of a word, so a value that overhangs its column stays whole. */
function cutColumns(line: string, starts: number[]): string[] {
  const padded = widen(line);
  const cuts = starts.map((start, column) => {
    if (column === 0) return 0;
    return start >= padded.length ? padded.length : padded.lastIndexOf(' ', start) + 1;
  });
  return cuts.map((cut, column) => narrow(padded.slice(cut, cuts[column + 1])));
}

function extendRow(row: DrawnRow, cells: string[], offset: number): void {
  const lineEnds = '\n'.repeat(offset - row.offset - (row.height ?? 0));
  row.height = offset - row.offset;
  cells.forEach((cell, column) => {
    row.cells[column] = `${row.cells[column] ?? ''}${lineEnds}${cell}`;
  });
}

function widen(line: string): string {
  return line.replace(WIDE_CHARACTER, `$&${FILLER}`);
}

function narrow(cell: string): string {
  return cell.replaceAll(FILLER, '').trim();
}
