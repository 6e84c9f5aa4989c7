import { lexiconOfScanned } from '../language/detect.js';
import { STATES, STATING_WORDS } from '../language/stating-words.js';
import { scanWords, type Word } from '../language/vocabulary.js';
import { WordSenses } from '../language/word-senses.js';
import { shareInCommon, wordsBeyond } from '../language/wording.js';
import type { Agreement, Passage } from '../model/judgement.js';
import { both, mapPair, type Pair } from '../terms/term.js';
import { rememberRecent } from '../text/recent.js';
import { isUnderNegation } from './lead-ins.js';
import { type Discrepancy, EXPLANATIONS, REWORDED, relate } from './relate.js';

/** What a text's words show before it is read into terms, which takes ten times as long. */
export interface Glance {
  /** The length of the list mark that opens it: "4.2. ", "(b) ". All the rest is about what follows that. */
  mark: number;
  words: Word[];
  hasAmount: boolean;
  /** Its figures, and its words for values and polarity, in order. Where these are equal, none of them has changed. */
  stated: string[];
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
  const words = scanWords(rest);
  const stated: string[] = (rest.includes('://') ? rest.replace(ADDRESS, '') : rest).match(FIGURES) ?? [];
  for (let at = 0; at < words.length; at++) {
    const { states } = words[at];
    if (states === 0) continue;
    if (states > STATES.besideNumber || words.slice(Math.max(0, at - 2), at + 3).some(isAmount)) stated.push(words[at].text);
  }
  return { mark, words, hasAmount: words.some(isAmount), stated };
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
  const words = mapPair(glances, (glance) => glance.words);
  const own = mapPair(words, (all, side) => wordsBeyond(all, words[1 - side]));
  const marks = mapPair(passages, ({ text }, side) => text.slice(0, glances[side].mark));
  const isRenumbered = marks[0] !== marks[1];
  const isSame =
    isRenumbered && words[0].length === words[1].length && words[0].every(({ text }, at) => text === words[1][at].text);
  const agrees = shareNothing(glances) || (!mayStateOtherwise(glances, own) && (isSame || haveOtherWords(passages, words, own)));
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
  const lexicon = lexiconOfScanned(words);
  const spellings = mapPair(own, (some) => some.map((word) => lexicon.entryOfScanned(word).spelling));
  const mayBeName = (word: string): boolean =>
    passages.some(({ names }) =>
      names?.some((name) => name === word || (name !== name.toLowerCase() && name.toLowerCase().includes(word))),
    );
  const isOther = spellings.some((some, side) =>
    some.some((word) => !CONTRACTED.test(word) && !spellings[1 - side].includes(word) && !mayBeName(word)),
  );
  if (!isOther || all.some(({ text }) => lexicon.language.numberParts?.test(text))) return false;
  const senses = WordSenses.of(lexicon);
  const negatives = mapPair(own, (some) => some.filter(({ text }) => senses.isNegative(text)));
  if (both(negatives).length === 0 || ownWeight(own) > MOST_OWN_WORDS.polarity) return true;
  if (all.filter(({ isTopic }) => isTopic).length <= MOST_OWN_WORDS.negativeWord) return false;
  return !negatives.some((some, side) =>
    some.some((word) => words[1 - side].some((other) => senses.areOpposites(word.text, other.text))),
  );
}

/** Two sentences without a number or a word in common are two statements, even where one took the other's place. */
function shareNothing([a, b]: Pair<Glance>): boolean {
  if (a.hasAmount || b.hasAmount) return false;
  const [topicsA, topicsB] = mapPair([a, b], ({ words }) => words.filter(({ isTopic }) => isTopic));
  const startAlike = (one: Word, other: Word): boolean =>
    one.text[0] === other.text[0] && one.text.slice(0, TELLING_LETTERS) === other.text.slice(0, TELLING_LETTERS);
  return topicsA.length > 1 && topicsB.length > 1 && !topicsA.some((one) => topicsB.some((other) => startAlike(one, other)));
}

export function stateTheSame([a, b]: Pair<Glance>): boolean {
  return a.stated.length === b.stated.length && a.stated.every((word, at) => word === b.stated[at]);
}

/** The more of the wording differs, the plainer a change has to be. Two numbers that differ always get a closer look. */
function mayStateOtherwise(glances: Pair<Glance>, own: Pair<Word[]>): boolean {
  if (stateTheSame(glances)) return false;
  const weight = ownWeight(own);
  if (weight <= MOST_OWN_WORDS.anything) return true;
  const changed = mapPair(glances, ({ stated }, side) =>
    without(stated, glances[1 - side].stated).map((word) => STATING_WORDS.get(word) ?? STATES.number),
  );
  const inBoth = (states: number): boolean => changed.every((some) => some.includes(states));
  const inEither = (states: number): boolean => changed.some((some) => some.includes(states));
  if (
    inBoth(STATES.number) ||
    (weight <= MOST_OWN_WORDS.loneValue && both(changed).some((states) => states !== STATES.obligation))
  )
    return true;
  return weight <= MOST_OWN_WORDS.polarity && (inEither(STATES.negation) || inBoth(STATES.obligation) || inBoth(STATES.measure));
}

function without(words: string[], others: string[]): string[] {
  const left = [...words];
  for (const word of others) if (left.includes(word)) left.splice(left.indexOf(word), 1);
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
