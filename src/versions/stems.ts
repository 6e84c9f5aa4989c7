import { foldCharacters, UNSPACED } from '../language/fold.js';
import { MASKED_WORDS, STOP_WORDS } from '../language/masks.js';

const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const NO_SUBJECT = new Set([...MASKED_WORDS, ...STOP_WORDS]);
/** Enough to tell words apart, and short enough for "refunds" to meet "refunded". */
const STEM_LENGTH = 5;

/** What a text is about: the starts of its words, without the values. */
export function stemsOf(text: string): Set<string> {
  const words = foldCharacters(text).toLowerCase().match(WORD) ?? [];
  const telling = words.filter((word) => !NO_SUBJECT.has(word) && !/^\p{N}/u.test(word));
  return new Set((telling.length > 0 ? telling : words).map((word) => word.slice(0, STEM_LENGTH)));
}
