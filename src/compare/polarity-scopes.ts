import { areOpposed } from '../language/word-senses.js';
import { stanceOf } from '../terms/polarity-terms.js';
import { both, inEither, isPolar, mapPair, type Pair, SIDES, type Term, weightOf } from '../terms/term.js';
import type { Comparison } from './comparison.js';
import { type Difference, differenceOf, FIT, sided } from './differences.js';
import { isLiteral } from './layout.js';

/** How many terms may stand between a negation and the word that it governs. */
const SCOPE = 5;
const MOST_WORDS_SWAPPED = 2;

/**
 * In a reworded sentence a diff says little, so each changed negation, opposite and obligation is followed to the word that
 * it governs, and that word is looked up in the other text: "not possible to move" / "possible to move".
 */
export function compareScopes(comparison: Comparison, settled: Set<Term>): Difference[] {
  const changed = mapPair(comparison.changed, (terms, side) =>
    terms.filter((term) => !settled.has(term) && !isLiteral(comparison, side, term)),
  );
  const found = inEither(changed, isPolar)
    ? [
        ...negations(comparison, changed),
        ...opposites(comparison, changed),
        ...obligations(comparison, changed),
        ...bounds(comparison, changed),
      ]
    : opposites(comparison, changed);
  return found.length > 0 ? found : impliedNegation(comparison, changed);
}

export const negates = ({ role, meaning }: Term): boolean => role === 'negation' || meaning === 'forbidden';

function negations(comparison: Comparison, changed: Pair<Term[]>): Difference[] {
  return SIDES.flatMap((side) =>
    changed[side].filter(negates).flatMap((term) => unmatchedNegation(comparison, side, term) ?? []),
  );
}

function unmatchedNegation(comparison: Comparison, side: 0 | 1, negation: Term): Difference | undefined {
  const other = side === 0 ? 1 : 0;
  const { terms, edits } = comparison;
  const governed = governedBy(comparison, side, negation);
  const edit = edits.find((one) => one.terms[side].includes(negation));
  const expected = edit?.at[other] ?? 0;
  for (const word of governed) {
    const [twin] = terms[other]
      .filter(({ key }) => key === word.key)
      .sort((a, b) => Math.abs(a.index - expected) - Math.abs(b.index - expected));
    if (!twin) continue;
    if (isNegated(comparison, other, twin)) return undefined;
    return differenceOf('negation', sided(side, [negation, word], [twin]), word === governed[0] ? FIT.sameRole : FIT.loose);
  }
  const isSurplus = terms[side].filter(negates).length > terms[other].filter(negates).length;
  return isSurplus ? differenceOf('negation', sided(side, [negation], []), FIT.unanswered, edit?.at) : undefined;
}

/** The first words with a meaning behind it in its clause, or else the last before it: "is not required", "gilt nicht". */
function governedBy({ terms }: Comparison, side: 0 | 1, { index, clause }: Term): Term[] {
  const counts = (term: Term): boolean => term.clause === clause && (term.weight > 0 || term.role === 'obligation');
  const behind = terms[side].slice(index + 1, index + 1 + SCOPE).filter(counts);
  if (behind.length > 0) return behind.slice(0, 3);
  return terms[side]
    .slice(Math.max(0, index - SCOPE), index)
    .filter(counts)
    .slice(-1);
}

function isNegated({ terms, senses }: Comparison, side: 0 | 1, { index, clause }: Term): boolean {
  const inClause = (term: Term): boolean => term.clause === clause;
  const before = terms[side].slice(Math.max(0, index - SCOPE), index).filter(inClause);
  const behind = terms[side].slice(index + 1, index + 3).filter(inClause);
  return before.some((term) => negates(term) || senses.isPrivative(term.form)) || behind.some(negates);
}

/** One text alone has a negative word in the place of another: "works" / "is blocked". */
function impliedNegation({ senses, edits, moved }: Comparison, changed: Pair<Term[]>): Difference[] {
  const negatives = mapPair(changed, (own) =>
    own.filter((term) => !moved.has(term) && (negates(term) || senses.isNegative(term.form))),
  );
  const [negative, ...more] = both(negatives);
  if (!negative || more.length > 0) return [];
  const swapped = edits.find(({ terms }) => both(terms).includes(negative))?.terms;
  const isSwap = swapped?.every((own) => own.length > 0 && weightOf(own) <= MOST_WORDS_SWAPPED);
  return swapped && isSwap ? [differenceOf('negation', swapped, FIT.unanswered)] : [];
}

function opposites(comparison: Comparison, changed: Pair<Term[]>): Difference[] {
  const { senses, moved } = comparison;
  const [left, right] = mapPair(changed, (terms) => terms.filter((term) => term.weight > 0 && !moved.has(term)));
  if (left.length === 0 || right.length === 0) return [];
  const found: Difference[] = [];
  const others = right.map(({ form }) => senses.senseOf(form));
  for (const a of left) {
    const sense = senses.senseOf(a.form);
    const at = others.findIndex((other) => areOpposed(sense, other));
    if (at >= 0 && isNegated(comparison, 0, a) === isNegated(comparison, 1, right[at]))
      found.push(differenceOf('negation', [[a], [right[at]]], FIT.loose));
  }
  return found;
}

function obligations(comparison: Comparison, changed: Pair<Term[]>): Difference[] {
  const { terms, lines, moved, edits } = comparison;
  const [left, right] = mapPair(changed, (own) => own.filter((term) => term.role === 'obligation' && !moved.has(term)));
  const verbOf = (side: 0 | 1, term: Term): string | undefined =>
    governedBy(comparison, side, term).find(({ weight }) => weight > 0)?.key;
  return left.flatMap((a) => {
    const ofSameVerb = right.find((b) => verbOf(0, a) !== undefined && verbOf(0, a) === verbOf(1, b));
    const b = ofSameVerb ?? right.find((other) => edits.some(({ terms }) => terms[0].includes(a) && terms[1].includes(other)));
    if (!b || stanceOf(lines[0], terms[0], a) === stanceOf(lines[1], terms[1], b)) return [];
    return [differenceOf('obligation', [[a], [b]], ofSameVerb ? FIT.sameRole : FIT.loose)];
  });
}

/** Two bounds on one value. */
function bounds(comparison: Comparison, changed: Pair<Term[]>): Difference[] {
  const [left, right] = mapPair(changed, (own) => own.filter((term) => term.role === 'bound' && !comparison.moved.has(term)));
  const boundedBy = (side: 0 | 1, { index }: Term): string | undefined =>
    [1, -1, 2].map((step) => comparison.terms[side][index + step]).find((term) => term?.value)?.key;
  return left.flatMap((a) => {
    const b = right.find((other) => boundedBy(0, a) !== undefined && boundedBy(0, a) === boundedBy(1, other));
    if (!b || a.meaning === b.meaning || isNegated(comparison, 0, a) !== isNegated(comparison, 1, b)) return [];
    return [differenceOf('bound', [[a], [b]], FIT.loose)];
  });
}
