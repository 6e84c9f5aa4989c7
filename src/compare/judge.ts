import type { Span } from '../model/blocks.js';
import { CONFLICT_KINDS, type ConflictKind, type Reason } from '../model/findings.js';
import type { Circumstances, Judgement, Passage } from '../model/judgement.js';
import { isReference, mapPair, type Pair, type Term } from '../terms/term.js';
import { compareAnswers } from './cells.js';
import { type Comparison, changedTerms, compare, type Difference, similarityOf, withoutRespacing } from './comparison.js';
import { isCutFrom, isQuotation, withoutCutEdges } from './containment.js';
import { LONGEST_DIFF } from './edits.js';
import { quoteSpans, spansOfDifferences, spansOfTerms } from './highlights.js';
import { areDuplicates } from './identity.js';
import { isPlacedAsLabel } from './layout.js';
import { comparePolarity } from './polarity-changes.js';
import { doubtSubject } from './subjects.js';
import { compareValues } from './value-changes.js';
import { findVariation } from './variants.js';

export { valueKey } from '../terms/value-key.js';

type Outcome = Judgement extends infer Each ? (Each extends Judgement ? Omit<Each, 'similarity'> : never) : never;

const KIND_NAMES: Record<ConflictKind, string> = {
  number: 'a number',
  date: 'a date',
  negation: 'a negation',
  obligation: 'an obligation',
  bound: 'a bound',
};
const EXPLANATIONS = {
  label: 'What differs is a label or a reference, not a value',
  stamp: "What differs is the document's own date or version",
  restated: 'The same value or rule is put in other words',
};

/** How two texts relate. The verdict is the same in both directions. */
export function judge(a: Passage, b: Passage, circumstances: Circumstances): Judgement {
  // A diff is not symmetric, so the texts are always taken in one order.
  if (a.text <= b.text) return judgeInOrder([a, b], circumstances);
  const judgement = judgeInOrder([b, a], circumstances);
  judgement.changed.reverse();
  return judgement;
}

function judgeInOrder(passages: Pair<Passage>, circumstances: Circumstances): Judgement {
  if (areDuplicates(...passages)) {
    return {
      verdict: 'duplicate',
      why: 'The texts are equal but for case, spacing and punctuation.',
      similarity: 1,
      changed: [[], []],
    };
  }
  const comparison = compare(passages, circumstances);
  return Object.assign(decide(comparison), { similarity: similarityOf(comparison) });
}

function decide(whole: Comparison): Outcome {
  const variation = findVariation(whole);
  if (variation)
    return described(
      whole,
      { verdict: 'variant' },
      'The same thing is spelled or named in two ways',
      spansOfTerms(whole, variation),
    );
  if (isCutFrom(whole)) return quotation(whole);

  const comparison = withoutRespacing(withoutCutEdges(whole));
  const differences = findDifferences(comparison);
  const disagreements = differences.filter(({ kind }) => kind !== 'restated');
  if (disagreements.length > 0) return weigh(comparison, differences, disagreements);
  if (isQuotation(whole)) return quotation(whole);
  return (
    explain(comparison, differences) ??
    described(whole, { verdict: 'reworded' }, 'The wording differs', spansOfTerms(whole, allChanges(whole)))
  );
}

function findDifferences(comparison: Comparison): Difference[] {
  if (changedTerms(comparison).some((terms) => terms.length > LONGEST_DIFF)) return [];
  const values = [...compareValues(comparison), ...compareAnswers(comparison)];
  return [...values, ...comparePolarity(comparison, new Set(values.flatMap(({ terms }) => terms.flat())))];
}

function weigh(comparison: Comparison, differences: Difference[], disagreements: Difference[]): Outcome {
  const changed = spansOfDifferences(comparison, disagreements);
  const doubt = doubtSubject(comparison, differences);
  if (doubt?.isParallel) return { verdict: 'explained', reason: 'parallel', why: doubt.why, changed };
  if (doubt) return isQuotation(comparison) ? quotation(comparison) : { verdict: 'reworded', why: doubt.why, changed };
  const kinds = CONFLICT_KINDS.filter((kind) => disagreements.some((difference) => difference.kind === kind));
  return described(
    comparison,
    { verdict: 'conflict', kinds },
    `They disagree in ${kinds.map((kind) => KIND_NAMES[kind]).join(' and ')}`,
    changed,
  );
}

function explain(comparison: Comparison, restated: Difference[]): Outcome | undefined {
  const changes = allChanges(comparison);
  const having = (test: (term: Term, side: 0 | 1) => boolean): Pair<Term[]> =>
    mapPair(changes, (terms, side) => terms.filter((term) => test(term, side)));
  const respelled = comparison.respelled.flat().filter(({ role }) => role === 'value' || role === 'negation' || role === 'bound');
  const sameInOtherWords = new Set([...restated.flatMap(({ terms }) => terms.flat()), ...respelled]);
  const candidates: [keyof typeof EXPLANATIONS & Reason, Pair<Term[]>][] = [
    ['stamp', having(({ role }) => role === 'stamp')],
    ['label', having((term, side) => isReference(term) || (term.value !== undefined && isPlacedAsLabel(comparison, side, term)))],
    ['restated', having((term) => sameInOtherWords.has(term))],
  ];
  const [reason, terms] = candidates.find(([, own]) => own.some((side) => side.length > 0)) ?? [];
  return (
    reason &&
    terms &&
    described(comparison, { verdict: 'explained', reason }, EXPLANATIONS[reason], spansOfTerms(comparison, terms))
  );
}

function allChanges(comparison: Comparison): Pair<Term[]> {
  return mapPair(changedTerms(comparison), (terms, side) => [...terms, ...comparison.respelled.map((pair) => pair[side])]);
}

function quotation(comparison: Comparison): Outcome {
  return {
    verdict: 'quotation',
    why: 'One text is contained in the other.',
    changed: spansOfTerms(comparison, changedTerms(comparison)),
  };
}

function described<const T extends object>(
  comparison: Comparison,
  verdict: T,
  summary: string,
  changed: Pair<Span[]>,
): T & { why: string; changed: Pair<Span[]> } {
  const hasWords = changed.some((spans) => spans.length > 0);
  return Object.assign(verdict, { why: hasWords ? `${summary}: ${quoteSpans(comparison, changed)}.` : `${summary}.`, changed });
}
