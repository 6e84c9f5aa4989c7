import { ANSWERS } from '../language/generic-words.js';
import type { Passage } from '../model/judgement.js';
import { mapPair, type Pair, type Term } from '../terms/term.js';
import type { Comparison } from './comparison.js';
import { type Difference, differenceOf, FIT } from './differences.js';
import type { Edit } from './edits.js';

const TICK = /^[✓✔☑☒✅🗸√●]/u;
const CROSS = /^[✗✘☐❌❎×✖]/u;
const ANY_SIGN = new RegExp(`${TICK.source.slice(1)}|${CROSS.source.slice(1)}`, 'u');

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
  const { passages, terms, lines } = comparison;
  const areRows = passages.every(({ kind }) => kind === 'row');
  if (!areRows && !passages.some(({ text }) => ANY_SIGN.test(text))) return [];
  const answerIn = (side: 0 | 1, own: Term[]): string => {
    const words = own.map(({ from }) => lines[side].at(from).word).join('');
    if (words === '') return 'blank';
    // "No, but it is planned"
    if (areRows && own.length > 1 && lines[side].at(own[1].from).gap.startsWith(',')) return answerIn(side, own.slice(0, 1));
    if (own.length > 1 && !TICK.test(words) && !CROSS.test(words)) return '';
    if (TICK.test(words)) return 'tick';
    return CROSS.test(words) ? 'no' : areRows ? (ANSWERS.get(words) ?? '') : '';
  };
  const places = areRows ? answeringCells(comparison) : answeringSigns(comparison);
  return places.flatMap(({ terms: cells, at }): Difference[] => {
    const answers = mapPair(cells, (own, side) => answerIn(side, own)).sort();
    const isDenied =
      /^no,(?:tick|yes)$/.test(answers.join()) || (haveSameCells(passages, terms) && `${answers}` === 'blank,tick');
    const isRespelled = /^(?:no,no|tick,(?:tick|yes)|yes,yes)$/.test(answers.join()) && cells[0][0].form !== cells[1][0].form;
    return isDenied || isRespelled ? [differenceOf(isDenied ? 'negation' : 'restated', cells, FIT.inPlace, at)] : [];
  });
}

/** The boxes of two texts that have as many: "☑ Yes ☐ No" / "☐ Yes ☑ No". A diff would take that for a move. */
function answeringSigns({ terms, edits }: Comparison): Edit[] {
  const [a, b] = mapPair(terms, (own) => own.filter(({ role, key }) => role === 'symbol' && (TICK.test(key) || CROSS.test(key))));
  const labelsOf = (own: Term[]): string => own.flatMap(({ role, key }) => (role === 'symbol' ? [] : [key])).join();
  if (a.length < 2 || a.length !== b.length || labelsOf(terms[0]) !== labelsOf(terms[1])) return edits;
  return a.map((sign, at) => ({ terms: [[sign], [b[at]]], at: [sign.index, b[at].index] }));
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

/** The terms in a column that only one of two rows has. They add to what the other row says, and contradict none of it. */
export function termsOfNewColumns({ passages, terms }: Comparison): Term[] {
  if (passages[0].kind !== 'row' || passages[1].kind !== 'row') return [];
  const [a, b] = mapPair(passages, ({ columns = [] }) => columns);
  const side = a.length > b.length ? 0 : 1;
  const [wide, narrow] = side === 0 ? [a, b] : [b, a];
  if (narrow.length === 0 || narrow.length === wide.length) return [];
  // Where columns were renamed too, the new ones are taken to be the last.
  const first = narrow.every((column) => wide.includes(column)) ? 0 : narrow.length;
  const isNew = (cell: number): boolean => cell >= first && !narrow.includes(wide[cell]);
  return cellRanges(terms[side]).flatMap((range, cell) => (isNew(cell) ? terms[side].slice(...range) : []));
}
