import { type Token, tokenize } from '../language/tokens.js';

/** About as many words as a small model reads. It embeds a longer text as if it ended there. */
const WINDOW_WORDS = 200;
/** An opening of this many words in common outweighs what follows, and fills the window of some models. */
const LONG_OPENING = 40;
/** The share of a sentence's word pairs that the other text must hold. */
const LEAST_SHARED = 0.7;
const LONGEST_SENTENCE = 40;

/** Whether `text` says something that `other` lacks, in a part that their cosine may not reflect. */
export function hasUnseenEnding(text: string, other: string): boolean {
  if (text.length < LONG_OPENING) return false;
  const [own, others] = [tokenize(text), tokenize(other)];
  const opening = own.findIndex((token, index) => token.word !== others[index]?.word);
  if (opening < 0) return false;
  const seen = opening >= LONG_OPENING ? Math.min(opening, WINDOW_WORDS) : WINDOW_WORDS;
  if (own.length <= seen) return false;

  const known = new Set(others.map((_, index) => pairAt(others, index)));
  let [start, shared] = [0, 0];
  for (let index = 0; index < own.length; index++) {
    if (known.has(pairAt(own, index))) shared++;
    const next = index + 1;
    if (next < own.length && next - start < LONGEST_SENTENCE && !/[.!。\n]/.test(own[next].gap)) continue;
    if (next > seen && shared < (next - start) * LEAST_SHARED) return true;
    [start, shared] = [next, 0];
  }
  return false;
}

function pairAt(tokens: Token[], index: number): string {
  return `${tokens[index - 1]?.word ?? ''} ${tokens[index].word}`;
}
