import type { Discrepancy } from '../compare/relate.js';
import { headingWords, ownHeading, sharedWords, wordsOf } from '../language/wording.js';
import type { Alignment } from '../model/judgement.js';
import { mapPair } from '../terms/term.js';

/** Where the two stand, and whether other statements fit them better. */
export type PlaceSignals = ReturnType<typeof placeSignals>;

export const RELATION = {
  across: 0,
  /** In other documents of two snapshots of the corpus, so it may have moved from the one to the other. */
  moved: 1,
  version: 2,
} as const;

export interface Setting extends Alignment {
  relation: (typeof RELATION)[keyof typeof RELATION];
}

/** The setting of two statements that no alignment pairs. */
export const UNALIGNED: Setting = {
  relation: RELATION.across,
  isSole: false,
  cosine: 0,
  follows: false,
  precedes: false,
  neighbours: 0,
  distance: 1000,
  margin: 0,
  rivalCosine: 0,
};

/** The likeness of two headings or lead-ins where a statement has none. */
const UNKNOWN = 0.5;

export function placeSignals({ comparison: { passages } }: Discrepancy, setting: Setting) {
  const likeness = ([a, b]: string[][]): number => (a.length === 0 || b.length === 0 ? UNKNOWN : sharedWords(a, b));
  const paths = mapPair(passages, ({ headings = [] }) => headings.slice(-3, -1).flatMap(headingWords));
  return {
    relation: setting.relation,
    heading: likeness(mapPair(passages, (passage) => headingWords(ownHeading(passage)))),
    outerHeadings: likeness(paths),
    lead: likeness(mapPair(passages, ({ lead = '' }) => wordsOf(lead))),
    columns: likeness(mapPair(passages, ({ columns = [] }) => columns)),
    follows: Number(setting.follows),
    precedes: Number(setting.precedes),
    neighbours: setting.neighbours,
    distance: Math.min(setting.distance, 50),
    cosine: setting.cosine,
    sole: Number(setting.isSole),
    margin: setting.margin,
    rivalCosine: setting.rivalCosine,
    /** By how much the pair's words agree better than those of its best rival. */
    advantage: setting.cosine - setting.rivalCosine,
  };
}
