import { isLoose, isNor, negatedBound, stanceOf } from '../terms/polarity-terms.js';
import {
  both,
  inEither,
  isPolar,
  isReference,
  mapPair,
  type Pair,
  type Role,
  SIDES,
  type Term,
  weightOf,
} from '../terms/term.js';
import type { Comparison } from './comparison.js';
import { type Difference, differenceOf, FIT } from './differences.js';
import { type Edit, editedTerms } from './edits.js';
import { isLiteral } from './layout.js';

/** Edits this close in one clause are weighed together, so that "not allowed" can equal "forbidden". */
const CLUSTER_GAP = 4;
/** With more changed words than this nearby, a clause was rewritten, which is a case for compareScopes. */
const MOST_WORDS_NEARBY = 3;
const DIRECTION: Record<string, number> = { less: -1, atMost: -1, before: -1, exactly: 0, more: 1, atLeast: 1, after: 1 };

type Change = Pick<Difference, 'kind' | 'terms'> & { fit?: Difference['fit'] };

const isAboutTime = (bound: string): boolean => bound === 'before' || bound === 'after';

/** Finds negations, opposites, obligations and bounds that changed in a small edit, among the terms that are not yet settled. */
export function comparePolarity(comparison: Comparison, settled: Set<Term>): Difference[] {
  if (!inEither(comparison.changed, (term) => !settled.has(term))) return [];
  const differences: Difference[] = [];
  for (const edits of clustersOf(comparison)) {
    for (const { kind, terms, fit = FIT.inPlace } of compareCluster(comparison, edits, settled))
      differences.push(differenceOf(kind, terms, fit, edits[0].at));
  }
  return differences;
}

function clustersOf({ edits, terms }: Comparison): Edit[][] {
  const clusters: Edit[][] = [];
  let last: Edit | undefined;
  for (const edit of edits) {
    const between = last && terms[0].slice(last.at[0] + last.terms[0].length, edit.at[0]);
    const isNear =
      between &&
      between.length <= CLUSTER_GAP &&
      between.every((term) => term.clause === (terms[0][term.index - 1] ?? term).clause);
    if (isNear) clusters[clusters.length - 1].push(edit);
    else clusters.push([edit]);
    last = edit;
  }
  return clusters;
}

function compareCluster(comparison: Comparison, edits: Edit[], settled: Set<Term>): Change[] {
  const opposites = oppositesAmong(comparison, edits);
  const edited = editedTerms(edits);
  if (opposites.length === 0 && !inEither(edited, isPolar)) return [];
  const opposed = new Set(opposites.flat());
  const changed = mapPair(edited, (terms, side) =>
    terms.filter((term) => !settled.has(term) && !opposed.has(term) && !isLiteral(comparison, side, term)),
  );
  if (Math.max(...changed.map(weightOf)) > MOST_WORDS_NEARBY) return [];
  const withRole = (role: Role): Pair<Term[]> => mapPair(changed, (terms) => terms.filter((term) => term.role === role));
  const [negations, bounds, obligations] = [withRole('negation'), withRole('bound'), withRole('obligation')];
  const negating = mapPair(changed, (terms, side) => [
    ...terms.filter(
      (term) =>
        term.role === 'negation' || term.role === 'echo' || (term.meaning === 'forbidden' && obligations[1 - side].length === 0),
    ),
    ...opposites.map((pair) => pair[side]),
  ]);
  const flips = both(negating).filter((term) => term.role !== 'echo' && !opposed.has(term)).length + opposites.length;
  const isFlipped = flips % 2 === 1;

  const bound = compareBounds(comparison, edits, bounds, isFlipped);
  const obligation = compareObligations(comparison, obligations, negations);
  const found = [bound, obligation].filter((difference) => difference !== undefined);
  // A bound or an obligation that changed together with the negation has already weighed it.
  const weighed = bounds.every((terms) => terms.length > 0)
    ? bound
    : obligation && both(negations).length > 0
      ? obligation
      : undefined;
  if (flips === 0) return found;
  if (weighed && opposites.length === 0) {
    weighed.terms = mapPair(weighed.terms, (terms, side) => [...terms, ...negating[side]]);
    return found;
  }
  const restated: Change = { kind: 'restated', terms: negating };
  if (!isFlipped) return [...found, restated];
  if (isMadeUpFor(comparison, changed, negations))
    return [...found, restated, { kind: 'negation', terms: negating, fit: FIT.loose }];
  const isClear = edits.every(
    (edit) => !both(edit.terms).some((term) => both(negating).includes(term)) || isSmall(comparison, edit, opposed),
  );
  return isClear ? [...found, { kind: 'negation', terms: negating }] : found;
}

