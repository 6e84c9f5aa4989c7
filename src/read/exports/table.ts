import Papa from 'papaparse';
import type { Metadata } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { type Entry, NotAnExport } from './entry.js';
import { isVectorName, plainName, WRAPPERS } from './fields.js';
import { countLineEnds, decodedBlocks, headOf, TOO_LARGE } from './file-blocks.js';
import type { FileOptions } from './options.js';
import { mayHoldText, noTextField } from './shape.js';
import { parseEmbedded } from './values.js';

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

interface Row {
  line: number;
  cells: string[];
  hasBadQuotes: boolean;
}

/** The last is tab-separated text that is written without quoting, where a cell may start with a quotation mark. */
const DIALECTS: Dialect[] = [
  ...[',', ';', '\t', '|'].map((delimiter) => ({ delimiter, quoteChar: '"' })),
  { delimiter: '\t', quoteChar: '\0' },
];
const SAMPLED_ROWS = 200;
const MOST_TITLE_ROWS = 20;

/** The rows of a CSV or TSV file, as objects. */
export function* tableEntries(path: string, { textField, codePage }: FileOptions): Generator<Entry> {
  const { dialect, header } = findLayout(headOf(path, codePage), textField);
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
  if (hasBadQuotes) return 'a quotation mark is not closed or not doubled, so the row may have swallowed the next ones';
  const isTooWide = cells.length > width && cells.slice(width).some((cell) => cell.trim() !== '');
  return isTooWide ? `the row has ${cells.length} cells and the header ${width}; quote cells that hold the separator` : undefined;
}

/** The header is the widest early row that names a text column, in the dialect that leaves the fewest bad rows. */
function findLayout(head: string, textField?: string): { dialect: Dialect; header: Row } {
  const samples = DIALECTS.map((dialect) => ({ dialect, rows: firstRows(head, dialect) }));
  const candidates = samples.flatMap(({ dialect, rows }) =>
    rows.slice(0, MOST_TITLE_ROWS).map((header) => ({
      dialect,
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
  if (best) return best;
  const [widest] = candidates.sort((a, b) => a.badRows - b.badRows || b.width - a.width);
  throw new NotAnExport(noTextField(widest?.header.cells ?? [], textField));
}

/** An unclosed quotation mark makes one bad row of all that follow, so the share says more than the count. */
function badShare(rows: Row[], width: number): number {
  const whole = rows.length > 1 ? rows.slice(0, -1) : rows;
  return whole.filter((row) => problemOf(row, width)).length / Math.max(whole.length, 1);
}

function firstRows(head: string, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  for (const row of parseRows([head], dialect)) if (rows.push(row) === SAMPLED_ROWS) break;
  return rows;
}

/** Rows that are not empty, with the lines on which they start. */
function* parseRows(blocks: Iterable<string>, dialect: Dialect): Generator<Row> {
  let line = 1;
  let unparsed = '';
  let parseAt = 0;
  function* parse(isLast: boolean): Generator<Row> {
    // A carriage return at the very end waits for its line feed.
    const text = unparsed.replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
    const result: Papa.ParseResult<string[]> = new Papa.Parser({ ...dialect, newline: '\n' }).parse(text, 0, !isLast);
    const badRows = new Set(result.errors.map((error) => error.row));
    for (const [index, cells] of result.data.entries()) {
      if (cells.some((cell) => cell.trim() !== '')) yield { line, cells, hasBadQuotes: badRows.has(index) };
      line += cells.reduce((lines, cell) => lines + countLineEnds(cell), 1);
    }
    unparsed = text.slice(result.meta.cursor);
    parseAt = 2 * unparsed.length;
  }
  for (const block of blocks) {
    unparsed += block;
    if (unparsed.length >= parseAt) yield* parse(false);
    if (unparsed.length > LIMITS.recordBytes) throw new UnreadableFile('too-large', `${TOO_LARGE}, at line ${line}`);
  }
  yield* parse(true);
}
