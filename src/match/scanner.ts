import { CHARACTERS, COMPOUND, classify, compounds, DIGIT, INVISIBLE, LETTER, QUOTE, SOLITARY, SPACE } from './characters.js';

const PRIME = 0x01000193;
const OTHER_PRIME = 0x2c9277b5;

/** Turns text into word hashes in one pass, with no object or string for a word. Each scan replaces the last one's results. */
export class Scanner {
  /** A word's hash. The lowest bit says that it holds a digit. */
  words = new Int32Array(4096);
  count = 0;
  /** Two hashes of the very characters, with runs of white space as one space. */
  exactHigh = 0;
  exactLow = 0;
  /** The number of words before the first quotation mark, or 0. */
  beforeQuote = 0;

  scan(text: string, start: number, end: number): void {
    if (this.words.length < end - start + 1) this.words = new Int32Array(2 * (end - start));
    const { words } = this;
    let count = 0;
    let word = 0;
    let seen = 0;
    let high = 1;
    let low = 1;
    let previous = 0;
    this.beforeQuote = 0;
    for (let at = start; at < end; at++) {
      let code = text.charCodeAt(at);
      const entry = CHARACTERS[code] || classify(code);
      if (entry & (LETTER | DIGIT)) {
        word = Math.imul(word ^ (entry & 0xffff), PRIME);
        seen |= entry;
      } else if (entry & COMPOUND) {
        word = extend(word, compounds.get(code) as string);
        seen |= LETTER;
      } else if (!(entry & INVISIBLE)) {
        if (seen !== 0) words[count++] = finish(word, seen);
        word = 0;
        seen = 0;
        if (entry & SPACE) {
          if (previous === 32) continue;
          code = 32;
        } else if (entry & SOLITARY) words[count++] = finish(Math.imul(entry & 0xffff, PRIME), 0);
        else if (entry & QUOTE) this.beforeQuote ||= count;
      }
      previous = code;
      high = Math.imul(high ^ code, PRIME);
      low = (Math.imul(low, OTHER_PRIME) + code) | 0;
    }
    if (seen !== 0) words[count++] = finish(word, seen);
    this.count = count;
    this.exactHigh = high;
    this.exactLow = low;
  }
}

function extend(word: number, letters: string): number {
  let extended = word;
  for (let at = 0; at < letters.length; at++) extended = Math.imul(extended ^ letters.charCodeAt(at), PRIME);
  return extended;
}

function finish(word: number, seen: number): number {
  const mixed = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) & ~1) | (seen & DIGIT ? 1 : 0);
}
