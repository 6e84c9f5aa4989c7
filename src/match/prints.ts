/** Fingerprints are rows of 32-bit words in one typed array. These are the columns. */

export const BANDS = 8;
export const SIGNATURE_WORDS = 4;

export const STATEMENT = {
  /** Two words: the very characters, but for the kind and amount of white space. */
  exact: 0,
  /** The words in order, without values and polarity. */
  frame: 2,
  /** Keys of which similar statements are likely to share one; 0 for none. */
  bands: 3,
  /** One bit of 128 for each content word, from which the share of common words is estimated. */
  signature: 3 + BANDS,
  /** Counted within its part until the corpus is put together. */
  chunk: 3 + BANDS + SIGNATURE_WORDS,
  /** In characters, or 0 for a heading, with HOLDS_NUMBER. */
  length: 4 + BANDS + SIGNATURE_WORDS,
  width: 5 + BANDS + SIGNATURE_WORDS,
} as const;

export const HOLDS_NUMBER = 1 << 30;

export const CHUNK = {
  /** Two words: xxhash of the text. */
  exact: 0,
  /** Two words: its words without case, accents or order. Duplicates share it, and so do a few texts that aren't. */
  words: 2,
  start: 4,
  length: 5,
  width: 6,
} as const;

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Spreads every bit of a word over all the others (the finaliser of MurmurHash3). */
export function mix(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
