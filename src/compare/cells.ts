import { ANSWERS } from '../language/generic-words.js';
import type { Passage } from '../model/judgement.js';
import { mapPair, type Pair, type Term } from '../terms/term.js';
import type { Comparison } from './comparison.js';
import { type Difference, differenceOf, FIT } from './differences.js';
import type { Edit } from './edits.js';

const TICK = /^[✓✔☑☒✅🗸√●]/u;
const CROSS = /^[✗✘☐❌❎×✖]/u;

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

/** Cells that went from yes to no, in whatever sign or language, or that lost their tick. Outside a table, a tick that became a cross. */
export function compareAnswers(comparison: Comparison): Difference[] {
  const { passages, terms, lines, edits } = comparison;
  const areRows = passages.every(({ kind }) => kind === 'row');
  const answerIn = (side: 0 | 1, own: Term[]): string => {
    const words = own.map(({ from }) => lines[side].at(from).word).join('');
    if (words === '') return 'blank';
    if (own.length > 1 && !TICK.test(words) && !CROSS.test(words)) return '';
    if (TICK.test(words)) return 'tick';
    return CROSS.test(words) ? 'no' : areRows ? (ANSWERS.get(words) ?? '') : '';
  };
  const places = areRows ? answeringCells(comparison) : edits;
  return places.flatMap(({ terms: cells, at }): Difference[] => {
    const answers = mapPair(cells, (own, side) => answerIn(side, own)).sort();
    const isDenied =
      /^no,(?:tick|yes)$/.test(answers.join()) || (haveSameCells(passages, terms) && `${answers}` === 'blank,tick');
    return isDenied ? [differenceOf('negation', cells, FIT.inPlace, at)] : [];
  });
}

/** The cells of two rows that answer to one another: by their place, or by their column's name where columns came or went. */
function answeringCells({ passages, terms }: Comparison): Edit[] {
  const [rangesA, rangesB] = mapPair(terms, cellRanges);
  const [columnsA = [], columnsB = []] = mapPair(passages, ({ columns }) => columns);
  const isInPlace = haveSameCells(passages, terms);
  return rangesA.flatMap((a, place): Edit[] => {
    const b = rangesB[isInPlace ? place : columnsA[place] ? columnsB.indexOf(columnsA[place]) : -1];
    return b ? [{ terms: [terms[0].slice(...a), terms[1].slice(...b)], at: [a[0], b[0]] }] : [];
  });
}
