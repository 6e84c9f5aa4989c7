import { foldCharacters, UNSPACED } from '../language/fold.js';
import { MASKED_WORDS, STOP_WORDS } from '../language/masks.js';
import type { Entry } from './baseline-file.js';

const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const NO_SUBJECT = new Set([...MASKED_WORDS, ...STOP_WORDS]);
/** Enough to tell words apart, and short enough for "refunds" to meet "refunded". */
const STEM_LENGTH = 5;

/** What a conflict is about: the stems of its words, without the values. */
export function subjectOf(entry: Entry): Set<string> {
  return stemsOf(entry.sides.map((side) => `${side.context ?? ''} ${side.text}`).join(' '));
}

export function stemsOf(text: string): Set<string> {
  const words = foldCharacters(text).toLowerCase().match(WORD) ?? [];
  const telling = words.filter((word) => !NO_SUBJECT.has(word) && !/^\p{N}/u.test(word));
  return new Set((telling.length > 0 ? telling : words).map((word) => word.slice(0, STEM_LENGTH)));
}

/** Dice's coefficient, from 0 to 1. */
export function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((stem) => b.has(stem)).length;
  return (2 * shared) / (a.size + b.size);
}
