import Papa from 'papaparse';
import { UnreadableFile } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { countLineEnds, TOO_LARGE } from './exports/file-blocks.js';

export interface Dialect {
  delimiter: string;
  quoteChar: string;
}

export interface Row {
  line: number;
  cells: string[];
  hasBadQuotes: boolean;
}

/** The last is tab-separated text that is written without quoting, where a cell may start with a quotation mark. */
export const DIALECTS: Dialect[] = [
  ...[',', ';', '\t', '|'].map((delimiter) => ({ delimiter, quoteChar: '"' })),
  { delimiter: '\t', quoteChar: '\0' },
];
export const BAD_QUOTES = 'a quotation mark is not closed or not doubled, so the row may have swallowed the next ones';
const SAMPLED_ROWS = 200;

export function firstRows(head: string, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  for (const row of parseRows([head], dialect)) if (rows.push(row) === SAMPLED_ROWS) break;
  return rows;
}

/** Rows that are not empty, with the lines on which they start. */
export function* parseRows(blocks: Iterable<string>, dialect: Dialect): Generator<Row> {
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
