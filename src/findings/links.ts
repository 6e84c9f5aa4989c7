import { type Case, type Weighed, wholeEvidence } from '../evidence/case.js';
import type { Disagreement, Judgement } from '../model/judgement.js';
import { score } from '../score/score.js';

/** Two statements and their verdict. Findings are groups of links. */
export interface Link<Verdict extends Judgement = Judgement> {
  /** Statement numbers. */
  a: number;
  b: number;
  judgement: Verdict;
  /** They stand in neighbouring versions of one document. */
  isAligned: boolean;
}

/** A link on its way to the state, with its judgement still as JSON. */
export type WrittenLink = Omit<Link, 'judgement'> & { judgement: string };

export function linkOf(compared: Case, isAligned: boolean): Link {
  const judgement = 'settled' in compared ? compared.settled : scoreCase(compared);
  return { a: compared.ends[0].index, b: compared.ends[1].index, judgement, isAligned };
}

function scoreCase(weighed: Weighed): Judgement {
  const hopeful = score(weighed.discrepancy, weighed.evidence);
  return weighed.doubts && hopeful.verdict === 'disagreement' ? score(weighed.discrepancy, wholeEvidence(weighed)) : hopeful;
}

export function disagrees(link: Link): link is Link<Disagreement> {
  return link.judgement.verdict === 'disagreement';
}

export function meansTheSame({ judgement }: Link): boolean {
  return judgement.verdict === 'duplicate' || judgement.verdict === 'variant';
}

/** Whether the two say the same thing, though perhaps under another number or date stamp. */
export function agrees(link: Link): boolean {
  const { judgement } = link;
  return (
    meansTheSame(link) || (judgement.verdict === 'explained' && judgement.reason !== 'parallel' && judgement.similarity >= 0.8)
  );
}
