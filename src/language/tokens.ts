import { foldCharacters, UNSPACED } from './fold.js';

/** An address is a URL, an e-mail address or a hash. */
type TokenType = 'address' | 'digits' | 'flag' | 'word' | 'symbol';

export interface Token {
  type: TokenType;
  /** With its characters folded and its digits in ASCII. */
  text: string;
  /** The same in lower case. */
  word: string;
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

export function tokenize(original: string): Token[] {
  const isAscii = !NOT_ASCII.test(original);
  const { text, offsets } = isAscii || SIMPLE.test(original) ? { text: foldCharacters(original) } : foldWithOffsets(original);
  const pattern = isAscii ? ASCII_TOKEN : ANY_TOKEN;
  const tokens: Token[] = [];
  let position = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = pattern.lastIndex;
    tokens.push({
      type: typeOf(match),
      text: match[0],
      word: match[0].toLowerCase(),
      gap: text.slice(position, match.index),
      start: offsets ? offsets[match.index] : match.index,
      end: offsets ? offsets[end] : end,
    });
    position = end;
  }
  return tokens;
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
