import type { Line, Piece } from './geometry.js';
import { byBaseline, spanOf } from './pieces.js';

export function toLines(pieces: Piece[]): Line[] {
  return byBaseline(pieces).map(lineOf);
}

export function lineOf(pieces: Piece[]): Line {
  return { ...spanOf(pieces, pieces.map((piece) => piece.text).join(' ')), pieces };
}
