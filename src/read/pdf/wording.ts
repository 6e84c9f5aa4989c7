import { type Placed, widthOf } from './geometry.js';

/** A character of the scripts that put no spaces between words, or of their punctuation. */
export const UNSPACED = '[\\p{sc=Han}\\u3000-\\u30ff\\uff00-\\uffef]';
export const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
export const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u');

const BULLETS = '•◦▪▫■□●○‣⁃∙·◆◇❖➢➤►▶→・⮚➔⬥⬧⧫◼⚫\\u{1f780}-\\u{1f8ff}\\ue000-\\uf8ff';
export const BULLET = new RegExp(`^(?:[${BULLETS}] ?|[-–—*] )(?=\\S)`, 'u');
export const LONE_BULLET = new RegExp(`^[${BULLETS}]$`, 'u');
/** In front of an item it says yes or no, so unlike a bullet it stays. */
export const LEADING_SIGN = /^[✓✔☑☒✅✗✘❌☐]\ufe0f? (?=\S)/;
const COUNTER = '(?:\\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})';
export const ORDINAL = new RegExp(`^(\\(?${COUNTER}\\)|${COUNTER}\\.)(?: |(?=${UNSPACED}))(?=\\S)`, 'u');
/** "3 Priming", "3.2.1. Priming", "A.2 Priming", but not "3 bar". */
export const SECTION_NUMBER = /^((?:\d{1,2}|[A-Z]\d{0,2}(?=\.\d))(?:\.\d{1,3})*)\.? (?=[\p{Lu}\p{Lo}])/u;
/** What stands alone in front of a list item, a clause or a reference. */
export const LONE_LABEL = new RegExp(
  `^(?:[-–—*o${BULLETS}]|\\(?${COUNTER}[.)]|[A-Z]?\\d{1,3}(?:\\.\\d{1,3})*\\.?|\\[\\w+\\])$`,
  'u',
);

export const CAPTION =
  /^(?:[Ff]ig(?:ure|\.)?|FIGURE|Table|TABLE|Tabelle|Abbildung|Listing|[図图表]) ?\d[\d.-]{0,6}(?::| [-–—\p{Lu}\p{Lo}]|$)/u;

export const endsUnspaced = (text: string): boolean => ENDS_UNSPACED.test(text.slice(-2));

export const endsSentence = (text: string): boolean => /[.!?:。！？：]["'”’»)\]」）]{0,2}$/.test(text.slice(-3));

export const startsLowerCase = (text: string): boolean => /^[("'“‘]?\p{Ll}/u.test(text) && !ORDINAL.test(text);

export function countWords(text: string): number {
  return HAS_UNSPACED.test(text) ? Math.ceil(text.length / 2) : text.split(' ').length;
}

/** The words alone show that a sentence runs on from one line to the next. */
export function runsOn(above: Placed, below: Placed): boolean {
  if (endsSentence(above.text)) return false;
  if (endsUnspaced(above.text)) return above.text.length >= 12 && STARTS_UNSPACED.test(below.text);
  return startsLowerCase(below.text) && countWords(above.text) >= 3;
}

/** The first word of `below` would have fitted behind `above`, so the author ended that line. */
export function leavesRoom(above: Placed, below: Placed, margin: number): boolean {
  const letters = STARTS_UNSPACED.test(below.text) ? 2 : `${below.text} `.indexOf(' ');
  const wordWidth = (1.2 * letters * widthOf(below)) / below.text.length;
  return margin - above.right > wordWidth + 0.6 * below.size;
}
