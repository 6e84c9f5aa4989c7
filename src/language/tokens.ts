import { codesOf } from './char-codes.js';
import { foldCharacters, UNSPACED } from './fold.js';
import { extendHash, type Word, wordIn, wordOf } from './vocabulary.js';

/** An address is a URL, an e-mail address or a hash. */
type TokenType = 'address' | 'digits' | 'flag' | 'word' | 'symbol';

export interface Token {
  type: TokenType;
  /** With its characters folded and its digits in ASCII. */
  text: string;
  /** The same in lower case. */
  word: string;
  /** What is known of `word`. */
  known: Word;
  /** The spaces and punctuation between it and the token before. */
  gap: string;
  /** In the text as it was given. */
  start: number;
  end: number;
}

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻';
const PUNCTUATION = '\\s.,;:!\'"()\\-—―、。・·•¡¿';
const ADDRESS = [
  /(?<![\w.-])(?:[\w-]{1,63}\.){1,5}(?:com|org|net|gov|edu|io|dev|de|fr|uk)\/[!#-;=?-~]*[\w/#=]/,
  /(?:https?:\/\/|ftp:\/\/|www\.)[!#-;=?-~]*[\w/#=]/,
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b/,
]
  .map((pattern) => pattern.source)
  .join('|');
const DIGITS = /\d{4}-\d\d-\d\d(?!\d)|\d\d?-\d\d?-\d{4}(?!\d)|(?:(?<![\w.)\]])\.)?\d+(?:[.,:/]\d+|'\d{3}(?!\d))*/.source;
const FLAG = /(?<![^\s("'[])--?[A-Za-z][\w-]*/.source;
const tokenPattern = (word: string, flags: string): RegExp =>
  new RegExp(`(${ADDRESS})|(${DIGITS})|(${FLAG})|(${word})|[${SUPERSCRIPTS}]+|[<>=!]=|[-=]>|\\+/-|[^${PUNCTUATION}]`, flags);
// Unicode classes take milliseconds to compile and are slower to run, so plain text does without them.
const ASCII_TOKEN = tokenPattern('[A-Za-z_]+', 'g');
const ANY_TOKEN = tokenPattern(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}_])+`, 'gu');
const NOT_ASCII = /[^\0-\x7f]/;
/** Nothing here changes its length when folded. */
const SIMPLE =
  /^[\0-\x7f\u00a0-\u00ac\u00ae-\u024f\u2010-\u2022\u20ac\u3001-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff0f\uff1a-\uff5e]*$/;
const OTHER_DIGIT = /(?![0-9])\p{Nd}/gu;
const DIGIT = /\p{Nd}/u;
const SPACE = 0x20;
/** The bit by which an ASCII letter differs from its capital. */
const LOWER_CASE = 0x20;
const CLOSING_MARKS = new Uint8Array(0x80).map((_, code) => Number('.,;:)'.includes(String.fromCharCode(code))));

export function tokenize(original: string): Token[] {
  const isAscii = !NOT_ASCII.test(original);
  const { text, offsets } = isAscii || SIMPLE.test(original) ? { text: foldCharacters(original) } : foldWithOffsets(original);
  const pattern = isAscii ? ASCII_TOKEN : ANY_TOKEN;
  const tokens: Token[] = [];
  const codes = codesOf(text);
  for (let position = 0; ; ) {
    const token = plainWordAfter(text, codes, position) ?? tokenAfter(text, pattern, position);
    if (!token) return tokens;
    tokens.push(token);
    position = token.end;
    if (!offsets) continue;
    token.start = offsets[token.start];
    token.end = offsets[token.end];
  }
}

function tokenAfter(text: string, pattern: RegExp, position: number): Token | undefined {
  pattern.lastIndex = position;
  const match = pattern.exec(text);
  if (!match) return undefined;
  const known = wordOf(match[0].toLowerCase());
  const gap = text.slice(position, match.index);
  return { type: typeOf(match), text: match[0], word: known.text, known, gap, start: match.index, end: pattern.lastIndex };
}

/** Most tokens are ASCII letters between spaces, with at most a mark before each space. Those are no part of an address or a flag. */
function plainWordAfter(text: string, codes: Uint16Array, position: number): Token | undefined {
  const start = position === 0 ? 0 : pastMark(codes, position) + 1;
  if (start > 0 && codes[start - 1] !== SPACE) return undefined;
  let end = start;
  let hash = 0;
  let isLowerCase = true;
  for (; isAsciiLetter(codes[end]); end++) {
    hash = extendHash(hash, codes[end] | LOWER_CASE);
    isLowerCase &&= (codes[end] & LOWER_CASE) !== 0;
  }
  const next = pastMark(codes, end);
  if (end === start || (codes[next] !== SPACE && next < text.length)) return undefined;
  const known = wordIn(text, codes, start, end, hash);
  const gap = start === position + 1 ? ' ' : text.slice(position, start);
  return { type: 'word', text: isLowerCase ? known.text : text.slice(start, end), word: known.text, known, gap, start, end };
}

const pastMark = (codes: Uint16Array, at: number): number => (codes[at] < 0x80 ? at + CLOSING_MARKS[codes[at]] : at);
const isAsciiLetter = (code: number): boolean => (code | LOWER_CASE) >= 0x61 && (code | LOWER_CASE) <= 0x7a;

/** The same token, read as another word. */
export function respell(token: Token, word: string, changes: Partial<Token>): Token {
  return { ...token, word, known: wordOf(word), ...changes };
}

function typeOf([, address, digits, flag, word]: RegExpExecArray): TokenType {
  if (word) return 'word';
  if (digits) return 'digits';
  if (flag) return 'flag';
  return address ? 'address' : 'symbol';
}

/** `offsets` leads from each place in the folded text back to the original. */
function foldWithOffsets(original: string): { text: string; offsets?: number[] } {
  let text = '';
  const offsets: number[] = [];
  for (const { 0: character, index } of original.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    text +=
      character.length === 1 && character < '\x80' ? character : foldCharacters(character).replace(OTHER_DIGIT, toAsciiDigit);
    while (offsets.length < text.length) offsets.push(index);
  }
  offsets.push(original.length);
  return { text, offsets };
}

/** Unicode keeps each script's digits in a row, from zero to nine. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
