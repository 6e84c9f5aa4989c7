import type { Comparison } from '../compare/comparison.js';
import type { Discrepancy } from '../compare/relate.js';
import { type Word, wordOf } from '../language/vocabulary.js';
import {
  areSameWords,
  leansOnContext,
  ownHeading,
  scanHeading,
  scanWords,
  shareInCommon,
  wordsBeyond,
  wordsOf,
} from '../language/wording.js';
import type { Alignment } from '../model/judgement.js';
import { isName } from '../terms/codes.js';
import { mapPair, type Pair, SIDES } from '../terms/term.js';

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
  inStep: 0,
  distance: 1000,
  margin: 0,
  rivalCosine: 0,
};

/** The likeness of two headings or lead-ins where a statement has none. */
const UNKNOWN = 0.5;

export function placeSignals({ comparison }: Discrepancy, setting: Setting) {
  const { passages } = comparison;
  const paths = mapPair(passages, ({ headings = [] }) => wordsOfHeadings(headings.slice(-3, -1)));
  const headings = mapPair(passages, (passage) => scanHeading(ownHeading(passage)));
  const leads = mapPair(passages, ({ lead }) => (lead ? scanWords(lead) : []));
  const covered = SIDES.map((side) => shareCovered(comparison, side));
  return {
    relation: setting.relation,
    heading: likeness(headings),
    outerHeadings: likeness(paths),
    lead: likeness(leads),
    columns: likeness(mapPair(passages, ({ columns = [] }) => columns.map(wordOf))),
    /** The share of each one's words that the other has, or has in its heading, lead-in or columns: the less, and the more. */
    lessCovered: Math.min(...covered),
    moreCovered: Math.max(...covered),
    /** In unrelated documents, they name no subject, and the headings that would are not the same: "This command is fast". */
    leansElsewhere:
      setting.relation === RELATION.across && namesNothing(comparison)
        ? 1 - shareInCommon(...mapPair(passages, ({ headings = [] }) => wordsOfHeadings(headings)))
        : 0,
    /** Their headings have other numbers, as "Level 2" and "Level 3" do, or their lead-ins, or the headings above. */
    headingNumbers: Number(haveOtherNumbers(headings)),
    leadNumbers: Number(haveOtherNumbers(leads)),
    outerNumbers: Number(haveOtherNumbers(paths)),
    /** They take their subject from their headings, and those are equal: "Default: 5" under one option. */
    leansAlike: Number(headings[0].length > 0 && areSameWords(...headings) && passages.every(leansOnContext)),
    inStep: setting.inStep,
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

function likeness(words: Pair<Word[]>): number {
  return words[0].length === 0 || words[1].length === 0 ? UNKNOWN : shareInCommon(...words);
}

function wordsOfHeadings(headings: string[]): Word[] {
  return ([] as Word[]).concat(...headings.map(scanHeading));
}

function haveOtherNumbers(words: Pair<Word[]>): boolean {
  const [a, b] = mapPair(words, (own) => own.filter(({ startsWithDigit }) => startsWithDigit));
  return a.length > 0 && b.length > 0 && wordsBeyond(a, b).length > 0 && wordsBeyond(b, a).length > 0;
}

function shareCovered({ passages, terms, lines, senses }: Comparison, side: 0 | 1): number {
  const { headings = [], lead = '', columns = [] } = passages[1 - side];
  const others = [...terms[1 - side].map(({ form }) => form), ...wordsOf([...headings.slice(-2), lead, ...columns].join(' '))];
  const meanings = new Set<string>();
  for (const word of others) for (const meaning of senses.meaningsOf(word)) meanings.add(meaning);
  const words = terms[side].filter(({ weight, from }) => weight > 0 && !lines[side].is(from, 'quantifier'));
  return (
    (words.filter(({ form }) => senses.meaningsOf(form).some((meaning) => meanings.has(meaning))).length + 0.5) /
    (words.length + 1)
  );
}

function namesNothing({ passages, terms, lines }: Comparison): boolean {
  return passages.every(leansOnContext) && !terms[0].some(({ from }) => isName(lines[0], from));
}
