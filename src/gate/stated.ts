import { read } from '../terms/reading.js';
import { valueKey } from '../terms/value-key.js';

/** What a text states, apart from its wording: the parts of its `valueKey`, each in order. */
export interface Stated {
  key: string;
  values: string[];
  bounds: string[];
  obligations: string[];
  /** Negations and negative words, such as "disabled". */
  negatives: number;
}

export function statedBy(text: string): Stated {
  const key = valueKey({ text });
  const parts = key.split(';');
  const [bounds, obligations, negatives] = parts.splice(-3);
  const listed = (list: string): string[] => list.split(',').filter(Boolean);
  return {
    key,
    values: listed(parts.join(';')),
    bounds: listed(bounds),
    obligations: listed(obligations),
    negatives: Math.max(0, Number(negatives)),
  };
}

/** Only words such as "not" and "never", and not the "no" of "no more than". */
export function countNegations(text: string): number {
  const { terms } = read(text);
  return terms.filter(({ role }, at) => role === 'negation' && terms[at + 1]?.role !== 'bound').length;
}

/** Each has something that the other lacks. What was only added, dropped or moved contradicts nothing. */
export function areSwapped(a: string[], b: string[]): boolean {
  const count = (items: string[], item: string): number => items.filter((other) => other === item).length;
  const hasOwn = (own: string[], other: string[]): boolean => own.some((item) => count(own, item) > count(other, item));
  return hasOwn(a, b) && hasOwn(b, a);
}
