import { codeAt, codesOf } from './char-codes.js';
import type { Hint } from './detect.js';
import { GENERIC_WORDS } from './generic-words.js';
import type { Entry } from './lexicon.js';
import { MASKED_WORDS, STOP_WORDS } from './masks.js';
import { STATING_WORDS } from './stating-words.js';

/**
 * A word with what is known of it, so that it is looked up once and not in one list after another.
 * Two records may have one text, so compare them by that, or with a `WordMap`.
 */
export interface Word {
  readonly text: string;
  readonly hash: number;
  /** That of the text, which is slower to get from a string. */
  readonly length: number;
  readonly isAsciiLetters: boolean;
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
const IN_WORD = /[\p{L}\p{M}\p{N}]/u;
const MINOR_WORDS = new Set([...MASKED_WORDS, ...STOP_WORDS]);

const SLOT_BITS = 16;
/** By hash. A word takes the slot of whichever was there. */
const slots = new Array<Word | undefined>(2 ** SLOT_BITS).fill(undefined);
const LONGEST_SPELLING = 12;
/** The first characters of each slot's word. */
const spellings = new Uint16Array(slots.length * LONGEST_SPELLING);

const [UNSEEN, BETWEEN_WORDS, UNUSUAL] = [0, 1, 2];
/** By character: its lower case where it is part of a word, and else one of those three. */
const lowerCodes = new Uint16Array(0x10000);

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1);
const slotOf = (hash: number): number => hash >>> (32 - SLOT_BITS);

export function wordOf(text: string): Word {
  let hash = 0;
  for (let at = 0, { length } = text; at < length; at++) hash = mix(hash, codeAt(text, at));
  const known = slots[slotOf(hash)];
  return known?.text === text ? known : enter(text, hash);
}

/** What WORD matches in the text, in lower case. */
export function scanWords(text: string): Word[] {
  const codes = codesOf(text);
  const words: Word[] = [];
  for (let at = 0, { length } = text; at < length; ) {
    const code = lowerCodeOf(codes[at]);
    if (code === UNUSUAL) return (text.toLowerCase().match(WORD) ?? []).map(wordOf);
    if (code === BETWEEN_WORDS) at++;
    else at += words[words.push(wordFrom(text, codes, at)) - 1].length;
  }
  return words;
}

/** The word that starts at a place in a text, in lower case. No string is made for one that was seen lately. */
export function wordFrom(text: string, codes: Uint16Array, start: number): Word {
  let hash = 0;
  let end = start;
  for (let code = lowerCodeOf(codes[end]); code > UNUSUAL; code = lowerCodeOf(codes[++end])) hash = mix(hash, code);
  const known = slots[slotOf(hash)];
  if (known?.length === end - start && known.length <= LONGEST_SPELLING) {
    const offset = slotOf(hash) * LONGEST_SPELLING - start;
    let at = start;
    while (at < end && spellings[offset + at] === lowerCodes[codes[at]]) at++;
    if (at === end) return known;
  }
  const word = text.slice(start, end).toLowerCase();
  return known?.text === word ? known : enter(word, hash);
}

function lowerCodeOf(code: number): number {
  if (lowerCodes[code] === UNSEEN) lowerCodes[code] = classify(String.fromCharCode(code));
  return lowerCodes[code];
}

function classify(character: string): number {
  // The lower case of İ is two characters, and that of Σ depends on its place. Above U+3040 lie the unspaced scripts and the surrogates.
  if (character >= '\u3040' || character === 'İ' || character === 'Σ') return UNUSUAL;
  return IN_WORD.test(character) ? character.toLowerCase().charCodeAt(0) : BETWEEN_WORDS;
}

function enter(text: string, hash: number): Word {
  const startsWithDigit = text[0] >= '0' && text[0] <= '9';
  const isTopic = !startsWithDigit && !MINOR_WORDS.has(text);
  const word: Word = {
    text,
    // The low bits of a product are poorly mixed.
    hash: (hash ^ (hash >>> 15)) & 0x3fffffff,
    length: text.length,
    isAsciiLetters: /^[a-z]+$/.test(text),
    startsWithDigit,
    isTopic,
    isSpecific: isTopic && !GENERIC_WORDS.has(text),
    states: STATING_WORDS.get(text) ?? 0,
    hints: undefined,
    entry: undefined,
  };
  slots[slotOf(hash)] = word;
  for (let at = 0; at < Math.min(word.length, LONGEST_SPELLING); at++)
    spellings[slotOf(hash) * LONGEST_SPELLING + at] = codeAt(text, at);
  return word;
}
