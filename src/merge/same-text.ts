import { type CaseChange, isOnlyStyled } from './letter-case.js';
import { NameSwaps } from './names.js';
import type { Piece } from './pieces.js';
import type { Reading, Wording } from './wording.js';

/** A variant has another spelling or another product name, which is worth keeping beside the survivor. */
export type Sameness = 'duplicate' | 'variant';

/** Undefined unless every difference between the two is one of the safe ones. */
export function compareWordings(first: Wording, second: Wording, maySwapNames = true): Sameness | undefined {
  return first.text === second.text ? 'duplicate' : compareReadings(first.read(), second.read(), maySwapNames);
}

export function compareReadings(a: Reading, b: Reading, maySwapNames = true): Sameness | undefined {
  if (a.pieces.length === b.pieces.length && alignedByPiece(a.pieces, b.pieces)) return 'duplicate';
  return alignedBySpelling(a, b, maySwapNames) ? 'variant' : undefined;
}

function alignedByPiece(a: Piece[], b: Piece[]): boolean {
  const changes: CaseChange[] = [];
  const isAligned = a.every((_, at) => haveSameGap(a, at, b, at) && areAlike(a[at], b[at], () => changes.push([at, at])));
  return isAligned && isOnlyStyled([a, b], changes);
}

function alignedBySpelling(a: Reading, b: Reading, maySwapNames: boolean): boolean {
  const changes: CaseChange[] = [];
  const swaps = new NameSwaps(a, b);
  let [i, j] = [0, 0];
  while (i < a.pieces.length && j < b.pieces.length) {
    if (!haveSameGap(a.pieces, i, b.pieces, j)) return false;
    const next = afterRespelling(a, i, b, j) ?? (maySwapNames ? swaps.after(i, j) : undefined);
    if (!next && !areAlike(a.pieces[i], b.pieces[j], () => changes.push([i, j]))) return false;
    [i, j] = next ?? [i + 1, j + 1];
  }
  return i === a.pieces.length && j === b.pieces.length && isOnlyStyled([a.pieces, b.pieces], changes);
}

/** Only one of the two may have its code marked, as when the other is a PDF of it. */
function haveSameGap(a: Piece[], i: number, b: Piece[], j: number): boolean {
  const isInCode = (pieces: Piece[], at: number): boolean => pieces[at].within === 'code' && pieces[at - 1]?.within === 'code';
  return a[i].typedGap === b[j].typedGap || (a[i].gap === b[j].gap && !isInCode(a, i) && !isInCode(b, j));
}

function areAlike(a: Piece, b: Piece, noteCase: () => void): boolean {
  if (a.text === b.text) return true;
  if (a.within === 'code' || b.within === 'code') return false;
  if (a.form === b.form) return true;
  noteCase();
  return a.form.toLowerCase() === b.form.toLowerCase();
}

const written = (pieces: Piece[], from: number, next: number): string =>
  pieces
    .slice(from, next)
    .map(({ form, gap }, at) => (at > 0 ? gap : '') + form)
    .join('');

/** Two spellings that differ only in case are left to the rules for case. */
function afterRespelling(a: Reading, i: number, b: Reading, j: number): [number, number] | undefined {
  const [first, second] = [a.spellingAt(i), b.spellingAt(j)];
  if (!first || first.meaning !== second?.meaning) return undefined;
  const isRespelled = written(a.pieces, i, first.next).toLowerCase() !== written(b.pieces, j, second.next).toLowerCase();
  return isRespelled ? [first.next, second.next] : undefined;
}
