import { MASKED_WORDS } from '../language/masks.js';
import type { Span } from '../model/blocks.js';
import type { Circumstances, Judgement, Passage } from '../model/judgement.js';
import { areDuplicates } from './identity.js';

const MASKED = new Set(MASKED_WORDS);
const isValue = (word: string): boolean => MASKED.has(word) || /\d/.test(word);
const wordsOf = (text: string): RegExpExecArray[] => [...text.toLowerCase().matchAll(/[\p{L}\p{N}]+/gu)];

export function judge(a: Passage, b: Passage, _circumstances: Circumstances): Judgement {
  if (areDuplicates(a, b)) return { verdict: 'duplicate', why: 'The texts are equal.', similarity: 1, changed: [[], []] };
  const sides = [wordsOf(a.text), wordsOf(b.text)];
  const own = sides.map((words, side) => words.filter(([word]) => !sides[1 - side].some(([other]) => other === word)));
  const changed = own.map((words) => words.map((word): Span => [word.index, word.index + word[0].length])) as [Span[], Span[]];
  const similarity = 1 - own.flat().length / (sides.flat().length || 1);
  if (own.flat().length > 0 && own.flat().every(([word]) => isValue(word))) {
    return { verdict: 'conflict', kinds: ['number'], why: 'A value differs.', similarity, changed };
  }
  return { verdict: 'reworded', why: 'The words differ.', similarity, changed };
}

export function valueKey(passage: Passage): string {
  return wordsOf(passage.text)
    .map(([word]) => word)
    .filter(isValue)
    .join(' ');
}
