import { CELL_SEPARATOR } from '../model/blocks.js';
import type { Passage } from '../model/judgement.js';
import { GENERIC_WORDS, POINTING_WORDS } from './generic-words.js';
import { MASKED_WORDS, STOP_WORDS } from './masks.js';

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
export const WORD = /[\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const WIDE_LETTER = /[\u00aa-\u1fff\u2070-\uffff]/;
const MINOR_WORDS = new Set([...MASKED_WORDS, ...STOP_WORDS]);
/** With fewer topic words than this, a statement needs its heading or its lead to mean anything. */
const LEAST_TOPIC_WORDS = 3;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WIDE_LETTER.test(text) ? WORD : ASCII_WORD) ?? [];
}

export function startsWithDigit(word: string): boolean {
  return word[0] >= '0' && word[0] <= '9';
}

/** A word that says what a statement is about: no value, and no word such as "the" or "not". */
export function isTopicWord(word: string): boolean {
  return !startsWithDigit(word) && !MINOR_WORDS.has(word);
}

export function isShort(words: string[]): boolean {
  return !holdsDistinct(words, isTopicWord, LEAST_TOPIC_WORDS);
}

function holdsDistinct(words: string[], counts: (word: string) => boolean, least: number): boolean {
  const counted = new Set<string>();
  return words.some((word) => counts(word) && counted.add(word).size >= least);
}

/** Whether a statement takes its subject from where it stands: "Default: 5000", "It lasts a year", a lead-in, a heading, code. */
export function leansOnContext({ text, kind }: Passage): boolean {
  if (kind === 'code' || kind === 'heading') return true;
  const words = wordsOf(text);
  const isSpecific = (word: string): boolean => isTopicWord(word) && !GENERIC_WORDS.has(word);
  const opener = /^(?:if|when)$/.test(words[0]) ? 1 : 0;
  if (text.endsWith(':') || (POINTING_WORDS.has(words[opener]) && !isSpecific(words[opener + 1] ?? ''))) return true;
  const isSentence = kind !== 'row' && /[.!?。]$/.test(text);
  return !holdsDistinct(words, isSpecific, isSentence ? LEAST_TOPIC_WORDS - 1 : LEAST_TOPIC_WORDS);
}

/** The share of words that two texts have in common, in any order, from 0 to 1. */
export function sharedWords(a: string[], b: string[]): number {
  const left = new Map<string, number>();
  for (const word of a) left.set(word, (left.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of b) {
    const count = left.get(word) ?? 0;
    if (count > 0) shared++;
    left.set(word, count - 1);
  }
  return a.length + b.length === 0 ? 1 : (2 * shared) / (a.length + b.length);
}

/** A heading's words without its section number, which changes whenever a section is added. */
export function headingWords(heading: string): string[] {
  return wordsOf(heading.replace(/^\W*\p{L}?\d+[a-z]?(?:\.\d+)*[.):]?\s+(?=\p{L})/u, ''));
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
  return wordsOf(name ?? '').join(' ');
}
