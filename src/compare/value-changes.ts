import { mayBeEqual, type Value } from '../language/value.js';
import { both, inEither, isReference, mapPair, type Pair, SIDES, type Term, weightOf } from '../terms/term.js';
import { haveSameCells, isCellBorder } from './cells.js';
import { type Comparison, textOf } from './comparison.js';
import { type Difference, differenceOf, FIT, sided } from './differences.js';
import type { Edit } from './edits.js';
import { cellOf, isPlacedAsLabel } from './layout.js';
import { areOwnNames } from './variants.js';

interface ChangedValue {
  term: Term;
  value: Value;
  edit: Edit;
}

/** How far the word that a number belongs to may stand from it. */
const NEIGHBOUR_REACH = 3;
/** The most words that go with a dropped value: "for up to". */
const MOST_WORDS_DROPPED = 4;

/** Sets each changed value against the one that plays its role in the other text. */
export function compareValues(comparison: Comparison): Difference[] {
  if (!inEither(comparison.changed, (term) => term.value)) return [];
  const changed = mapPair(comparison.terms, (_, side) => changedValues(comparison, side));
  const differences: Difference[] = [];
  const paired = new Set<Term>();
  const isRearranged =
    comparison.passages.every(({ columns }) => columns) && !haveSameCells(comparison.passages, comparison.terms);
  const pairBy = (playsRole: typeof hasSameRole, fit: Difference['fit']): void => {
    for (const a of changed[0].filter(({ term }) => !paired.has(term))) {
      const b = changed[1].find((other) => !paired.has(other.term) && playsRole(comparison, [a, other], changed));
      if (!b) continue;
      paired.add(a.term).add(b.term);
      differences.push(differenceOf(kindOfChange(comparison, a, b), [[a.term], [b.term]], fit));
    }
  };
  if (isRearranged) {
    pairBy(standsInSameColumn, FIT.inPlace);
    return differences;
  }
  pairBy(standsInPlace, FIT.inPlace);
  pairBy(hasSameRole, FIT.sameRole);
  pairBy(shiftsList, FIT.sameRole);
  for (const side of SIDES) {
    for (const lone of changed[side]) {
      const difference = paired.has(lone.term) ? undefined : loneChange(comparison, side, lone, differences);
      if (!difference) continue;
      differences.push(difference);
      paired.add(lone.term);
    }
  }
  pairBy((_, [a, b]) => measureAlike(a.value, b.value), FIT.loose);
  pairBy((_, [a, b]) => isPlain(a.value) && isPlain(b.value) && a.value.kind === b.value.kind, FIT.loose);
  const unanswered = SIDES.flatMap((side) =>
    changed[side]
      .filter(({ term, value }) => !paired.has(term) && value.unit && !value.isWeak)
      .map(({ term, value, edit }) => differenceOf(value.kind, sided(side, [term], []), FIT.unanswered, edit.at)),
  );
  return differences.concat(unanswered);
}

/** Surely a value, and no word such as "one" or "first". */
const isPlain = ({ isWeak, manner }: Value): boolean => !isWeak && manner !== 'ordinal';

function changedValues(comparison: Comparison, side: 0 | 1): ChangedValue[] {
  const other = side === 0 ? 1 : 0;
  return comparison.edits.flatMap((edit) => {
    if (!edit.terms[side].some((term) => term.value) || areOwnNames(comparison, edit.terms)) return [];
    const isSwap =
      edit.terms[0].length === 1 && edit.terms[1].length === 1 && edit.terms[other][0].value && !isRebuilt(comparison);
    // "Number 2" is a value and "No. 2" a label, but nothing has changed.
    const isRead = (term: Term): boolean =>
      edit.terms[other].some((label) => isReference(label) && label.form.endsWith(textOf(comparison, side, term).toLowerCase()));
    return edit.terms[side].flatMap((term) => {
      const { value } = term;
      const isChanged =
        value && (isSwap || !comparison.moved.has(term)) && !isRead(term) && !isPlacedAsLabel(comparison, side, term);
      return isChanged ? [{ term, value, edit }] : [];
    });
  });
}

/** Values that trade places in a sentence that was put together anew need not have traded roles. */
function isRebuilt(comparison: Comparison): boolean {
  return [...comparison.moved].some((term) => term.weight > 0) || comparison.changed.some((terms) => weightOf(terms) > 2);
}

