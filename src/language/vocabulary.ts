import { codeAt, LOWER_CODES } from './char-codes.js';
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

const MINOR_WORDS = new Set([...MASKED_WORDS, ...STOP_WORDS]);

const SLOT_BITS = 16;
/** By hash. A word takes the slot of whichever was there. */
const slots = new Array<Word | undefined>(2 ** SLOT_BITS).fill(undefined);
const ROW = 16;
/** A row for each slot: the length of its word and then its characters, or 0 where they don't fit in the row's bytes. */
const spellings = new Uint8Array(slots.length * ROW);

/** A word's hash starts at 0, and takes in its characters one by one. */
export const extendHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1);
const slotOf = (hash: number): number => hash >>> (32 - SLOT_BITS);

export function isSameWord(a: Word, b: Word): boolean {
  return a === b || (a.hash === b.hash && a.text === b.text);
}

export function wordOf(text: string): Word {
  let hash = 0;
  for (let at = 0, { length } = text; at < length; at++) hash = extendHash(hash, codeAt(text, at));
  return recall(text, hash);
}

/** The word of Latin-1 between two places in a text, in lower case. No string is made for one that was seen lately. */
export function wordIn(text: string, codes: Uint16Array, start: number, end: number, hash: number): Word {
  const slot = slotOf(hash);
  if (spellings[slot * ROW] === end - start) {
    let at = start;
    for (let place = slot * ROW + 1; at < end && spellings[place] === LOWER_CODES[codes[at]]; place++) at++;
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
