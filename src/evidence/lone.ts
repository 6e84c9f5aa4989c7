import { similarityOf } from '../compare/comparison.js';
import type { Discrepancy } from '../compare/relate.js';
import type { Relation } from '../model/findings.js';
import { NOTHING_KNOWN } from './documents.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { RELATION, UNALIGNED } from './place.js';

/** The evidence on two texts that are each a whole document. */
export function loneEvidence(discrepancy: Discrepancy, relation: Relation): Evidence {
  const cosine = similarityOf(discrepancy.comparison);
  const aligned = { isSole: true, cosine, follows: true, precedes: true, neighbours: 1, inStep: 1, margin: cosine + 0.75 };
  const setting = relation === 'version' ? { ...UNALIGNED, ...aligned, distance: 0, relation: RELATION.version } : UNALIGNED;
  return gatherEvidence(discrepancy, setting, { ...NOTHING_KNOWN, titles: 1 });
}