/** Where columns were added or moved, only their names say which cells go together. */
function standsInSameColumn(comparison: Comparison, pair: Pair<ChangedValue>): boolean {
  const [a, b] = mapPair(pair, ({ term }, side) =>
    comparison.passages[side].columns?.[cellOf(comparison, side, term)]?.toLowerCase(),
  );
  const isRenamed = (name: string | undefined, other: 0 | 1): boolean =>
    !name || !comparison.passages[other].columns?.some((column) => column.toLowerCase() === name);
  if (a && a === b) return true;
  const [cellA, cellB] = mapPair(pair, ({ term }, side) =>
    comparison.terms[side][term.index - 1]?.key === '|' ? cellOf(comparison, side, term) : undefined,
  );
  return isRenamed(a, 1) && isRenamed(b, 0) && (standsInPlace(comparison, pair) || (cellA !== undefined && cellA === cellB));
}

/** One took the other's place, and little else changed there. */
function standsInPlace(comparison: Comparison, [a, b]: Pair<ChangedValue>): boolean {
  if (a.edit !== b.edit) return false;
  const words = Math.max(...a.edit.terms.map(weightOf));
  const isAlone = a.edit.terms.every((terms) => terms.filter((term) => term.value).length === 1);
  if (measureAlike(a.value, b.value)) return words <= 4 || shareNeighbour(comparison, a.term, b.term);
  if (a.value.kind !== b.value.kind && (a.value.name !== '' || b.value.name !== '')) return false;
  if (words === 0) return isAlone || !a.value.unit === !b.value.unit;
  if (a.value.isWeak || b.value.isWeak) return words <= 1 && shareNeighbour(comparison, a.term, b.term);
  return isAlone && (words <= 1 || shareNeighbour(comparison, a.term, b.term));
}

/** The sentence was rebuilt around them, but they have one unit or belong to one word. */
function hasSameRole(comparison: Comparison, [a, b]: Pair<ChangedValue>, changed: Pair<ChangedValue[]>): boolean {
  if ((a.value.isWeak && !a.value.unit) || (b.value.isWeak && !b.value.unit)) return false;
  if (!measureAlike(a.value, b.value))
    return !a.value.unit && !b.value.unit && a.value.kind === b.value.kind && shareNeighbour(comparison, a.term, b.term);
  // "twice a year" and "every 12 months" both recur, and "12 months" doesn't.
  if ((a.value.manner === '') !== (b.value.manner === '')) return false;
  const isOnlyOne = changed.every((values) => values.filter(({ value }) => measureAlike(value, a.value)).length === 1);
  return isOnlyOne || shareNeighbour(comparison, a.term, b.term);
}

/** "3.7, 3.8, 3.9" / "3.8, 3.9, 3.10": a list lost a value at one end and gained one at the other. */
function shiftsList({ edits, terms }: Comparison, pair: Pair<ChangedValue>): boolean {
  const isListed = ({ term, edit }: ChangedValue, side: number): boolean =>
    both(edit.terms).length === 1 && [-1, 1].some((step) => terms[side][term.index + step]?.value);
  return edits.length === 2 && pair.every(isListed);
}

function measureAlike(a: Value, b: Value): boolean {
  if (a.kind === 'date' || b.kind === 'date') return a.kind === b.kind;
  if (a.manner === b.manner && (a.manner === 'version' || a.manner === 'contact')) return true;
  return a.unit !== undefined && a.unit.family === b.unit?.family;
}

function shareNeighbour({ terms }: Comparison, a: Term, b: Term): boolean {
  return [-1, 1].some((step) => {
    const key = neighbourOf(terms[0], a, step);
    return key !== undefined && key === neighbourOf(terms[1], b, step);
  });
}

function neighbourOf(terms: Term[], { index }: Term, step: number): string | undefined {
  for (let distance = 1; distance <= NEIGHBOUR_REACH; distance++) {
    const term = terms[index + distance * step];
    if (term && (term.weight > 0 || term.role === 'bound')) return term.key;
  }
  return undefined;
}

function kindOfChange(comparison: Comparison, a: ChangedValue, b: ChangedValue): Difference['kind'] {
  if (
    a.term.key === b.term.key ||
    isRunTogether(comparison, a, b) ||
    (mayBeEqual(a.value, b.value) && !tradesUnitForWord(comparison, a, b))
  )
    return 'restated';
  return a.value.kind === 'date' && b.value.kind === 'date' ? 'date' : 'number';
}

/** "200mAdepending", where a space was lost, is still "200mA". */
function isRunTogether(comparison: Comparison, a: ChangedValue, b: ChangedValue): boolean {
  const [shorter, longer] = [textOf(comparison, 0, a.term), textOf(comparison, 1, b.term)].sort(
    (one, other) => one.length - other.length,
  );
  return !a.value.unit !== !b.value.unit && longer.startsWith(shorter) && /^[a-z]{4,}$/.test(longer.slice(shorter.length));
}