function oppositesAmong(comparison: Comparison, edits: Edit[]): Pair<Term>[] {
  const opposites: Pair<Term>[] = [];
  for (const edit of edits) opposites.push(...oppositesIn(comparison, edit));
  return opposites.concat(oppositesAroundWord(comparison, edits));
}

function oppositesIn({ senses, moved, edits }: Comparison, { terms: [left, right] }: Edit): Pair<Term>[] {
  if (left.length === 0 || right.length === 0 || left.length * right.length > 25) return [];
  // "Close the tap, then open the vent" / "Open the vent, then close the tap" only reorders the steps.
  const isReordered = (term: Term): boolean =>
    moved.has(term) && edits.some((edit) => edit.terms.some((terms) => terms.length !== 1));
  const isAlone = left.length === 1 && right.length === 1;
  // "turned off"
  const isParticle = (before: Term | undefined): boolean => /^(?:turn|switch)/.test(before?.form ?? '');
  const counts = (term: Term, place: number, terms: Term[]): boolean =>
    !term.value &&
    !isReference(term) &&
    (isAlone || isParticle(terms[place - 1]) || term.weight > 0 || term.role !== 'word') &&
    !isReordered(term);
  const others = right.filter(counts);
  for (const a of left.filter(counts)) {
    const b = others.find((other) => senses.areOpposites(a.form, other.form));
    if (b && (!moved.has(a) || [...moved].filter((term) => term.weight > 0).length <= 4)) return [[a, b]];
  }
  return [];
}

/** "contains nuts" / "is nut-free" */
function oppositesAroundWord({ senses, lines }: Comparison, edits: Edit[]): Pair<Term>[] {
  if (edits.length !== 2 || both(edits[1].terms).length !== 1) return [];
  const side = edits[1].terms[0].length > 0 ? 0 : 1;
  const [suffix] = edits[1].terms[side];
  const verb = edits[0].terms[1 - side].find((term) => senses.areOpposites(term.form, suffix.form));
  if (!verb || lines[side].at(suffix.from).gap !== '-') return [];
  return [side === 0 ? [suffix, verb] : [verb, suffix]];
}

/** Nothing but the negation changed there, or at most a word for its synonym. */
function isSmall({ senses, terms: all }: Comparison, { terms, at }: Edit, opposed: Set<Term>): boolean {
  const [a, b] = mapPair(terms, (side) => side.filter((term) => term.weight > 0 && !opposed.has(term)));
  if (both(terms).some((term) => opposed.has(term))) return weightOf(a) <= 1 && weightOf(b) <= 1;
  // "not" with a value or a reference of its own is a new clause ("but not in 2020"), and so is a closing "not required".
  const isOwnClause = (side: 0 | 1): boolean =>
    terms[side].some((term) => term.value || isReference(term)) ||
    (at[1 - side] === all[1 - side].length && terms[side][0].role === 'negation' && terms[side].at(-1)?.role === 'obligation');
  if (SIDES.some((side) => terms[1 - side].length === 0 && isOwnClause(side))) return false;
  if (weightOf(a) <= 0.5 && weightOf(b) <= 0.5) return true;
  return (
    a.length === 1 &&
    b.length === 1 &&
    (a[0].form.slice(0, 2) === b[0].form.slice(0, 2) || senses.areSynonyms(a[0].form, b[0].form))
  );
}

/** "does not have" / "lacks" */
function isMadeUpFor({ senses }: Comparison, changed: Pair<Term[]>, negations: Pair<Term[]>): boolean {
  return SIDES.some(
    (side) =>
      negations[side].length < negations[1 - side].length &&
      changed[side].some((term) => term.role !== 'negation' && (isNor(term) || senses.isPrivative(term.form))),
  );
}

