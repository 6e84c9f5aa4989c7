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

/** As `flat`, which is ten times as slow. */
export function both<T>(pair: Pair<T[]>): T[] {
  return pair[0].concat(pair[1]);
}

export function termOf(role: Role, from: number, next: number, key: string, form: string): Term {
  return { role, key, form, meaning: '', value: undefined, weight: 0, from, next, index: 0, clause: 0 };
}

export function wordTerm(line: Line, from: number, next = from + 1): Term {
  const { type, text, word } = line.at(from);
  if (type === 'symbol') return termOf('symbol', from, next, text, text);
  if (type === 'flag') return { ...termOf('word', from, next, text, text), weight: 1 };
  if (next > from + 1) {
    const words = line.text(from, next).toLowerCase();
    return { ...termOf('word', from, next, words, words), weight: 1 };
  }
  const { stem, spelling, isStop } = line.entry(from);
  const term = termOf('word', from, next, stem, spelling);
  if (!isStop) term.weight = word < '\u0e00' ? 1 : weightInScript(word);
  return term;
}

/** A Chinese or Japanese character is about half a word, and Thai, Lao or Khmer runs many words together. */
function weightInScript(word: string): number {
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
  return terms.reduce((sum, term) => sum + term.weight, 0);
}
