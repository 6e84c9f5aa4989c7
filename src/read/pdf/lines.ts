import type { Line, Piece, Run } from './geometry.js';
import { byBaseline, spanOf, toPieces } from './pieces.js';

const ORDERS_PER_PAGE = 2 ** 24;

/** Numbers the runs of one sheet, which are in drawing order, and sets them in lines. */
export function linesOfRuns(runs: Run[]): Line[] {
  for (const [index, run] of runs.entries()) run.order = run.page * ORDERS_PER_PAGE + index;
  return toLines(toPieces(runs));
}

export function toLines(pieces: Piece[]): Line[] {
  return byBaseline(pieces).map(lineOf);
}

export function lineOf(pieces: Piece[]): Line {
  return { ...spanOf(pieces, pieces.map((piece) => piece.text).join(' ')), pieces };
}
