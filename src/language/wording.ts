import { CELL_SEPARATOR } from '../model/blocks.js';
import type { Passage } from '../model/judgement.js';
import { rememberRecent } from '../text/recent.js';
import { codesOf, LOWER_CODES, UNUSUAL } from './char-codes.js';
import { POINTING_WORDS } from './generic-words.js';
import { extendHash, isSameWord, type Word, wordIn, wordOf } from './vocabulary.js';
import { WordMap } from './word-map.js';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
export const WORD = /[\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const WIDE_LETTER = /[\u00aa-\u1fff\u2070-\uffff]/;
/** With fewer topic words than this, a statement needs its heading or its lead to mean anything. */
const LEAST_TOPIC_WORDS = 3;
const SECTION_NUMBER = /^\W*\p{L}?\d+[a-z]?(?:\.\d+)*[.):]?\s+(?=\p{L})/u;
/** In characters. */
const HEADINGS_KEPT = 20_000;

const counts = new WordMap();

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WIDE_LETTER.test(text) ? WORD : ASCII_WORD) ?? [];
}

/** The same words as `wordsOf` gives, with what is known of them. */
export function scanWords(text: string): Word[] {
  const codes = codesOf(text);
  const words: Word[] = [];
  for (let at = 0, { length } = text; at < length; at++) {
    const start = at;
    let hash = 0;
    let code = LOWER_CODES[codes[at]];
    for (; code > UNUSUAL; code = LOWER_CODES[codes[++at]]) hash = extendHash(hash, code);
    if (code === UNUSUAL) return wordsOf(text).map(wordOf);
    if (at > start) words.push(wordIn(text, codes, start, at, hash));
  }
  return words;
}

export function isTopicWord(word: string): boolean {
  return wordOf(word).isTopic;
}

export function hasFewTopics(words: Word[]): boolean {
  return !holdsDistinct(words, ({ isTopic }) => isTopic, LEAST_TOPIC_WORDS);
}

function holdsDistinct(words: Word[], test: (word: Word) => boolean, least: number): boolean {
  const found: string[] = [];
  for (const word of words) {
    if (test(word) && !found.includes(word.text)) found.push(word.text);
    if (found.length === least) return true;
  }
  return false;
}

/** Whether a statement takes its subject from where it stands: "Default: 5000", "It lasts a year", a lead-in, a heading, code. */
export function leansOnContext({ text, kind }: Passage): boolean {
  if (kind === 'code' || kind === 'heading' || text.endsWith(':')) return true;
  const words = scanWords(text);
  const opener = words[0]?.text === 'if' || words[0]?.text === 'when' ? 1 : 0;
  if (POINTING_WORDS.has(words[opener]?.text) && words[opener + 1]?.isSpecific === false) return true;
  const isSentence = kind !== 'row' && /[.!?。]$/.test(text);
  return !holdsDistinct(words, ({ isSpecific }) => isSpecific, isSentence ? LEAST_TOPIC_WORDS - 1 : LEAST_TOPIC_WORDS);
}

/** The share of words that two texts have in common, in any order, from 0 to 1. */
export function shareInCommon(a: Word[], b: Word[]): number {
  if (a === b) return 1;
  counts.count(a);
  let shared = 0;
  for (const word of b) if (counts.add(word, -1) >= 0) shared++;
  return a.length + b.length === 0 ? 1 : (2 * shared) / (a.length + b.length);
}

/** The same for words that were not scanned, such as the keys of terms. */
export function sharedWords(a: string[], b: string[]): number {
  return shareInCommon(a.map(wordOf), b.map(wordOf));
}

export function areSameWords(a: Word[], b: Word[]): boolean {
  return a.length === b.length && a.every((word, at) => isSameWord(word, b[at]));
}

/** Those of the words that the others lack. */
export function wordsBeyond(words: Word[], others: Word[]): Word[] {
  counts.count(others);
  return words.filter((word) => counts.get(word) === 0);
}

/** A heading's words without its section number, which changes whenever a section is added. */
export const scanHeading = rememberRecent(HEADINGS_KEPT, (heading): Word[] => scanWords(heading.replace(SECTION_NUMBER, '')));

export function headingWords(heading: string): string[] {
  return scanHeading(heading).map(({ text }) => text);
}

export function ownHeading({ headings }: Passage): string {
  return headings?.at(-1) ?? '';
}

/** What a row or a "Name: value" line is about: its first cell, or the words before the colon. */
export function nameOf({ text, kind }: Passage): string {
  const name =
    kind === 'row'
      ? text.split(CELL_SEPARATOR).find((cell) => /[\p{L}\p{N}]/u.test(cell))
      : /^(.{1,60}?)(?:: | [-–=] |：)/.exec(text)?.[1];
  return name ? wordsOf(name).join(' ') : '';
}
