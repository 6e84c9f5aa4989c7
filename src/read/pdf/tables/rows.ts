import { greatest, least, type Piece, shareOf, stretches } from '../geometry.js';
import { countWords, endsSentence, leavesRoom, runsOn, startsLowerCase } from '../wording.js';
import { type Band, isDirectlyBelow } from './bands.js';
import { cutIntoColumns } from './close-cells.js';
import { type Column, columnOf, columnsOf } from './grid.js';

/** The lines of one cell, from top to bottom. */
export type Cell = Piece[];
export type Row = Cell[];

const FEWEST_RULED_ROWS = 3;

export const wordsOf = (row: Row): string => row.flatMap((cell) => cell.map((piece) => piece.text)).join(' ');

/**
 * Programs draw a table cell by cell, so a row ends where drawing returns to the left, however its cells are aligned.
 * Where they don't, the rows are cut by height.
 */
export function toRows(bands: Band[]): Row[] {
  const columns = columnsOf(bands);
  const pieces = bands.flatMap((band) => band.pieces);
  const asDrawn = cutRows(
    pieces.toSorted((a, b) => a.order - b.order),
    columns,
  );
  const isDrawnByRow = descends(asDrawn) && asDrawn.some((row) => row.filter((cell) => cell.length > 0).length > 1);
  // The values of a flattened form are drawn after all else on the page.
  const orders = pieces.flatMap((piece) => piece.runs.map((run) => run.order));
  const isFilledIn = greatest(orders, Number) - least(orders, Number) >= orders.length;
  const isDrawnByColumn =
    bands.filter((band) => band.gaps.length > 0).length > (isFilledIn ? 1 : 2) && asDrawn.length === 1 && !isProse(asDrawn[0][0]);
  const rows = isDrawnByRow && !isDrawnByColumn ? asDrawn : bands.map((band) => rowOf(band.pieces, columns));
  const hasWholeCells =
    rows === asDrawn && rows.some((row) => row.findLastIndex(isFilled) > row.findIndex(isTall) && row.some(isTall));
  const isRuled = hasRuledRows(rows);
  const continues = (above: Row, row: Row): boolean => {
    if (pageOf(above) !== pageOf(row)) return isRestOverleaf(above, row);
    if (hasWholeCells || (isRuled && endOf(above) !== endOf(row))) return false;
    return (isRuled && row.filter(isFilled).length < columns.length && !startsValue(row)) || isWrappedRest(above, row, columns);
  };
  return stretches(withoutRepeatedHeader(rows), continues).map((parts) =>
    columns.map((_, column) => parts.flatMap((part) => part[column])),
  );
}

const isFilled = (cell: Cell): boolean => cell.length > 0;
const isTall = (cell: Cell): boolean => cell.length > 1 && cell[cell.length - 1].y > cell[0].y + 1;
const isProse = (cell: Cell): boolean => cell.length < 2 || shareOf(cell, (piece) => startsLowerCase(piece.text)) >= 0.5;
const pageOf = (row: Row): number => row.flat()[0].page;

/** The ruling line under a row. */
const endOf = (row: Row): number | undefined => row.flat()[0].runs[0].rowEnd;
const startsValue = (row: Row): boolean => row.flat().some((piece) => /^\P{L}*\d/u.test(piece.text));

/** Lines between the rows, and not just around the header or between groups of rows, each of which has all its cells. */
function hasRuledRows(rows: Row[]): boolean {
  const ruled = stretches(rows, (above, row) => pageOf(above) === pageOf(row) && endOf(above) === endOf(row));
  const isOneRow = ([, ...rest]: Row[]): boolean => rest.every((row) => !row.every(isFilled) || !startsValue(row));
  return ruled.length >= FEWEST_RULED_ROWS && ruled.every(isOneRow);
}

function cutRows(pieces: Piece[], columns: Column[]): Row[] {
  const continues = (before: Piece, piece: Piece, row: Piece[]): boolean => {
    if (before.page !== piece.page) return false;
    const [from, to] = [columnOf(before, columns), columnOf(piece, columns)];
    if (from !== to) return to > from;
    const leavesHeader =
      row[0] === pieces[0] && before.font !== piece.font && before.y + 1 < piece.y && !isDirectlyBelow(before, piece);
    return !leavesHeader && (to > 0 || piece.y < before.y + 1 || isDirectlyBelow(before, piece));
  };
  // A first cell of several paragraphs is cut too early, which shows when the other cells turn out to stand beside it.
  const isBeside = (above: Piece[], below: Piece[]): boolean =>
    above[0].page === below[0].page &&
    above.every((piece) => columnOf(piece, columns) === 0) &&
    least(below, (piece) => piece.y) < above[above.length - 1].y + 1;
  const upwards = stretches(stretches(pieces, continues).reverse(), (_, above, below) => isBeside(above, below[0]));
  return upwards.reverse().map((parts) => rowOf(parts.flat(), columns));
}

function rowOf(pieces: Piece[], columns: Column[]): Row {
  const row: Row = columns.map(() => []);
  for (const piece of pieces.flatMap((each) => cutIntoColumns(each, columns))) row[columnOf(piece, columns)].push(piece);
  return row.map((cell) => cell.sort((a, b) => (Math.abs(a.y - b.y) < 0.3 * a.size ? a.x - b.x : a.y - b.y)));
}

function descends(rows: Row[]): boolean {
  const topOf = (row: Row): number => least(row.flat(), (piece) => piece.y);
  return rows.slice(1).every((row, index) => pageOf(row) > pageOf(rows[index]) || topOf(row) > topOf(rows[index]));
}

function withoutRepeatedHeader(rows: Row[]): Row[] {
  const header = wordsOf(rows[0]);
  return rows.filter((row, index) => index === 0 || pageOf(row) === pageOf(rows[index - 1]) || wordsOf(row) !== header);
}

/** In a table that is drawn line by line, the further lines of its cells look like rows. */
function isWrappedRest(above: Row, row: Row, columns: Column[]): boolean {
  const startsLabel = isFilled(row[0]) && (!startsLowerCase(row[0][0].text) || startsLowerCase(above[0][0]?.text ?? ''));
  if (startsLabel && row.every(isFilled)) return false;
  const wraps = row.map((cell, column) => {
    const [last, next] = [above[column].at(-1), cell[0]];
    if (!next) return true;
    if (!last || !isDirectlyBelow(last, next) || last.font !== next.font || (/^\d/.test(last.text) && /^\d/.test(next.text)))
      return false;
    if (column === 0 && startsLabel) return false;
    const isFull = !leavesRoom(last, next, columns[column].right);
    return runsOn(last, next) || (isFull && (countWords(last.text) > 1 || startsLowerCase(next.text)));
  });
  return wraps.every(Boolean);
}

/** A row that a page break cut in two goes on with no label, or in the middle of a sentence. */
function isRestOverleaf(above: Row, row: Row): boolean {
  const goesOn = (cell: Cell, column: number): boolean => {
    const last = above[column].at(-1);
    return last !== undefined && !endsSentence(last.text) && countWords(last.text) > 2 && startsLowerCase(cell[0].text);
  };
  const filled = row.filter(isFilled).length;
  if (!isFilled(row[0])) return filled === 1 || row.some((cell, column) => isFilled(cell) && goesOn(cell, column));
  return !startsLowerCase(above[0][0]?.text ?? '') && goesOn(row[0], 0);
}
