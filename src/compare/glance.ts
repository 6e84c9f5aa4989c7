import { lexiconOf } from '../language/detect.js';
import { STATING_WORDS } from '../language/masks.js';
import { WordSenses } from '../language/word-senses.js';
import { sharedWords, wordsOf } from '../language/wording.js';
import type { Agreement, Passage } from '../model/judgement.js';
import { mapPair, type Pair } from '../terms/term.js';
import { isUnderNegation } from './lead-ins.js';
import { type Discrepancy, REWORDED, relate } from './relate.js';

/** Digits with the marks around them, and signs such as $, ≤ and ✓. */
const FIGURES = /[-−+(]?[\d.,:/]*\d|[$%+<=>|°±×÷§©²³¹¼-¾€£¥\u2070-\u27bf\u2e80-\uffff]/g;
const HAS_DIGIT = /\d/;

/** As `relate`, but most pairs are only reworded, and that shows before any diff. */
export function relateAtAGlance(passages: Pair<Passage>): Agreement | Discrepancy {
  const words = mapPair(passages, ({ text }) => wordsOf(text));
  return isOnlyReworded(passages, words) ? reworded(words) : relate(passages);
}

export function reworded(words: Pair<string[]>): Agreement {
  return { verdict: 'reworded', why: REWORDED, similarity: sharedWords(...words) };
}

/** Their values and polarity words are equal, and some other word is not. */
export function isOnlyReworded(passages: Pair<Passage>, words: Pair<string[]>): boolean {
  const [statedA, statedB] = mapPair(words, (own) => own.filter(isStating).join());
  if (statedA !== statedB) return false;
  const [figuresA, figuresB] = mapPair(passages, ({ text }) => text.match(FIGURES)?.join());
  if (figuresA !== figuresB || isUnderNegation(passages[0]) !== isUnderNegation(passages[1])) return false;

  const lexicon = lexiconOf(words);
  const spellings = mapPair(words, (own) => new Set(own.map((word) => lexicon.entry(word).spelling)));
  const [onlyA, onlyB] = mapPair(spellings, (own, side) => [...own].filter((word) => !spellings[1 - side].has(word)));
  const topical = [...onlyA, ...onlyB].filter((word) => !lexicon.entry(word).isStop);
  // With the same words, or each document's own name for the other's, the two may be duplicates or variants.
  const names = passages
    .flatMap(({ names = [] }) => names)
    .join(' ')
    .toLowerCase();
  if (topical.every((word) => word.length < 3 || names.includes(word))) return false;
  const senses = WordSenses.of(lexicon);
  return !onlyA.some((a) => onlyB.some((b) => senses.areOpposites(a, b)));
}

function isStating(word: string): boolean {
  return STATING_WORDS.has(word) || HAS_DIGIT.test(word);
}
