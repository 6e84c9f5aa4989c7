import type { Category } from '../language/lexicon.js';
import type { Passage } from '../model/judgement.js';
import { read } from '../terms/reading.js';

/** Whether a text has a word of one of these kinds. */
export function mentions(text: string, ...categories: Category[]): boolean {
  const { line, terms } = read(text);
  return terms.some(({ from }) => categories.some((category) => line.is(from, category)));
}

/** The texts that say what a statement is about: its heading, lead-in and columns. */
export function contextOf({ headings = [], lead, columns }: Passage): string[] {
  return [headings.at(-1), lead, columns?.join(' | ')].filter((text): text is string => !!text);
}
