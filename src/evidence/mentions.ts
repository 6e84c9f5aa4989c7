import type { Category } from '../language/lexicon.js';
import type { Passage } from '../model/judgement.js';
import { type Reading, read } from '../terms/reading.js';
import { rememberRecent } from '../text/recent.js';

/** In characters. */
const CACHE_SIZE = 100_000;

/** Whether a text has a word of this kind. */
export function mentions({ line, terms }: Reading, category: Category): boolean {
  return terms.some(({ from }) => line.is(from, category));
}

/** The kinds of word in a title, heading or lead-in, which many statements share. */
export const mentionedIn = rememberRecent(CACHE_SIZE, (text): Category[] => {
  const { line, terms } = read(text);
  const found: Category[] = [];
  for (const { from } of terms) {
    for (const phrase of line.entry(from).phrases)
      if (!found.includes(phrase.category) && line.holds(from, phrase)) found.push(phrase.category);
  }
  return found;
});

/** Whether its heading, lead-in or columns have a word of this kind. */
export function standsUnder({ headings, lead, columns }: Passage, category: Category): boolean {
  return [headings?.at(-1), lead, columns?.join(' | ')].some((text) => text && mentionedIn(text).includes(category));
}
