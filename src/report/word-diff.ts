import { diff } from 'fast-myers-diff';
import type { Span } from '../model/blocks.js';
import { type Piece, toPieces } from './marked-text.js';

/** The diff is quadratic where two texts have little in common. Words after these go unmarked. */
const WORDS_COMPARED = 400;
const WORD = /[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+/g;

/** Two texts with the words marked in which they differ, for pairs that have no verdict to say which words matter. */
export function wordDiff(a: string, b: string): [Piece[], Piece[]] {
  const [wordsA, wordsB] = [a, b].map((text) => [...text.matchAll(WORD)].slice(0, WORDS_COMPARED));
  const edits = [...diff(wordsA.map(String), wordsB.map(String))];
  const spansA = edits.flatMap(([from, to]) => spanOf(wordsA, from, to));
  const spansB = edits.flatMap(([, , from, to]) => spanOf(wordsB, from, to));
  return [toPieces(a, spansA), toPieces(b, spansB)];
}

function spanOf(words: RegExpExecArray[], from: number, to: number): Span[] {
  return from < to ? [[words[from].index, words[to - 1].index + words[to - 1][0].length]] : [];
}
