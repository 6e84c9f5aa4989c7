import { chinese } from './data/chinese.js';
import { english } from './data/english.js';
import { french } from './data/french.js';
import { german } from './data/german.js';
import { japanese } from './data/japanese.js';
import { portuguese } from './data/portuguese.js';
import { spanish } from './data/spanish.js';
import { unknown } from './data/unknown.js';
import type { Language, Phrases } from './language.js';
import { phrasesOf } from './phrases.js';

/** Where the words of a text fit two languages equally, the earlier wins. */
export const LANGUAGES = { english, german, french, spanish, portuguese, chinese, japanese, unknown };
export type LanguageName = keyof typeof LANGUAGES;

export const FUNCTION_WORDS: (keyof Phrases)[] = ['filler', 'article', 'determiner', 'preposition', 'copula', 'conjunction'];

export function stopWordsOf(language: Language): string[] {
  return FUNCTION_WORDS.flatMap((category) => phrasesOf(language.phrases[category]));
}
