import type { Phrases } from './language.js';
import { LANGUAGES, stopWordsOf } from './languages.js';
import { CONTRACTED_NEGATIONS, UNIT_SYMBOLS } from './masks.js';
import { entriesOf, phrasesOf, wordsOf } from './phrases.js';

/** What a word may state, in any of the languages. Where it has two meanings, the higher counts. */
export const STATES = {
  /** "by" and "per" state something only beside a number. */
  besideNumber: 1,
  /** "days", "least" */
  measure: 2,
  obligation: 3,
  /** "forty", "weekly", "June" */
  number: 4,
  negation: 5,
} as const;

const CATEGORIES: [number, (keyof Phrases)[]][] = [
  [STATES.besideNumber, ['looseBound', 'every', 'clock', 'clockOffset', 'minus', 'through', 'decimalPoint']],
  [STATES.measure, ['bound', 'unit', 'last', 'denominator', 'echo']],
  [STATES.obligation, ['obligation']],
  [STATES.number, ['cardinal', 'ordinal', 'scale', 'unlimited', 'times', 'frequency', 'month', 'weekday', 'namedTime']],
  [STATES.negation, ['negation']],
];

export const STATING_WORDS = new Map<string, number>(phrasesOf(UNIT_SYMBOLS).map((symbol) => [symbol, STATES.besideNumber]));

const phrases = CATEGORIES.flatMap(([states, categories]) =>
  Object.values(LANGUAGES).flatMap((language) => {
    const stopWords = new Set(stopWordsOf(language));
    return categories.flatMap((category) =>
      entriesOf(language.phrases[category]).map(([phrase]) => ({ words: wordsOf(phrase), category, states, stopWords })),
    );
  }),
);
for (const { words, category, states, stopWords } of phrases.sort((a, b) => a.words.length - b.words.length)) {
  // "no longer" is known by "no" already, "at least" by "least", and "have to" by "have".
  const enough = states === STATES.number ? STATES.measure : Math.max(states, STATES.measure);
  const isKnown = words.length > 1 && words.some((word) => (STATING_WORDS.get(word) ?? 0) >= enough);
  // But "less than or equal to" needs a word of its own, since it is another bound than "less than".
  if (isKnown && (category !== 'bound' || words.every((word) => stopWords.has(word)))) continue;
  const word = words.findLast((one) => !stopWords.has(one)) ?? words[0];
  // Only a whole phrase is a number: "life" is not "for life".
  const rank = states === STATES.number && (words.length > 1 || stopWords.has(word)) ? STATES.measure : states;
  STATING_WORDS.set(word, Math.max(rank, STATING_WORDS.get(word) ?? 0));
}
for (const word of phrasesOf(CONTRACTED_NEGATIONS)) STATING_WORDS.set(word, STATES.negation);
// "Dogs are banned" denies what "dogs are welcome" says, and so does the "counter" of "counter-clockwise".
for (const language of Object.values(LANGUAGES)) {
  for (const [prefix] of language.opposites.matchAll(/\p{L}+(?=_)/gu)) STATING_WORDS.set(prefix, STATES.negation);
  for (const [phrase, level] of entriesOf(language.phrases.obligation))
    if (level === 'forbidden') STATING_WORDS.set(phrase, STATES.negation);
}
// As a month, "may" stands beside a number.
STATING_WORDS.set('may', STATES.obligation);
