import { codeAt, codesOf } from './char-codes.js';
import type { Hint } from './detect.js';
import { GENERIC_WORDS } from './generic-words.js';
import type { Entry } from './lexicon.js';
import { MASKED_WORDS, STOP_WORDS } from './masks.js';
import { STATING_WORDS } from './stating-words.js';

/**
 * A word with what is known of it, so that it is looked up once and not in one list after another.
 * Two records may have one text, so compare them with `isSameWord`.
 */
export interface Word {
  readonly text: string;
  readonly hash: number;
  readonly startsWithDigit: boolean;
  /** It says what a statement is about: it is no value, and no word such as "the" or "not". */
  readonly isTopic: boolean;
  /** A topic word that names a subject by itself, as "default" does not. */
  readonly isSpecific: boolean;
  /** One of STATES, or 0. */
  readonly states: number;
  /** Filled in when its language is first asked for. */
  hints: Hint[] | undefined;
  /** From the lexicon that was last asked for it. */
  entry: Entry | undefined;
}

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
export const WORD = /[\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const WIDE_LETTER = /[\u00aa-\u1fff\u2070-\uffff]/;
const MINOR_WORDS = new Set([...MASKED_WORDS, ...STOP_WORDS]);

const SLOT_BITS = 16;
/** By hash. A word takes the slot of whichever was there. */
const slots = new Array<Word | undefined>(2 ** SLOT_BITS).fill(undefined);
const ROW = 16;
/** A row for each slot: the length of its word and then its characters, or 0 where they don't fit in the row's bytes. */
const spellings = new Uint8Array(slots.length * ROW);

const BETWEEN_WORDS = 0;
const UNUSUAL = 1;
/** By character: the lower case of a letter or digit of Latin-1, and else one of those two. */
const lowerCodes = new Uint8Array(0x10000).fill(UNUSUAL).fill(BETWEEN_WORDS, 0x2000, 0x2070);
for (let code = 0; code < 0x100; code++) {
  const lower = String.fromCharCode(code).toLowerCase();
  lowerCodes[code] = wordsOf(lower).length > 0 ? lower.charCodeAt(0) : BETWEEN_WORDS;
}

/** A word's hash starts at 0, and takes in its characters one by one. */
export const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1);
const slotOf = (hash: number): number => hash >>> (32 - SLOT_BITS);

export function isSameWord(a: Word, b: Word): boolean {
  return a === b || (a.hash === b.hash && a.text === b.text);
}

export function wordOf(text: string): Word {
  let hash = 0;
  for (let at = 0, { length } = text; at < length; at++) hash = mix(hash, codeAt(text, at));
  return recall(text, hash);
}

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
    let code = lowerCodes[codes[at]];
    for (; code > UNUSUAL; code = lowerCodes[codes[++at]]) hash = mix(hash, code);
    if (code === UNUSUAL) return wordsOf(text).map(wordOf);
    if (at > start) words.push(wordIn(text, codes, start, at, hash));
  }
  return words;
}

/** The word of Latin-1 between two places in a text, in lower case. No string is made for one that was seen lately. */
export function wordIn(text: string, codes: Uint16Array, start: number, end: number, hash: number): Word {
  const slot = slotOf(hash);
  if (spellings[slot * ROW] === end - start) {
    let at = start;
    for (let place = slot * ROW + 1; at < end && spellings[place] === lowerCodes[codes[at]]; place++) at++;
    if (at === end) return slots[slot] as Word;
  }
  return recall(text.slice(start, end).toLowerCase(), hash);
}

function recall(text: string, hash: number): Word {
  const known = slots[slotOf(hash)];
  return known !== undefined && known.text === text ? known : enter(text, hash);
}

function enter(text: string, hash: number): Word {
  const startsWithDigit = text[0] >= '0' && text[0] <= '9';
  const isTopic = !startsWithDigit && !MINOR_WORDS.has(text);
  const word: Word = {
    text,
    // The low bits of a product are poorly mixed.
    hash: (hash ^ (hash >>> 15)) & 0x3fffffff,
    startsWithDigit,
    isTopic,
    isSpecific: isTopic && !GENERIC_WORDS.has(text),
    states: STATING_WORDS.get(text) ?? 0,
    hints: undefined,
    entry: undefined,
  };
  slots[slotOf(hash)] = word;
  const row = slotOf(hash) * ROW;
  spellings[row] = text.length < ROW && !/[^\0-\xff]/.test(text) ? text.length : 0;
  for (let at = 0; at < spellings[row]; at++) spellings[row + 1 + at] = codeAt(text, at);
  return word;
}
