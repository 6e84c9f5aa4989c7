import type { Span } from '../model/blocks.js';

/** A stretch of a statement: changed words, or the words between them. */
export interface Piece {
  text: string;
  changed: boolean;
}

export function toPieces(text: string, spans: Span[]): Piece[] {
  const pieces: Piece[] = [];
  let position = 0;
  for (const [from, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const start = Math.max(from, position);
    if (end <= start) continue;
    pieces.push({ text: text.slice(position, start), changed: false }, { text: text.slice(start, end), changed: true });
    position = end;
  }
  pieces.push({ text: text.slice(position), changed: false });
  return pieces.filter((piece) => piece.text !== '');
}

/** The longest part of a word that a cut gives up in order to fall on a space. */
const WORD_LENGTH = 16;
const SHORTEST_CONTEXT = 24;

/** At most `length` characters from the start, ending with a whole word where there are spaces. */
function head(text: string, length: number): string {
  const kept = text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
  const space = kept.lastIndexOf(' ');
  return space > 0 && kept.length - space <= WORD_LENGTH ? kept.slice(0, space) : kept;
}

function tail(text: string, length: number): string {
  const kept = text.slice(-length).replace(/^[\udc00-\udfff]/, '');
  const space = kept.indexOf(' ');
  return space >= 0 && space < WORD_LENGTH ? kept.slice(space + 1) : kept;
}

export function startOf(text: string, length: number): string {
  return text.length <= length ? text : `${head(text, length)}…`;
}

export function endOf(text: string, length: number): string {
  return text.length <= length ? text : `…${tail(text, length)}`;
}

/** Cuts a long statement down to about `length` characters. Every change stays, with some words on either side. */
export function excerpt(pieces: Piece[], length: number): Piece[] {
  if (pieces.reduce((sum, piece) => sum + piece.text.length, 0) <= length) return pieces;
  const context = contextLength(pieces, length);
  return pieces.map(({ text, changed }, index) => {
    if (changed) return { text: withoutMiddle(text, Math.ceil(length / 2)), changed };
    if (index === pieces.length - 1) return { text: startOf(text, context), changed };
    return { text: index === 0 ? endOf(text, context) : withoutMiddle(text, context), changed };
  });
}

interface MarkedText {
  text: string;
  spans: Span[];
}

/** A side that lacks the changed words, such as the one without the "not", is cut around where they would stand. */
export function sideExcerpt(side: MarkedText, sides: MarkedText[], length: number): Piece[] {
  const marked = sides.find((other) => other.spans.length > 0);
  if (side.spans.length > 0 || !marked || side.text.length <= length) return excerpt(toPieces(side.text, side.spans), length);
  const gap = placeOfGap(side.text, marked);
  const around = [side.text.slice(0, gap), '', side.text.slice(gap)].map((text, index) => ({ text, changed: index === 1 }));
  return excerpt(around, length).filter((piece) => !piece.changed);
}

/** After the words that lead up to the other side's change, or else as far into the text as that change is. */
function placeOfGap(text: string, { text: other, spans: [[start]] }: MarkedText): number {
  const guess = Math.floor((start / other.length) * text.length);
  const leadUp = other.slice(Math.max(start - SHORTEST_CONTEXT, 0), start);
  const found = text.lastIndexOf(leadUp, Math.max(guess, start));
  return found < 0 ? text.lastIndexOf(' ', guess) + 1 : found + leadUp.length;
}

function withoutMiddle(text: string, kept: number): string {
  return text.length <= 2 * kept + WORD_LENGTH ? text : `${head(text, kept)} … ${tail(text, kept)}`;
}

/** How much may stay beside each change. What a short stretch leaves unused goes to the longer ones. */
function contextLength(pieces: Piece[], length: number): number {
  let room = length;
  const needs: number[] = [];
  for (const [index, { text, changed }] of pieces.entries()) {
    if (changed) room -= text.length;
    else if (index === 0 || index === pieces.length - 1) needs.push(text.length);
    else needs.push(text.length / 2, text.length / 2);
  }
  for (const [index, need] of needs.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (needs.length - index));
    if (need > share) return Math.max(share, SHORTEST_CONTEXT);
    room -= need;
  }
  return length;
}
