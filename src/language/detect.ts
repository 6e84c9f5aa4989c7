import { UNSPACED } from './fold.js';
import type { Phrases } from './language.js';
import { FUNCTION_WORDS, LANGUAGES, type LanguageName } from './languages.js';
import { Lexicon } from './lexicon.js';
import { entriesOf } from './phrases.js';
import type { Token } from './tokens.js';

/** How well a text fits each language, in the order of LANGUAGES. */
export type Scores = number[];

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
const TEXTS_THAT_TELL = 12;
const IS_KANA = /^[\u3041-\u30ff]/;

let languagesByWord: Map<string, number[]> | undefined;

/** Words mean different things by language ("once" is 11 in Spanish, "no" is "in the" in Portuguese), so a text is read in one. */
export function scoreLanguages(tokens: Token[]): Scores {
  return scoreWords(tokens.filter(({ type }) => type === 'word').map(({ word }) => word));
}

function scoreWords(words: string[]): Scores {
  languagesByWord ??= indexWords();
  const scores = NAMES.map(() => 0);
  for (const word of words) {
    const languages = languagesByWord.get(word);
    if (languages) for (const language of languages) scores[language]++;
    else if (word >= '\u0370') scoreScript(word, scores);
    else if (ACCENTED.test(word)) scoreLetters(word, scores);
  }
  return scores;
}

export function likeliestLanguage(scores: Scores): LanguageName {
  return NAMES[scores.indexOf(Math.max(...scores))];
}

/** That of several texts, going by the words of the first few. */
export function lexiconOf(texts: string[][]): Lexicon {
  return Lexicon.of(likeliestLanguage(scoreWords(([] as string[]).concat(...texts.slice(0, TEXTS_THAT_TELL)))));
}

/** Half as telling as a known word, since English has its "café". */
function scoreLetters(word: string, scores: Scores): void {
  for (const [language, name] of NAMES.entries()) {
    if (LANGUAGES[name].ownLetters?.test(word)) scores[language] += 0.5;
  }
}

function scoreScript(word: string, scores: Scores): void {
  if (!IS_UNSPACED.test(word)) {
    if (word.length > 2) scores[NAMES.indexOf('unknown')]++;
    return;
  }
  scores[NAMES.indexOf('japanese')]++;
  if (!IS_KANA.test(word)) scores[NAMES.indexOf('chinese')]++;
}

function indexWords(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [language, name] of NAMES.entries()) {
    if (name === 'chinese' || name === 'japanese') continue;
    for (const [word] of TELLING.flatMap((category) => entriesOf(LANGUAGES[name].phrases[category]))) {
      const languages = index.get(word) ?? [];
      if (!languages.includes(language)) languages.push(language);
      index.set(word, languages);
    }
  }
  // German for zero, but in a line such as "Default: null" far more often a program's empty value.
  index.delete('null');
  return index;
}
