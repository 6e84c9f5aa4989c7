import { diff } from 'fast-myers-diff';
import { both, mapPair, type Pair, type Term } from '../terms/term.js';
import { cellRanges } from './cells.js';

/** A stretch of terms that the two texts don't share. One side is empty where words were only added. */
export interface Edit {
  terms: Pair<Term[]>;
  /** Where it starts among each text's terms. */
  at: Pair<number>;
}

/** A diff takes time in proportion to the square of this. Longer stretches are one edit. */
export const LONGEST_DIFF = 300;

export function findEdits(terms: Pair<Term[]>): Edit[] {
  const edits = diffBy(terms, (term) => term.key);
  return swapsValues(edits) ? (alignValues(terms) ?? edits) : edits;
}

/** Cell by cell, so that "10 | 20" / "20 | 30" is two changes, not a move. */
export function findEditsInCells(terms: Pair<Term[]>): Edit[] {
  const ranges = mapPair(terms, cellRanges);
  return ranges[0].flatMap((_, place) => {
    const [a, b] = mapPair(terms, (own, side) => own.slice(...ranges[side][place]));
    const isOneForm = a.length === b.length && a.every((term, at) => term.key === b[at].key || (term.value && b[at].value));
    const edits = isOneForm
      ? a.flatMap((term, at): Edit[] => (term.key === b[at].key ? [] : [{ terms: [[term], [b[at]]], at: [at, at] }]))
      : diffBy([a, b], (term) => term.key);
    return edits.map((edit) => ({ ...edit, at: mapPair(edit.at, (at, side) => at + ranges[side][place][0]) }));
  });
}

/** Calls back with each pair of terms that no edit touches. */
export function forEachAligned([a, b]: Pair<Term[]>, edits: Edit[], visit: (a: Term, b: Term) => void): void {
  let i = 0;
  let j = 0;
  for (const { terms, at } of edits) {
    while (i < at[0]) visit(a[i++], b[j++]);
    i += terms[0].length;
    j += terms[1].length;
  }
  while (i < a.length) visit(a[i++], b[j++]);
}

export function editedTerms(edits: Edit[]): Pair<Term[]> {
  if (edits.length === 1) return edits[0].terms;
  const edited: Pair<Term[]> = [[], []];
  for (const { terms } of edits) {
    for (const term of terms[0]) edited[0].push(term);
    for (const term of terms[1]) edited[1].push(term);
  }
  return edited;
}

/** The changed terms that stand among the other text's changed terms too. */
export function movedTerms(edits: Edit[]): Set<Term> {
  const moved = new Set<Term>();
  if (edits.length === 0 || (edits.length === 1 && edits[0].terms.some(({ length }) => length < 2))) return moved;
  const waiting = new Map<string, Term[]>();
  const edited = editedTerms(edits);
  for (const term of edited[0]) {
    const same = waiting.get(term.key);
    if (same) same.push(term);
    else waiting.set(term.key, [term]);
  }
  for (const term of edited[1]) {
    const partner = waiting.get(term.key)?.pop();
    if (partner) moved.add(partner).add(term);
  }
  return moved;
}

function diffBy([a, b]: Pair<Term[]>, keyOf: (term: Term) => string): Edit[] {
  let start = 0;
  let endA = a.length;
  let endB = b.length;
  while (start < endA && start < endB && keyOf(a[start]) === keyOf(b[start])) start++;
  while (endA > start && endB > start && keyOf(a[endA - 1]) === keyOf(b[endB - 1])) {
    endA--;
    endB--;
  }
  const rest: Pair<Term[]> = [a.slice(start, endA), b.slice(start, endB)];
  const shorter = Math.min(endA, endB) - start;
  const longer = Math.max(endA, endB) - start;
  if (longer === 0) return [];
  if (shorter === 0 || longer === 1 || longer > LONGEST_DIFF) return [{ terms: rest, at: [start, start] }];
  const edits: Edit[] = [];
  for (const [fromA, toA, fromB, toB] of diff(rest[0].map(keyOf), rest[1].map(keyOf))) {
    edits.push({ terms: [rest[0].slice(fromA, toA), rest[1].slice(fromB, toB)], at: [start + fromA, start + fromB] });
  }
  return edits;
}

function swapsValues(edits: Edit[]): boolean {
  return (
    edits.length > 1 &&
    edits.some(({ terms }) => terms[0].some((term) => term.value)) &&
    [...movedTerms(edits)].some((term) => term.value)
  );
}

/** A plain diff reads "2 or 1" / "1 or 2" as a move. Where only values have traded places, each is set against the one in its place. */
function alignValues(terms: Pair<Term[]>): Edit[] | undefined {
  const edits = diffBy(terms, (term) => (term.value ? '=' : term.key));
  if (edits.some((edit) => both(edit.terms).some((term) => term.value)) || [...movedTerms(edits)].some((term) => term.weight > 0))
    return undefined;
  const swaps: Edit[] = [];
  forEachAligned(terms, edits, (a, b) => {
    if (a.key !== b.key) swaps.push({ terms: [[a], [b]], at: [a.index, b.index] });
  });
  return [...edits, ...swaps].sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
}
