import type { Passage } from '../model/judgement.js';
import { mapPair, type Pair, type Term } from '../terms/term.js';
import type { Comparison, Difference } from './comparison.js';

const YES = /^(?:[✓✔☑✅√●]\ufe0f?|yes|y|ja|oui|s[íi]|sim|是|有|○)$/;
const NO = /^(?:[✗✘☒❌×✖]\ufe0f?|no|n|nein|non|não|否|无)$/;
const TICK = /^[✓✔☑✅]/;

export const isCellBorder = (term: Term): boolean => term.key === '|';

/** Whether each cell answers to the one in its place. Not so once a column was added or has moved. */
export function haveSameCells([a, b]: Pair<Passage>, terms: Pair<Term[]>): boolean {
  if (a.kind !== 'row' || b.kind !== 'row') return false;
  const [bordersA, bordersB] = mapPair(terms, (own) => own.filter(isCellBorder).length);
  const hasMoved = (column: string, place: number): boolean =>
    column !== '' && b.columns?.[place] !== column && b.columns?.includes(column) === true;
  return bordersA === bordersB && !a.columns?.some(hasMoved);
}

/** The ranges of terms that a row's cells take. */
export function cellRanges(terms: Term[]): Pair<number>[] {
  const borders = [-1, ...terms.filter(isCellBorder).map(({ index }) => index), terms.length];
  return borders.slice(1).map((end, cell) => [borders[cell] + 1, end]);
}

/** Cells that went from yes to no, in whatever sign or language, or that lost their tick. */
export function compareAnswers({ passages, terms, lines }: Comparison): Difference[] {
  if (!haveSameCells(passages, terms)) return [];
  const [cellsA, cellsB] = mapPair(terms, (own) => cellRanges(own).map((range) => own.slice(...range)));
  return cellsA.flatMap((cell, place): Difference[] => {
    const cells: Pair<Term[]> = [cell, cellsB[place]];
    const [a, b] = mapPair(cells, (own, side) => own.map(({ from }) => lines[side].at(from).word).join(''));
    const isDenied = (yes: string, other: string): boolean =>
      (YES.test(yes) && NO.test(other)) || (TICK.test(yes) && other === '');
    return isDenied(a, b) || isDenied(b, a) ? [{ kind: 'negation', terms: cells }] : [];
  });
}
