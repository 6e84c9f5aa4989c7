import { overlaps, type Piece, widthOf } from '../geometry.js';
import type { Band } from './bands.js';

export interface Column {
  x: number;
  right: number;
}

/** More than this is a map or a drawing, whose labels join the nearest column. */
const MOST_COLUMNS = 64;

/** A table's columns, from left to right. Narrow cells go first, so that one that spans two columns doesn't join them. */
export function columnsOf(bands: Band[]): Column[] {
  const columns: Column[] = [];
  for (const piece of bands.flatMap((band) => band.pieces).sort((a, b) => widthOf(a) - widthOf(b))) {
    const touched = columns.filter((column) => overlaps(column, piece));
    if (touched.length === 0 && columns.length < MOST_COLUMNS) columns.push({ x: piece.x, right: piece.right });
    if (touched.length === 1) widen(touched[0], piece);
  }
  const joined: Column[] = [];
  for (const column of columns.sort((a, b) => a.x - b.x)) {
    const left = joined.at(-1);
    if (left && !areSeparate(left, column, bands)) widen(left, column);
    else joined.push(column);
  }
  return joined;
}

function widen(column: Column, by: Column): void {
  column.x = Math.min(column.x, by.x);
  column.right = Math.max(column.right, by.right);
}

/** A centred heading need not overlap the short cells below it, and a justified cell may have wide gaps. */
function areSeparate(left: Column, right: Column, bands: Band[]): boolean {
  let sideBySide = 0;
  let spanning = 0;
  for (const { pieces } of bands) {
    const inLeft = pieces.filter((piece) => overlaps(piece, left));
    if (inLeft.some((piece) => overlaps(piece, right))) spanning++;
    else if (inLeft.length > 0 && pieces.some((piece) => overlaps(piece, right))) sideBySide++;
  }
  return sideBySide > 0 && sideBySide >= spanning;
}

export function columnOf(piece: Piece, columns: Column[]): number {
  const index = columns.findIndex((column) => piece.x < column.right);
  return index < 0 ? columns.length - 1 : index;
}
