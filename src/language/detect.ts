import { UNSPACED } from './fold.js';
import type { Phrases } from './language.js';
import { FUNCTION_WORDS, LANGUAGES, type LanguageName } from './languages.js';
import { Lexicon } from './lexicon.js';
import { entriesOf } from './phrases.js';
import type { Token } from './tokens.js';
import type { Word } from './vocabulary.js';

/** How well a text fits each language, in the order of LANGUAGES. */
export type Scores = number[];

/** What a word adds to the score of a language. */
export interface Hint {
  language: number;
  points: number;
}

const NAMES = Object.keys(LANGUAGES) as LanguageName[];
const TELLING: (keyof Phrases)[] = [
  ...FUNCTION_WORDS,
  'negation',
  'echo',
  'obligation',
  'cardinal',
  'unit',
  'month',
  'weekday',
  'frequency',
  'bound',
  'ordinal',
  'label',
  'stamp',
];
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
const ACCENTED = /[ß-œ]/;
export const TEXTS_THAT_TELL = 12;
const IS_KANA = /^[\u3041-\u30ff]/;

const NO_HINTS: Hint[] = [];

let hintsByWord: Map<string, Hint[]> | undefined;

/** Words mean different things by language ("once" is 11 in Spanish, "no" is "in the" in Portuguese), so a text is read in one. */
export function scoreLanguages(tokens: Token[]): Scores {
  const scores = NAMES.map(() => 0);
  for (const { type, known } of tokens) if (type === 'word') addHints(scores, known);
  return scores;
}

export function likeliestLanguage(scores: Scores): LanguageName {
  let best = 0;
  for (let language = 1; language < scores.length; language++) if (scores[language] > scores[best]) best = language;
  return NAMES[best];
}

/** That of several texts, going by the words of the first few. */
export function lexiconOf(texts: Word[][]): Lexicon {
  const scores = NAMES.map(() => 0);
  for (const words of texts.slice(0, TEXTS_THAT_TELL)) for (const word of words) addHints(scores, word);
  return Lexicon.of(likeliestLanguage(scores));
}

function addHints(scores: Scores, word: Word): void {
  word.hints ??= hintsOf(word.text);
  for (const { language, points } of word.hints) scores[language] += points;
}

function hintsOf(word: string): Hint[] {
  hintsByWord ??= indexWords();
  return hintsByWord.get(word) ?? (word >= '\u0370' ? hintsOfScript(word) : hintsOfLetters(word));
}

const hintAt = (name: LanguageName, points = 1): Hint => ({ language: NAMES.indexOf(name), points });

/** Half as telling as a known word, since English has its "café". */
function hintsOfLetters(word: string): Hint[] {
  if (!ACCENTED.test(word)) return NO_HINTS;
  return NAMES.filter((name) => LANGUAGES[name].ownLetters?.test(word)).map((name) => hintAt(name, 0.5));
}

function hintsOfScript(word: string): Hint[] {
  if (!IS_UNSPACED.test(word)) return word.length > 2 ? [hintAt('unknown')] : NO_HINTS;
  return IS_KANA.test(word) ? [hintAt('japanese')] : [hintAt('japanese'), hintAt('chinese')];
}

function indexWords(): Map<string, Hint[]> {
  const index = new Map<string, Hint[]>();
  for (const name of NAMES) {
    if (name === 'chinese' || name === 'japanese') continue;
    const hint = hintAt(name);
    for (const [word] of TELLING.flatMap((category) => entriesOf(LANGUAGES[name].phrases[category]))) {
      const hints = index.get(word) ?? [];
      if (!hints.includes(hint)) hints.push(hint);
      index.set(word, hints);
    }
  }
  // German for zero, but in a line such as "Default: null" far more often a program's empty value.
  index.delete('null');
  return index;
}
