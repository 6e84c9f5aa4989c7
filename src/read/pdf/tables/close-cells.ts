import { type FlowLine, overlaps, type Piece, stretches, widthOf } from '../geometry.js';
import { pieceOf } from '../pieces.js';
import { hasStruck } from '../standing.js';
import { LONE_BULLET } from '../wording.js';
import type { Column } from './grid.js';

const NEARBY_LINES = 4;

/** A cell that fills its column can end a mere space before the next, which starts exactly where its column does. */
export function cutAtColumnStarts(lines: FlowLine[]): FlowLine[] {
  return lines.map((line, index) => {
    if (line.pieces.every((piece) => piece.runs.length === 1)) return line;
    const nearby = lines.slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1);
    const starts = new Set(nearby.flatMap(({ pieces }) => pieces.slice(1).map((piece) => piece.x.toFixed(1))));
    if (starts.size === 0) return line;
    const cut = (piece: Piece): Piece[] =>
      stretches(
        piece.runs,
        (left, run) => run.x - left.right < 0.15 * run.size || LONE_BULLET.test(left.text) || !starts.has(run.x.toFixed(1)),
      ).map(pieceOf);
    return { ...line, pieces: line.pieces.flatMap(cut) };
  });
}

/** "Min Typ Max" over three narrow columns is three cells. The words' places are estimated from their lengths. */
export function cutIntoColumns(piece: Piece, columns: Column[]): Piece[] {
  const spanned = columns.filter((column) => overlaps(column, piece));
  const words = piece.text.split(' ');
  if (spanned.length < 2 || words.length > spanned.length + 1 || hasStruck(piece)) return [piece];
  const letterWidth = widthOf(piece) / piece.text.length;
  let x = piece.x;
  const cells = words.map((text) => {
    const word = { ...piece, text, x, right: x + text.length * letterWidth };
    x = word.right + letterWidth;
    return word;
  });
  return spanned.every((column) => cells.filter((cell) => overlaps(cell, column)).length === 1) ? cells : [piece];
}
