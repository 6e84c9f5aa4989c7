import { lexiconOf } from '../language/detect.js';
import { STATES, STATING_WORDS } from '../language/stating-words.js';
import type { Word } from '../language/vocabulary.js';
import { WordSenses } from '../language/word-senses.js';
import { areSameWords, scanWords, shareInCommon, wordsBeyond } from '../language/wording.js';
import type { Agreement, Passage } from '../model/judgement.js';
import { both, inEither, mapPair, type Pair } from '../terms/term.js';
import { rememberRecent } from '../text/recent.js';
import { isUnderNegation } from './lead-ins.js';
import { type Discrepancy, EXPLANATIONS, REWORDED, relate } from './relate.js';
import { isConfigured } from './variants.js';

/** What a text's words show before it is read into terms, which takes ten times as long. */
export interface Glance {
  /** The length of the list mark that opens it: "4.2. ", "(b) ". Its words and what it states are those of the rest. */
  mark: number;
  rest: string;
  words: Word[];
  /** Filled in by `statedBy`, since half of all pairs share too few words to get that far. */
  stated: string[] | undefined;
}

const LIST_MARK = /^(?:\(?[a-z]\)|\(?\d{1,2}\)|\d{1,2}(?:\.\d{1,2})*\.|\d{1,2}(?:\.\d{1,2}){2,}) (?=[A-Z][a-z ])/;
/** Digits with the marks around them, a zone or Roman numeral, signs such as $, ≤ and ✓, and scripts with digits of their own. */
const FIGURES =
  /[-−+(]?[.,:/]?\d[\d.,:/]*(?<![.,:/])(?:[A-Za-zµμ]+| [A-Z]\w{0,3}\b)?|\b[IVX]+\b|[$%+<=>|°±×÷§©²³¹¼-¾€£¥\u0660-\u0669\u06f0-\u06f9\u0900-\u17ff\u2070-\u27bf\u2e80-\uffff]/g;
/** What stands behind an apostrophe, and the verbs that it is short for. */
const CONTRACTED = /^(?:[sdm]|re|ve|is|are|am|us)$/;
const ADDRESS = /https?:\/\/\S+/g;
/** How many words of its own a text may have beside each kind of change. In the labelled sets, next to no conflict has more. */
const MOST_OWN_WORDS = { anything: 2, loneValue: 4, negativeWord: 4, polarity: 8 };

const TELLING_LETTERS = 3;

/** In characters. */
const CACHE_SIZE = 20_000;

export const glanceAt = rememberRecent(CACHE_SIZE, takeGlance);

function takeGlance(text: string): Glance {
  let mark = LIST_MARK.exec(text)?.[0].length ?? 0;
  // "3. März"
  if (mark > 0 && scanWords(text.slice(mark, mark + 12))[0].states === STATES.number) mark = 0;
  const rest = text.slice(mark);
  return { mark, rest, words: scanWords(rest), stated: undefined };
}

/** Its figures, and its words for values and polarity, in order. Where these are equal, none of them has changed. */
function statedBy(glance: Glance): string[] {
  if (glance.stated) return glance.stated;
  const { rest, words } = glance;
  const stated: string[] = (rest.includes('://') ? rest.replace(ADDRESS, '') : rest).match(FIGURES) ?? [];
  for (let at = 0; at < words.length; at++) {
    const { states } = words[at];
    if (states === 0) continue;
    if (states > STATES.besideNumber || words.slice(Math.max(0, at - 2), at + 3).some(isAmount)) stated.push(words[at].text);
  }
  glance.stated = stated;
  return stated;
}

/** As `relate`, but most pairs are only reworded or renumbered, and that shows before any diff. */
export function relateAtAGlance(
  passages: Pair<Passage>,
  glances = mapPair(passages, ({ text }) => glanceAt(text)),
): Agreement | Discrepancy {
  return agreementAtAGlance(passages, glances) ?? relate(passages);
}

/** Undefined where it takes a closer look. */
export function agreementAtAGlance(passages: Pair<Passage>, glances: Pair<Glance>): Agreement | undefined {
  const words: Pair<Word[]> = [glances[0].words, glances[1].words];
  const own: Pair<Word[]> = [wordsBeyond(words[0], words[1]), wordsBeyond(words[1], words[0])];
  const isRenumbered = passages[0].text.slice(0, glances[0].mark) !== passages[1].text.slice(0, glances[1].mark);
  const isSame = isRenumbered && areSameWords(words[0], words[1]);
  const agrees =
    shareNothing(words, own) || (!mayStateOtherwise(glances, own) && (isSame || haveOtherWords(passages, words, own)));
  if (!agrees || isUnderNegation(passages[0]) !== isUnderNegation(passages[1])) return undefined;

  const similarity = shareInCommon(words[0], words[1]);
  if (!isRenumbered) return { verdict: 'reworded', why: REWORDED, similarity };
  const changed = mapPair(glances, ({ mark }): [number, number][] => (mark > 0 ? [[0, mark - 1]] : []));
  return { verdict: 'explained', reason: 'label', why: EXPLANATIONS.label, similarity, changed };
}

/** They differ in a word that makes them neither variants nor opposites. `own` are the words that only one of them has. */
function haveOtherWords(passages: Pair<Passage>, words: Pair<Word[]>, own: Pair<Word[]>): boolean {
  const all = both(own);
  if (all.length === 0) return false;
  const lexicon = lexiconOf(words);
  const spellings = mapPair(own, (some) => some.map((word) => lexicon.entryOfScanned(word).spelling));
  const mayBeName = (word: string): boolean =>
    passages.some(({ names }) =>
      names?.some((name) => name === word || (isConfigured(name) && name.toLowerCase().includes(word))),
    );
  const isOther = spellings.some((some, side) =>
    some.some((word) => !CONTRACTED.test(word) && !spellings[1 - side].includes(word) && !mayBeName(word)),
  );
  if (!isOther || all.some(({ text }) => lexicon.language.numberParts?.test(text))) return false;
  if (ownWeight(own) > MOST_OWN_WORDS.polarity) return true;
  const senses = WordSenses.of(lexicon);
  const negatives = mapPair(own, (some) => some.filter(({ text }) => senses.isNegative(text)));
  if (both(negatives).length === 0) return true;
  if (countTopics(all) <= MOST_OWN_WORDS.negativeWord) return false;
  return !negatives.some((some, side) =>
    some.some((word) => words[1 - side].some((other) => senses.areOpposites(word.text, other.text))),
  );
}

/** Two sentences without a number or a word in common are two statements, even where one took the other's place. */
function shareNothing(words: Pair<Word[]>, own: Pair<Word[]>): boolean {
  if (countTopics(own[0]) < countTopics(words[0]) || inEither(words, isAmount)) return false;
  const [topicsA, topicsB] = mapPair(words, (some) => some.filter(({ isTopic }) => isTopic));
  const startAlike = (one: Word, other: Word): boolean =>
    one.text[0] === other.text[0] && one.text.slice(0, TELLING_LETTERS) === other.text.slice(0, TELLING_LETTERS);
  return topicsA.length > 1 && topicsB.length > 1 && !topicsA.some((one) => topicsB.some((other) => startAlike(one, other)));
}

function countTopics(words: Word[]): number {
  let count = 0;
  for (const { isTopic } of words) if (isTopic) count++;
  return count;
}

export function stateTheSame(glances: Pair<Glance>): boolean {
  const a = statedBy(glances[0]);
  const b = statedBy(glances[1]);
  return a.length === b.length && a.every((word, at) => word === b[at]);
}

/** The more of the wording differs, the plainer a change has to be. Two numbers that differ always get a closer look. */
function mayStateOtherwise(glances: Pair<Glance>, own: Pair<Word[]>): boolean {
  if (stateTheSame(glances)) return false;
  const weight = ownWeight(own);
  if (weight <= MOST_OWN_WORDS.anything) return true;
  const changed = mapPair(glances, (glance, side) =>
    without(statedBy(glance), statedBy(glances[1 - side])).map((word) => STATING_WORDS.get(word) ?? STATES.number),
  );
  const inBoth = (states: number): boolean => changed.every((some) => some.includes(states));
  const inOne = (states: number): boolean => changed.some((some) => some.includes(states));
  if (
    inBoth(STATES.number) ||
    (weight <= MOST_OWN_WORDS.loneValue && both(changed).some((states) => states !== STATES.obligation))
  )
    return true;
  return weight <= MOST_OWN_WORDS.polarity && (inOne(STATES.negation) || inBoth(STATES.obligation) || inBoth(STATES.measure));
}

function without(words: string[], others: string[]): string[] {
  const left = [...words];
  for (const word of others) {
    const at = left.indexOf(word);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** That of the text with more words of its own. A Chinese or Japanese character is about half a word. */
function ownWeight(own: Pair<Word[]>): number {
  const weights = mapPair(own, (words) =>
    words.reduce((sum, { isTopic, text }) => (isTopic ? sum + (text.charCodeAt(0) < 0x3040 ? 1 : 0.5) : sum), 0),
  );
  return Math.max(weights[0], weights[1]);
}

function isAmount({ startsWithDigit, states }: Word): boolean {
  return startsWithDigit || states === STATES.number || states === STATES.measure;
}
