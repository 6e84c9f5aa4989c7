import { type Piece, type Run, stretches, widthOf } from './geometry.js';

/** In font sizes. */
const WIDEST_SPACE = 3.5;
const MOST_WORDS = 12;

/** The words of a justified line stand at equal distances, however wide. Cells don't, unless they are equally long. */
export function evenlySpacedWords(row: Run[]): Set<Run> {
  const words = row.slice(1).map((run, index) => ({ run, left: row[index], gap: run.x - row[index].right }));
  const evenlySpaced = stretches(words, (a, b) => Math.abs(a.gap - b.gap) < 0.02 * b.run.size).filter(
    (even) =>
      even.length >= 3 &&
      even[0].gap < WIDEST_SPACE * even[0].run.size &&
      even.some(({ run, left }) => Math.abs(widthOf(run) - widthOf(left)) > 0.5 * run.size) &&
      even.slice(1).every(({ left }) => !left.text.includes(' ')),
  );
  return new Set(evenlySpaced.flat().map(({ run }) => run));
}

/**
 * Two or three words are too few to be evenly spaced, but start and end exactly where the line drawn before them does.
 * Gives each line's pieces. Call it on both directions of the drawing order.
 */
export function flushLines(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (let index = 0; index < pieces.length; ) {
    const following = pieces.slice(index, index + MOST_WORDS);
    const length = Math.max(lines.length > 0 ? flushLength(lines[lines.length - 1], following) : 1, openingLength(following));
    lines.push(pieces.slice(index, index + length).sort((a, b) => a.x - b.x));
    index += length;
  }
  return lines;
}

/** The first line of a justified cell has no line before it, but its sentence goes on in a line that ends flush with it. */
function openingLength(following: Piece[]): number {
  const [first] = following;
  const length = following.findIndex((piece) => piece.y !== first.y);
  if (length < 2) return 1;
  const [words, below] = [following.slice(0, length), following[length]];
  const isBelow = Math.abs(below.x - first.x) < 0.5 && below.y > first.y && below.y - first.y < 1.6 * first.size;
  const isFlush = following.some((piece) => piece.y === below.y && Math.abs(piece.right - words[length - 1].right) < 0.1);
  const areWords = [...words.slice(1), below].every(
    (word, index) => /^\p{Ll}/u.test(word.text) && word.x - words[index].right < WIDEST_SPACE * word.size,
  );
  return isBelow && isFlush && areWords && words.every((word) => !word.text.includes(' ')) ? length : 1;
}

function flushLength(neighbour: Piece[], following: Piece[]): number {
  const [{ x, y, size, font }, { right }] = [neighbour[0], neighbour[neighbour.length - 1]];
  const [first] = following;
  if (first.y === y || Math.abs(first.y - y) > 2.2 * size) return 1;
  const isWord = (piece: Piece): boolean => piece.y === first.y && piece.font === font && piece.text.split(' ').length <= 2;
  const isFlush = (a: Piece, b: Piece): boolean => Math.abs(a.x - x) < 0.5 && Math.abs(b.right - right) < 0.3 * size;
  const last = following.findIndex((piece) => !isWord(piece) || isFlush(first, piece) || isFlush(piece, first));
  const words = following.slice(0, last + 1);
  return last > 0 && isWord(following[last]) && words.some((word) => /^\p{Ll}/u.test(word.text)) ? words.length : 1;
}
