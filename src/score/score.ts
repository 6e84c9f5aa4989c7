import { similarityOf } from '../compare/comparison.js';
import { type Difference, FIT, isAboutValue } from '../compare/differences.js';
import { spansOfDifferences } from '../compare/highlights.js';
import { agreementOf, type Discrepancy } from '../compare/relate.js';
import type { Evidence } from '../evidence/evidence.js';
import { CONFLICT_KINDS, type ConflictKind, type Contribution } from '../model/findings.js';
import type { Judgement } from '../model/judgement.js';
import { Network } from './network.js';
import { rowOf, TOPICS } from './signals.js';
import { WEIGHTS } from './weights.js';

/** Under this confidence a pair is not even a possible conflict. */
export const LEAST_CONFIDENCE = 0.05;
/** In log-odds. Slighter evidence is not worth a line. */
const LEAST_WEIGHT = 0.2;

const KIND_NAMES: Record<ConflictKind, string> = {
  number: 'a number',
  date: 'a date',
  negation: 'a negation',
  obligation: 'an obligation',
  bound: 'a bound',
};

export const network = new Network(WEIGHTS);

/** The one place that decides how likely a discrepancy is a real conflict. */
export function score(discrepancy: Discrepancy, evidence: Evidence): Judgement {
  const { comparison, differences, restated } = discrepancy;
  const byTopic = new Float64Array(TOPICS.length);
  const confidence = round(network.confidence(rowOf(evidence), byTopic), 3);
  const shown = plainest(differences);
  if (confidence < LEAST_CONFIDENCE && shown[0].fit < FIT.sameRole) return agreementOf(comparison, restated);

  creditToOwnKind(byTopic, shown);
  const judged = { similarity: similarityOf(comparison), changed: spansOfDifferences(comparison, shown) };
  if (confidence < LEAST_CONFIDENCE) {
    const { against: why, reason } = TOPICS[byTopic.indexOf(Math.min(...byTopic))];
    return reason ? { verdict: 'explained', reason, why, ...judged } : { verdict: 'reworded', why, ...judged };
  }
  const kinds = CONFLICT_KINDS.filter((kind) => shown.some((difference) => difference.kind === kind));
  const values = shown.map(({ terms }) => terms.flat().find(({ value }) => value)?.value);
  return {
    verdict: 'disagreement',
    kinds,
    confidence,
    evidence: explain(byTopic),
    why: `They disagree in ${kinds.map((kind) => KIND_NAMES[kind]).join(' and ')}`,
    isContact: values.every((value) => value?.manner === 'contact' || (value && !value.unit && evidence.value.postal > 0)),
    isMeasured: values.some((value) => value?.unit),
    ...judged,
  };
}

/** The differences that a reader is shown: those that fit well, or else the best that there are. */
function plainest(differences: Difference[]): Difference[] {
  const best = Math.max(...differences.map(({ fit }) => fit));
  const shown = differences.filter(({ fit }) => fit >= Math.min(best, FIT.sameRole));
  const values = differences.filter((difference) => isAboutValue(difference) && difference.fit > FIT.unanswered);
  // Beside a changed value, a negation counts only in a small edit.
  return values.length > 0 ? [...values, ...shown.filter((one) => !isAboutValue(one) && one.fit === FIT.inPlace)] : shown;
}

/** That no value changed is no news beside a changed negation, and nor is the reverse. Its weight goes to the change that is there. */
function creditToOwnKind(byTopic: Float64Array, shown: Difference[]): void {
  const present = new Set(shown.map((difference) => (isAboutValue(difference) ? 'value' : 'polarity')));
  const own = TOPICS.findIndex(({ about }) => about && present.has(about));
  TOPICS.forEach(({ about }, topic) => {
    if (!about || present.has(about)) return;
    byTopic[own] += byTopic[topic];
    byTopic[topic] = 0;
  });
}

function explain(byTopic: Float64Array): Contribution[] {
  return TOPICS.map((topic, at) => ({ signal: byTopic[at] > 0 ? topic.for : topic.against, weight: round(byTopic[at], 1) }))
    .filter(({ weight }) => Math.abs(weight) >= LEAST_WEIGHT)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

const round = (number: number, digits: number): number => Math.round(number * 10 ** digits) / 10 ** digits;