function compareBounds(comparison: Comparison, edits: Edit[], bounds: Pair<Term[]>, isFlipped: boolean): Change | undefined {
  const [a, b] = mapPair(bounds, (terms) => terms.find((term) => !comparison.moved.has(term)) ?? terms[0]);
  if (!a || !b) return droppedBound(comparison, edits, bounds);
  // "under this agreement" / "at least"
  const [isPrepositionA, isPrepositionB] = mapPair(
    [a, b],
    (term, side) =>
      isLoose(comparison.lines[side], term) &&
      comparison.lines[side].is(term.next, 'determiner') &&
      !comparison.terms[side][term.index + 2]?.value,
  );
  if ((isPrepositionA && !isLoose(comparison.lines[1], b)) || (isPrepositionB && !isLoose(comparison.lines[0], a)))
    return undefined;
  const first = isFlipped ? negatedBound(a.meaning) : a.meaning;
  const agree =
    DIRECTION[first] === DIRECTION[b.meaning] && (first === b.meaning || isAboutTime(first) || isAboutTime(b.meaning));
  return { kind: agree ? 'restated' : 'bound', terms: [[a], [b]] };
}

/** "at least 5" / "5" */
function droppedBound({ edits: all, lines, terms, moved }: Comparison, edits: Edit[], bounds: Pair<Term[]>): Change | undefined {
  const side = bounds[0].length > 0 ? 0 : 1;
  const [bound] = bounds[side];
  if (!bound || all.length > edits.length || moved.has(bound) || isAboutTime(bound.meaning) || bound.meaning === 'exactly')
    return undefined;
  if (isLoose(lines[side], bound) && bound.meaning === 'more') return undefined;
  const isOnlyChange = edits.every((edit) =>
    both(edit.terms).every((term) => term === bound || term.role === 'negation' || (term.role === 'word' && term.weight === 0)),
  );
  const boundsValue = terms[side].slice(Math.max(0, bound.index - 1), bound.index + 3).some((term) => term.value);
  return isOnlyChange && boundsValue ? { kind: 'bound', terms: bounds } : undefined;
}

function compareObligations(comparison: Comparison, obligations: Pair<Term[]>, negations: Pair<Term[]>): Change | undefined {
  const [a, b] = mapPair(obligations, (terms) => terms.find((term) => !comparison.moved.has(term)));
  if (!a || !b) return undefined;
  const terms: Pair<Term[]> = [[a], [b]];
  const stances = mapPair([a, b], (term, side) => stanceOf(comparison.lines[side], comparison.terms[side], term));
  const isLimit = stances.includes('may') && stances.includes('must') && setOneLimit(comparison, [a, b]);
  if (stances[0] === stances[1] || isLimit || isOnlyWayAllowed(comparison, [a, b], stances)) return { kind: 'restated', terms };
  const isFlipped = both(negations).length % 2 === 1;
  if (stances.includes('will')) {
    if (isFlipped) return { kind: 'negation', terms };
    // "We will refund" is a promise that "we may refund" is not, but "will" and "can" or "must" often say the same.
    return (a.form === 'may' || b.form === 'may') && comparison.edits.length === 1 ? { kind: 'obligation', terms } : undefined;
  }
  const isBanned = stances.includes('forbidden') && (isFlipped || a.meaning === 'forbidden' || b.meaning === 'forbidden');
  return { kind: isBanned && stances.includes('may') ? 'negation' : 'obligation', terms };
}

/** "may allow no more than 5" / "must not allow more than 5" */
function setOneLimit({ terms }: Comparison, modals: Pair<Term>): boolean {
  return modals.every(({ clause }, side) => {
    const own = terms[side].filter((term) => term.clause === clause);
    const negation = own.find(({ role }) => role === 'negation');
    return negation !== undefined && own.some(({ role, index }) => role === 'bound' && index > negation.index);
  });
}

/** "must use the ramp" / "may use only the ramp" */
function isOnlyWayAllowed({ terms, lines }: Comparison, modals: Pair<Term>, stances: Pair<string>): boolean {
  const side = stances.indexOf('may');
  if (side < 0 || !stances.includes('must')) return false;
  const { index, clause } = modals[side];
  const restricts = (term: Term): boolean =>
    term.index > index && term.clause === clause && lines[side].is(term.from, 'restriction');
  return terms[side].some(restricts);
}
