import { type Character, describeCharacter } from './characters.js';

// The constants of the loops stand in this file, since V8 folds a module's own constants but not imported ones.
const PRIME = 0x01000193;
const OTHER_PRIME = 0x2c9277b5;

/** A table entry holds the folded character in its low 16 bits, and these above. */
const LETTER = 1 << 16;
const DIGIT = 2 << 16;
const SOLITARY = 4 << 16;
const SPACE = 8 << 16;
const QUOTE = 16 << 16;
const PUNCTUATION = 32 << 16;
const INVISIBLE = 64 << 16;
/** It folds to several characters. */
const COMPOUND = 128 << 16;
const IN_WORD = LETTER | DIGIT;

const FLAGS: Record<Character['role'], number> = {
  letter: LETTER,
  digit: DIGIT,
  solitary: SOLITARY,
  space: SPACE,
  quote: QUOTE,
  punctuation: PUNCTUATION,
  invisible: INVISIBLE,
};

/** By code point, filled on first sight. */
const ENTRIES = new Int32Array(0x110000);
const compounds = new Map<number, string>();
/** By byte: the entries of ASCII, and 0 for the rest. */
const BYTE_ENTRIES = Int32Array.from({ length: 256 }, (_, byte) => (byte < 0x80 ? learn(byte) : 0));

function learn(codePoint: number): number {
  const { role, folded } = describeCharacter(codePoint);
  const isCompound = role === 'letter' && folded.length > 1;
  if (isCompound) compounds.set(codePoint, folded);
  ENTRIES[codePoint] = isCompound ? COMPOUND : FLAGS[role] | folded.charCodeAt(folded.length - 1);
  return ENTRIES[codePoint];
}

/** Turns UTF-8 into word hashes in one pass, with no object or string for a word. Each scan replaces the last one's results. */
export class Scanner {
  /** A word's hash. The lowest bit says that it holds a digit. */
  words = new Int32Array(4096);
  count = 0;
  /** A hash of the very characters, with each run of white space as one space. */
  readonly exact = new Int32Array(1);
  /** The number of words before the first quotation mark, or 0. */
  beforeQuote = 0;

  scan(bytes: Uint8Array, start: number, end: number): void {
    if (this.words.length <= end - start) this.words = new Int32Array(2 * (end - start));
    const { words } = this;
    let count = 0;
    let word = 0;
    let seen = 0;
    let exact = 1;
    let afterSpace = -1;
    this.beforeQuote = 0;
    for (let at = start; at < end; ) {
      let code = bytes[at++];
      let entry = BYTE_ENTRIES[code];
      while (entry & IN_WORD && at < end) {
        word = Math.imul(word ^ entry, PRIME);
        exact = Math.imul(exact ^ code, OTHER_PRIME);
        seen |= entry;
        code = bytes[at++];
        entry = BYTE_ENTRIES[code];
      }
      const characterStart = at - 1;
      if (entry === 0) {
        const following = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
        code &= 0x3f >> following;
        for (const stop = at + following; at < stop; at++) code = (code << 6) | (bytes[at] & 0x3f);
        entry = ENTRIES[code] || learn(code);
      }
      if (entry & IN_WORD) {
        word = Math.imul(word ^ entry, PRIME);
        seen |= entry;
      } else if (entry & COMPOUND) {
        word = extend(word, compounds.get(code) as string);
        seen |= LETTER;
      } else if (!(entry & INVISIBLE)) {
        if (seen !== 0) words[count++] = finish(word, seen);
        word = 0;
        seen = 0;
        if (entry & SPACE) {
          const isRepeated = afterSpace === characterStart;
          afterSpace = at;
          if (isRepeated) continue;
          code = 32;
        } else if (entry & SOLITARY) words[count++] = finish(Math.imul(entry, PRIME), 0);
        else if (entry & QUOTE) this.beforeQuote ||= count;
      }
      exact = Math.imul(exact ^ code, OTHER_PRIME);
    }
    if (seen !== 0) words[count++] = finish(word, seen);
    this.count = count;
    this.exact[0] = exact;
  }
}

function extend(word: number, letters: string): number {
  let extended = word;
  for (let at = 0; at < letters.length; at++) extended = Math.imul(extended ^ (LETTER | letters.charCodeAt(at)), PRIME);
  return extended;
}

function finish(word: number, seen: number): number {
  const mixed = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) & ~1) | ((seen & DIGIT) >>> 17);
}