/** "5 ml" and "5 drops", but not "5 kJ" and "5 kilojoules". */
function tradesUnitForWord({ lines }: Comparison, a: ChangedValue, b: ChangedValue): boolean {
  if (!a.value.unit === !b.value.unit || a.value.amount !== b.value.amount) return false;
  const [bare, measured, side] = a.value.unit ? ([b, a, 1] as const) : ([a, b, 0] as const);
  const word = bare.edit.terms[side].find((term) => term.index === bare.term.index + 1 && term.weight > 0);
  return word !== undefined && word.form[0] !== lines[1 - side].at(measured.value.numberNext).word[0];
}

/** A value with no counterpart counts where a word such as "a" or "free" took its place, or where nothing else changed. */
function loneChange(
  comparison: Comparison,
  side: 0 | 1,
  { term, value, edit }: ChangedValue,
  found: Difference[],
): Difference | undefined {
  const line = comparison.lines[1 - side];
  const others = edit.terms[1 - side];
  const answeredBy = (other: Term[], kind: Difference['kind']): Difference =>
    differenceOf(kind, sided(side, [term], other), FIT.inPlace, edit.at);
  const isOneForOne = edit.terms.every(({ length }) => length === 1);
  if (value.manner === 'ordinal' && isOneForOne && line.is(others[0].from, 'last')) return answeredBy(others, 'number');
  if (value.isWeak || (value.amount === 1 && value.manner === '' && !value.unit)) return undefined;
  if (edit.terms[side].some(isCellBorder) || isContinued(comparison, side, edit)) return undefined;
  // The other end of a range: "2-5" / "25"
  const beside = found.find(({ terms }) => terms[side].some((other) => other.value && Math.abs(other.index - term.index) <= 2));
  if (beside && weightOf(edit.terms[side]) === 0) return answeredBy([], beside.kind);
  const standIn = others.find(
    (other) =>
      other.role === 'negation' ||
      line.is(other.from, 'quantifier') ||
      (line.is(other.from, 'article') && !value.unit && value.name === ''),
  );
  // "$35" / "no charge"
  const spareWords = standIn?.role === 'negation' && value.unit?.family === 'money' && others[0] === standIn ? 1 : 0;
  const isTight = weightOf(edit.terms[side]) === 0 && weightOf(others.filter((other) => other !== standIn)) <= spareWords;
  if (!isTight || others.some((other) => other.value || isReference(other))) return undefined;
  if (standIn && value.kind === 'number' && value.manner !== 'ordinal') {
    const meansSame = standIn.role === 'negation' ? value.amount === 0 || value.amount === Number.POSITIVE_INFINITY : false;
    return answeredBy([standIn], meansSame ? 'restated' : 'number');
  }
  const isOnlyEdit = comparison.edits.every(
    (other) =>
      other === edit ||
      both(other.terms).every(
        (changed) =>
          isReference(changed) ||
          (changed.role === 'word' && changed.weight === 0) ||
          line.lexicon.has(changed.form, 'quantifier'),
      ),
  );

  if (!isOnlyEdit || edit.terms[side].length > MOST_WORDS_DROPPED + 1 || !saysSomething(comparison, side, term, value))
    return undefined;
  return answeredBy([], value.kind);
}

/** The other text stops short of its full stop, so the value may follow in a list. */
function isContinued({ passages, terms }: Comparison, side: 0 | 1, { at }: Edit): boolean {
  const endsSentence = (own: number): boolean => /[.。]$/.test(passages[own].text);
  return at[1 - side] === terms[1 - side].length && endsSentence(side) && !endsSentence(1 - side);
}

/** A stray number may be a footnote or a page, and one in brackets after another is the same value converted. */
function saysSomething({ lines, terms }: Comparison, side: 0 | 1, { index, from, next }: Term, value: Value): boolean {
  const line = lines[side];
  const before = terms[side][index - 1];
  if (line.at(from).gap.includes('(') || value.manner === 'version' || value.manner === 'ordinal') return false;
  const isFraction = value.amount < 1 && line.at(from).type === 'word';
  if (value.unit || isFraction || before?.role === 'bound') return true;
  // "the two lifts" are "the lifts".
  if (line.follows(from) && line.is(from - 1, 'determiner')) return false;
  const isListed = before?.value !== undefined && line.at(from).gap.includes(',');
  return (
    isListed ||
    (value.kind === 'number' &&
      value.name === '' &&
      index > 0 &&
      line.follows(from) &&
      line.isCounted(next) &&
      !line.isCapitalised(next))
  );
}
