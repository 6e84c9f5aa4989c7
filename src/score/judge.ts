import { relate } from '../compare/relate.js';
import { loneEvidence } from '../evidence/lone.js';
import type { Relation } from '../model/findings.js';
import type { Judgement, Passage } from '../model/judgement.js';
import { score } from './score.js';

/** The verdict on two texts alone, as if each were a whole document. It is the same in both directions. */
export function judge(a: Passage, b: Passage, relation: Exclude<Relation, 'drift'>): Judgement {
  // A diff is not symmetric, so the texts are always taken in one order.
  if (a.text > b.text) {
    const judgement = judge(b, a, relation);
    judgement.changed?.reverse();
    return judgement;
  }
  const found = relate([a, b]);
  return found.verdict === 'discrepancy' ? score(found, loneEvidence(found, relation)) : found;
}
