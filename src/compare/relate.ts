import type { Span } from '../model/blocks.js';
import type { Agreement, Passage } from '../model/judgement.js';
import { both, isReference, mapPair, type Pair, SIDES, type Term } from '../terms/term.js';
import { overlapsAny } from '../text/spans.js';
import { compareAnswers, termsOfNewColumns } from './cells.js';
import { type Comparison, compare, similarityOf, spanOf, withoutRespacing } from './comparison.js';
import { isCutFrom, isQuotation, withoutCutEdges } from './containment.js';
import type { Difference } from './differences.js';
import { LONGEST_DIFF } from './edits.js';
import { spansOfDifferences, spansOfTerms } from './highlights.js';
import { areDuplicates } from './identity.js';
import { isPlacedAsLabel, namesAThing } from './layout.js';
import { isUnderNegation, withLeadIns } from './lead-ins.js';
import { comparePolarity } from './polarity-changes.js';
import { compareScopes } from './polarity-scopes.js';
import { compareValues } from './value-changes.js';
import { findVariation } from './variants.js';

/** Two texts whose values or polarity differ. Whether that matters is for the score to say. */
export interface Discrepancy {
  verdict: 'discrepancy';
  comparison: Comparison;
  /** Never empty. */
  differences: Difference[];
  /** Those that only say the same in other words. */
  restated: Difference[];
}

export const EXPLANATIONS = {
  stamp: "What differs is the document's own date or version",
  label: 'What differs is a label or a reference, not a value',
  restated: 'The same value or rule is put in other words',
};
export const REWORDED = 'The wording differs';

/** Each gets the terms that those before it have settled. */
const FINDERS = [compareValues, compareAnswers, comparePolarity, compareScopes];

/** What can be told from two texts alone. */
export function relate(passages: Pair<Passage>): Agreement | Discrepancy {
  const leadsAgree = (): boolean => isUnderNegation(passages[0]) === isUnderNegation(passages[1]);
  if (areDuplicates(...passages) && leadsAgree()) {
    const why = 'The texts are equal but for case, spacing and punctuation';
    return { verdict: 'duplicate', why, similarity: 1, changed: [[], []] };
  }
  const whole = compare(passages);
  const similarity = similarityOf(whole);
  const variation = findVariation(whole);
  if (variation && leadsAgree()) {
    const why = 'The same thing is spelled or named in two ways';
    return { verdict: 'variant', why, similarity, changed: spansOfTerms(whole, variation) };
  }
  if (isCutFrom(whole)) return quotation(whole);

  const comparison = withoutRespacing(withoutCutEdges(whole));
  const found = findDifferences(comparison);
  const differences = found.filter(
    (difference) => difference.kind !== 'restated' && !isDoubtful(comparison, difference) && !swapsNames(comparison, difference),
  );
  const restated = found.filter(({ kind }) => kind === 'restated');
  if (differences.length > 0) return { verdict: 'discrepancy', comparison, differences, restated };
  return agreementOf(whole, restated);
}

/** The verdict on a discrepancy between statements that are known to be about different things. */
export function asParallel(found: Discrepancy, why: string): Agreement {
  return {
    verdict: 'explained',
    reason: 'parallel',
    why,
    similarity: similarityOf(found.comparison),
    changed: changedWords(found),
  };
}

export function changedWords(found: Agreement | Discrepancy): Pair<Span[]> {
  return found.verdict === 'discrepancy' ? spansOfDifferences(found.comparison, found.differences) : (found.changed ?? [[], []]);
}

/** The verdict on two texts in which nothing is taken to disagree. */
export function agreementOf(comparison: Comparison, restated: Difference[]): Agreement {
  if (isQuotation(comparison)) return quotation(comparison);
  const similarity = similarityOf(comparison);
  const changes = mapPair(comparison.changed, (terms, side) => terms.concat(comparison.respelled.map((pair) => pair[side])));
  const reworded = (): Agreement => ({
    verdict: 'reworded',
    why: REWORDED,
    similarity,
    changed: spansOfTerms(comparison, changes),
  });
  if (restated.length === 0 && both(changes).every(({ role }) => role === 'word' || role === 'symbol')) return reworded();
  const respelled = comparison.respelled.flat().filter(({ role }) => role === 'value' || role === 'negation' || role === 'bound');
  const sameInOtherWords = new Set([...restated.flatMap(({ terms }) => both(terms)), ...respelled]);
  const explains: Record<keyof typeof EXPLANATIONS, (term: Term, side: 0 | 1) => boolean> = {
    stamp: ({ role }) => role === 'stamp',
    label: (term, side) => isReference(term) || (term.value !== undefined && isPlacedAsLabel(comparison, side, term)),
    restated: (term) => sameInOtherWords.has(term),
  };
  for (const reason of ['stamp', 'label', 'restated'] as const) {
    const terms = mapPair(changes, (own, side) => own.filter((term) => explains[reason](term, side)));
    if (terms.some(({ length }) => length > 0))
      return { verdict: 'explained', reason, why: EXPLANATIONS[reason], similarity, changed: spansOfTerms(comparison, terms) };
  }
  return reworded();
}

function findDifferences(comparison: Comparison): Difference[] {
  if (comparison.changed.some((terms) => terms.length > LONGEST_DIFF)) return [];
  const found: Difference[] = [];
  const settled = new Set(termsOfNewColumns(comparison));
  for (const find of FINDERS) {
    for (const difference of find(comparison, settled)) {
      found.push(difference);
      for (const term of both(difference.terms)) settled.add(term);
    }
  }
  return withLeadIns(comparison, found);
}

function swapsNames(comparison: Comparison, { kind, terms }: Difference): boolean {
  return (
    kind === 'negation' &&
    terms.every(({ length }) => length === 1) &&
    SIDES.some((side) => namesAThing(comparison, side, terms[side][0]))
  );
}

/** A word that character recognition was not sure of makes no conflict, and nor does one that it may have lost. */
function isDoubtful({ passages, lines, terms }: Comparison, { at }: Difference): boolean {
  return at.some(([from, next], side) => {
    const { doubtful } = passages[side];
    const words = from < next ? terms[side].slice(from, next) : terms[side].slice(Math.max(0, from - 1), next + 1);
    return doubtful !== undefined && words.some((term) => overlapsAny(spanOf(lines[side], term), doubtful));
  });
}

function quotation(comparison: Comparison): Agreement {
  const changed: Pair<Span[]> = spansOfTerms(comparison, comparison.changed);
  return { verdict: 'quotation', why: 'One text is contained in the other', similarity: similarityOf(comparison), changed };
}
