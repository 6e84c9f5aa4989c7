import { diff } from 'fast-myers-diff';
import type { Span } from '../model/blocks.js';
import { type Piece, toPieces } from './marked-text.js';

/** The diff is quadratic where two texts have little in common. Words after these go unmarked. */
const WORDS_COMPARED = 400;
const WORD = /[\u2e80-\u9fff]|(?:(?![\u2e80-\u9fff])[\p{L}\p{M}\p{N}])+/gu;

/** Two texts with the words marked in which they differ, case aside. For pairs with no verdict to say which words matter. */
export function wordDiff(a: string, b: string): [Piece[], Piece[]] {
  const [wordsA, wordsB] = [a, b].map((text) => [...text.matchAll(WORD)].slice(0, WORDS_COMPARED));
  const lowerCase = ([word]: RegExpExecArray): string => word.toLowerCase();
  const edits = [...diff(wordsA.map(lowerCase), wordsB.map(lowerCase))];
  const spansA = edits.flatMap(([from, to]) => spanOf(wordsA, from, to));
  const spansB = edits.flatMap(([, , from, to]) => spanOf(wordsB, from, to));
  return [toPieces(a, spansA), toPieces(b, spansB)];
}

function spanOf(words: RegExpExecArray[], from: number, to: number): Span[] {
  return from < to ? [[words[from].index, words[to - 1].index + words[to - 1][0].length]] : [];
}
