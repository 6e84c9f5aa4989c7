import type { Metadata } from '../../model/blocks.js';
import { BAD_QUOTES, DIALECTS, type Dialect, firstRows, parseRows, type Row } from '../csv-rows.js';
import { type Entry, NotAnExport } from './entry.js';
import { isVectorName, plainName, WRAPPERS } from './fields.js';
import { decodedBlocks, headOf } from './file-blocks.js';
import type { FileOptions } from './options.js';
import { mayHoldText } from './shape.js';
import { holdsChunks } from './table-kind.js';
import { parseEmbedded } from './values.js';

const MOST_TITLE_ROWS = 20;

/** The rows of a CSV or TSV file, as objects. */
export function* tableEntries(path: string, { textField, codePage }: FileOptions): Generator<Entry> {
  const table = findChunkTable(headOf(path, codePage), textField);
  if (table === undefined) throw new NotAnExport('it is a table, and holds no chunks');
  const { dialect, header } = table;
  const names = header.cells.map((cell) => cell.trim());
  const holdsJson = names.map(plainName).map((name) => WRAPPERS.has(name) || isVectorName(name) || name === 'values');
  let number = 0;
  for (const row of parseRows(decodedBlocks(path, codePage), dialect)) {
    if (row.line <= header.line || row.cells.every((cell, column) => cell.trim() === names[column])) continue;
    const problem = problemOf(row, names.length);
    number++;
    yield problem
      ? { number, line: row.line, value: row.cells, problem }
      : { number, line: row.line, value: toObject(row, names, holdsJson) };
  }
}

function toObject({ cells }: Row, names: string[], holdsJson: boolean[]): Metadata {
  const value: Metadata = {};
  names.forEach((name, column) => {
    const cell = cells[column] ?? '';
    if (name === '') return;
    // Two columns of one name are both kept, and are ambiguous if they are the text.
    const key = Object.hasOwn(value, name) ? `${name}_` : name;
    value[key] = holdsJson[column] ? (parseEmbedded(cell) ?? (cell || null)) : cell;
  });
  return value;
}

function problemOf({ cells, hasBadQuotes }: Row, width: number): string | undefined {
  if (hasBadQuotes) return BAD_QUOTES;
  const isTooWide = cells.length > width && cells.slice(width).some((cell) => cell.trim() !== '');
  return isTooWide ? `the row has ${cells.length} cells and the header ${width}; quote cells that hold the separator` : undefined;
}

/**
 * Undefined for a table that is a document.
 * The header is the widest early row that names a text column, in the dialect that leaves the fewest bad rows.
 */
export function findChunkTable(head: string, textField?: string): { dialect: Dialect; header: Row } | undefined {
  const samples = DIALECTS.map((dialect) => ({ dialect, rows: firstRows(head, dialect) }));
  const candidates = samples.flatMap(({ dialect, rows }) =>
    rows.slice(0, MOST_TITLE_ROWS).map((header) => ({
      dialect,
      rows,
      header,
      width: header.cells.filter((cell) => cell.trim() !== '').length,
      namesText: header.cells.some((cell) => mayHoldText(cell, textField)),
      badRows: badShare(
        rows.filter((row) => row.line > header.line),
        header.cells.length,
      ),
    })),
  );
  const [best] = candidates.filter(({ namesText }) => namesText).sort((a, b) => b.width - a.width || a.badRows - b.badRows);
  const table = best ?? candidates.sort((a, b) => a.badRows - b.badRows || b.width - a.width)[0];
  if (table === undefined) return undefined;
  const below = table.rows.filter(({ line }) => line > table.header.line).map(({ cells }) => cells);
  return holdsChunks(table.header.cells, below, textField) ? table : undefined;
}

/** An unclosed quotation mark makes one bad row of all that follow, so the share says more than the count. */
function badShare(rows: Row[], width: number): number {
  const whole = rows.length > 1 ? rows.slice(0, -1) : rows;
  return whole.filter((row) => problemOf(row, width)).length / Math.max(whole.length, 1);
}
