import { WORD, wordsOf } from '../language/wording.js';
import type { Span } from '../model/blocks.js';

/** The words of a text that another lacks. It is far quicker than a diff, which matters for a template's fillings. */
export function differingWords(text: string, other: string): Span[] {
  const known = new Set(wordsOf(other));
  const spans: Span[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!known.has(word.toLowerCase())) spans.push([index, index + word.length]);
  }
  return spans;
}
