import type { Language, Phrases } from './language.js';
import { LANGUAGES, stopWordsOf } from './languages.js';
import { entriesOf, phrasesOf, wordsOf } from './phrases.js';

export { SPELLINGS } from './data/spellings.js';

const VALUES_AND_POLARITY: (keyof Phrases)[] = [
  ...([
    'cardinal',
    'ordinal',
    'scale',
    'denominator',
    'joiner',
    'minus',
    'unlimited',
    'article',
    'unit',
    'times',
    'frequency',
    'every',
  ] as const),
  ...(['month', 'weekday', 'namedTime', 'clock', 'negation', 'echo', 'obligation', 'bound', 'looseBound'] as const),
];
/** What is left of a contraction that is split at its apostrophe, and the verbs that it stands for. */
const CONTRACTED =
  't do does did don doesn didn is isn are aren was wasn were weren has hasn have haven had hadn won wouldn would cannot couldn shouldn mustn needn shan ll re ve';
export const CONTRACTED_NEGATIONS = 't cannot';
export const UNIT_SYMBOLS =
  'ms s h mm cm m km ft mi mg mcg g kg lb lbs oz ml l kb mb gb tb kib mib gib mbps gbps w kw mw v mv ma hz khz mhz ghz nm psi kpa mph rpm c f k usd eur gbp chf';

const { unknown: _, ...known } = LANGUAGES;
const languages = Object.values(known);

function maskedWordsOf({ phrases, opposites }: Language): string[] {
  const listed = VALUES_AND_POLARITY.flatMap((category) => entriesOf(phrases[category]).map(([phrase]) => phrase));
  return [...listed, ...phrasesOf(opposites.replace(/[/;]/g, ' '))].flatMap(wordsOf);
}

const inflect = (word: string): string[] => [`${word}s`, `${word.replace(/e$/, '')}ed`];

/** The words that a frame leaves out, so that two statements that differ only in them are compared. */
export const MASKED_WORDS: string[] = [
  ...new Set([
    ...languages.flatMap(maskedWordsOf),
    ...phrasesOf(known.english.opposites.replace(/[/;_]/g, ' ')).flatMap(inflect),
    ...phrasesOf(`${CONTRACTED} ${UNIT_SYMBOLS} denied denies`),
  ]),
];

/** Words for two and more. Those for one are mostly articles and pronouns. */
export const NUMBER_WORDS: string[] = languages
  .flatMap(({ phrases }) => entriesOf(phrases.cardinal))
  .flatMap(([phrase, amount]) => (Number(amount) > 1 && MASKED_WORDS.includes(phrase) ? [phrase] : []));

/** Without Japanese, whose function words are half of its letters. */
export const STOP_WORDS: string[] = [
  ...new Set(languages.filter((language) => language !== known.japanese).flatMap(stopWordsOf)),
];
