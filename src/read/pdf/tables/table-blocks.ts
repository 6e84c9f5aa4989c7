import { type Block, CELL_SEPARATOR } from '../../../model/blocks.js';
import { least, overlaps } from '../geometry.js';
import type { LineJoiner } from '../line-joins.js';
import { standingPieces, withTraces } from '../standing.js';
import { countWords, endsSentence } from '../wording.js';
import { type Row, wordsOf } from './rows.js';

const MOST_WORDS_IN_NAME = 8;

/** Turns tables into rows that know their column names. Call it in reading order. */
export class TableBlocks {
  readonly #joiner: LineJoiner;
  #previous?: { header: Row; names: string[]; sample: Row };

  constructor(joiner: LineJoiner) {
    this.#joiner = joiner;
  }

  /** A table with no header of its own takes the names of the one before, if only a line or a page break parts them. */
  blocksOf(rows: Row[], group: number, followsTable: boolean): Block[] {
    const texts = rows.map((row) => row.map((cell) => this.#joiner.join(standingPieces(cell)).text));
    const previous = followsTable && this.#previous?.header.length === rows[0].length ? this.#previous : undefined;
    const isContinued = previous !== undefined && !isSetOff(rows) && isAligned(previous.sample, rows[0]);
    const hasHeader = wordsOf(previous?.header ?? []) === wordsOf(rows[0]) || (!isContinued && startsWithHeader(rows, texts));
    if (hasHeader) this.#previous = { header: rows[0], names: texts[0], sample: rows[rows.length - 1] };
    else if (!isContinued) this.#previous = undefined;
    const columns = this.#previous?.names;
    return texts.map((cells, index): Block => {
      const isHeader = hasHeader && index === 0;
      // An empty first cell stands under one that spans several rows.
      if (rows[index][0].length === 0 && index > (hasHeader ? 1 : 0)) cells[0] = texts[index - 1][0];
      const page = least(rows[index].flat(), (piece) => piece.page);
      const text = cells.some(Boolean) ? cells.join(CELL_SEPARATOR).trim() : '';
      const runs = new Set(rows[index].flat().flatMap((piece) => piece.runs));
      return withTraces({ kind: 'row', text, page, group, ...(columns && !isHeader && { columns }) }, [...runs]);
    });
  }
}

function isAligned(a: Row, b: Row): boolean {
  return a.every((cell, column) => !cell[0] || !b[column][0] || overlaps(cell[0], b[column][0]));
}

/** The last cell of the first row is in a font that its column doesn't use again. */
function isSetOff([first, ...rest]: Row[]): boolean {
  const column = first.findLastIndex((cell) => cell.length > 0);
  const below = rest.slice(0, 3).flatMap((row) => row[column]);
  return below.length > 0 && below.every((piece) => piece.font !== first[column][0].font);
}

function startsWithHeader(rows: Row[], [names]: string[][]): boolean {
  if (rows.length < 2 || names.some((name) => countWords(name) > MOST_WORDS_IN_NAME)) return false;
  if (isSetOff(rows)) return true;
  const isValue = (name: string): boolean => /(?<![\p{L}\d])\d/u.test(name) || (endsSentence(name) && countWords(name) > 2);
  return !names.some(isValue) && !names[0].endsWith(':');
}
