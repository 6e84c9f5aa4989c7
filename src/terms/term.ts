import { codeAt } from '../language/char-codes.js';
import type { Line } from '../language/line.js';
import type { Value } from '../language/value.js';

/** A model is a product's number. Like a label or a stamp, it may change without changing what is said. */
export type Role = 'word' | 'symbol' | 'value' | 'label' | 'model' | 'stamp' | 'negation' | 'echo' | 'obligation' | 'bound';

/** A word, or a run of words with one meaning: "forty-five days", "at least", "§ 3 Absatz 1 und 2". */
export interface Term {
  role: Role;
  /** What it means. Terms with equal keys are aligned: "must" and "shall", or any two labels. */
  key: string;
  /** Terms with equal forms are on the allow-list, and may be collapsed: "thirty" and "30". */
  form: string;
  /** An obligation's level or a bound's relation. */
  meaning: string;
  value: Value | undefined;
  /** How much it says about the subject: 1 for most words, and 0 for a function word or a value. */
  weight: number;
  /** Token indexes. */
  from: number;
  next: number;
  /** Its place among the terms, and the number of its clause. */
  index: number;
  clause: number;
}

export type Pair<T> = [T, T];
export const SIDES = [0, 1] as const;

/** By index, since destructuring makes an iterator, and this runs millions of times. */
export function mapPair<T, R>(pair: Pair<T>, map: (item: T, side: 0 | 1) => R): Pair<R> {
  return [map(pair[0], 0), map(pair[1], 1)];
}

/** Whether an item of either list passes the test. */
export function inEither<T>(pair: Pair<T[]>, test: (item: T) => unknown): boolean {
  return pair[0].some(test) || pair[1].some(test);
}

/** How many of the two lists have an item that passes the test. */
export function countSides<T>(pair: Pair<T[]>, test: (item: T, side: 0 | 1) => unknown): number {
  let count = 0;
  for (const side of SIDES) {
    const items = pair[side];
    let at = 0;
    while (at < items.length && !test(items[at], side)) at++;
    if (at < items.length) count++;
  }
  return count;
}

/** As `flat`, which is ten times as slow. */
export function both<T>(pair: Pair<T[]>): T[] {
  return pair[0].concat(pair[1]);
}

export function termOf(role: Role, from: number, next: number, key: string, form: string, weight = 0): Term {
  return { role, key, form, meaning: '', value: undefined, weight, from, next, index: 0, clause: 0 };
}

export function wordTerm(line: Line, from: number, next = from + 1): Term {
  const { type, text, word } = line.at(from);
  if (type === 'symbol') return termOf('symbol', from, next, text, text);
  if (type === 'flag' || next > from + 1) {
    const words = type === 'flag' ? text : line.text(from, next).toLowerCase();
    return termOf('word', from, next, words, words, 1);
  }
  const { stem, spelling, isStop } = line.entry(from);
  return termOf('word', from, next, stem, spelling, isStop ? 0 : weightOfWord(word));
}

/** A Chinese or Japanese character is about half a word, and Thai, Lao or Khmer runs many words together. */
function weightOfWord(word: string): number {
  if (word === '' || codeAt(word, 0) < 0x0e00) return 1;
  if (word.length === 1) return 0.5;
  return /^[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/.test(word) ? Math.ceil(word.length / 5) : 1;
}

export function referenceTerm(role: 'label' | 'model' | 'stamp', line: Line, from: number, next: number): Term {
  return termOf(role, from, next, `#${role}`, line.text(from, next).toLowerCase());
}

/** Its key and form are set once its neighbours are known. */
export function valueTerm(value: Value): Term {
  const term = termOf('value', value.from, value.next, '', '');
  term.value = value;
  return term;
}

export function isReference({ role }: Term): boolean {
  return role === 'label' || role === 'model' || role === 'stamp';
}

export function isPolar({ role }: Term): boolean {
  return role === 'negation' || role === 'echo' || role === 'obligation' || role === 'bound';
}

export function weightOf(terms: Term[]): number {
  let sum = 0;
  for (const { weight } of terms) sum += weight;
  return sum;
}
