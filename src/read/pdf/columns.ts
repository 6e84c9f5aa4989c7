import { greatest, groupBy, type Line, least, type Piece, shareOf, stretches } from './geometry.js';
import { toLines } from './lines.js';
import { areMarkedLists, twoColumnLists } from './list-columns.js';
import { countWords, endsSentence, runsOn } from './wording.js';

/** In font sizes. */
const NARROWEST_COLUMN = 9;
const MOST_GUTTERS_TRIED = 8;
const DEEPEST_SPLIT = 8;
/** In each column of a list. */
const FEWEST_ITEMS = 2;

interface ColumnStart {
  x: number;
  /** Otherwise it can only start a column of a list. */
  isWordy: boolean;
}

/** Cuts a page into the stretches that are read from top to bottom, in reading order. Tables stay whole. */
export function splitColumns(lines: Line[], depth = 0): Line[][] {
  if (lines.length === 0) return [];
  const splits = depth < DEEPEST_SPLIT ? possibleColumnStarts(lines).flatMap((start) => splitsAt(lines, start)) : [];
  const [tallest] = splits.sort((a, b) => b.end - b.start - (a.end - a.start));
  if (!tallest) return [lines];
  const [above, left, right, below] = tallest.parts.map(toLines);
  const regions = [[...lines.slice(0, tallest.start), ...above], left, right, [...below, ...lines.slice(tallest.end)]];
  return regions.flatMap((region) => splitColumns(region, depth + 1));
}

function splitsAt(lines: Line[], { x, isWordy }: ColumnStart): { start: number; end: number; parts: Piece[][] }[] {
  const isClear = (line: Line): boolean => !line.pieces.some((piece) => crosses(piece, x));
  let end = 0;
  return stretches(lines, (above, below) => isClear(above) && isClear(below)).flatMap((span) => {
    end += span.length;
    const start = end - span.length;
    if (span.length < 2) return [];
    const parts = isWordy ? splitAt(span, x) : undefined;
    if (parts) return [{ start, end, parts }];
    const lists = twoColumnLists(span, (piece) => isLeftOf(piece, x));
    return lists.map((list) => ({ start: start + list.start, end: start + list.end, parts: [[], ...list.sides, []] }));
  });
}

function possibleColumnStarts(lines: Line[]): ColumnStart[] {
  const margin = least(lines, (line) => line.x);
  const inner = lines.flatMap((line) => line.pieces).filter((piece) => piece.x - margin > NARROWEST_COLUMN * piece.size);
  return [...groupBy(inner, (piece) => Math.round(piece.x / 2)).values()]
    .map((aligned) => ({ aligned, isWordy: aligned.some((piece) => countWords(piece.text) >= 3) }))
    .filter(({ aligned, isWordy }) => isWordy || aligned.length >= FEWEST_ITEMS)
    .sort((a, b) => Number(b.isWordy) - Number(a.isWordy) || b.aligned.length - a.aligned.length)
    .slice(0, MOST_GUTTERS_TRIED)
    .map(({ aligned, isWordy }) => ({ x: least(aligned, (piece) => piece.x), isWordy }))
    .sort((a, b) => a.x - b.x);
}

const isLeftOf = (piece: Piece, x: number): boolean => piece.right < x - 0.4 * piece.size;

/** A bullet or a section number may hang out to the left of its column. */
const crosses = (piece: Piece, x: number): boolean => !isLeftOf(piece, x) && piece.x < x - 2.5 * piece.size;

/** What stands above, left, right and below, where `x` starts a column of text. */
function splitAt(span: Line[], x: number): Piece[][] | undefined {
  const pieces = span.flatMap((line) => line.pieces).sort((a, b) => a.order - b.order);
  const visits = stretches(pieces, (a, b) => isLeftOf(a, x) === isLeftOf(b, x));
  if (visits.length < 2) return undefined;
  const sides = [pieces.filter((piece) => isLeftOf(piece, x)), pieces.filter((piece) => !isLeftOf(piece, x))];
  if (visits.length <= 4) {
    const parts = withoutSurroundings(sides[0], sides[1]);
    const [left, right] = [toLines(parts[1]), toLines(parts[2])];
    return areColumns(left, right) || areMarkedLists(left, right) ? parts : undefined;
  }
  // A table is drawn cell by cell. Columns that are drawn line by line across the page must prove to be prose.
  const [left, right] = sides.map(toLines);
  const isLineByLine = visits.length >= 1.2 * Math.min(left.length, right.length);
  return isLineByLine && isProse(left) && isProse(right) ? [[], sides[0], sides[1], []] : undefined;
}

/** Short lines above or below the columns cross no gutter. The order of drawing tells them from the columns' own. */
function withoutSurroundings(left: Piece[], right: Piece[]): Piece[][] {
  const [leftStart, leftTop] = [left[0].order, least(left, (piece) => piece.y)];
  const [rightEnd, rightBottom] = [right[right.length - 1].order, greatest(right, (piece) => piece.y)];
  const isAbove = (piece: Piece): boolean => piece.order < leftStart && piece.y < leftTop - piece.size;
  const isBelow = (piece: Piece): boolean => leftStart < rightEnd && piece.order > rightEnd && piece.y > rightBottom + piece.size;
  return [
    right.filter(isAbove),
    left.filter((piece) => !isBelow(piece)),
    right.filter((piece) => !isAbove(piece)),
    left.filter(isBelow),
  ];
}

function areColumns(left: Line[], right: Line[]): boolean {
  if (left.length < 2 || right.length === 0) return false;
  const isWordy = (lines: Line[]): boolean => shareOf(lines, (line) => countWords(line.text) >= 4) >= 0.4;
  const standSideBySide =
    right[0].y < left[left.length - 1].y + left[0].size && left[0].y < right[right.length - 1].y + left[0].size;
  if (!standSideBySide) return false;
  if (isWordy(left) && isWordy(right) && (wrapShare(left) > 0 || left.some((line) => endsSentence(line.text)))) return true;
  // Short lines, as in an index, unless they pair up like the cells of a table that is drawn column by column.
  const baselines = new Set(left.map((line) => Math.round(line.y)));
  return right.length >= 8 && left.length >= 8 && shareOf(right, (line) => baselines.has(Math.round(line.y))) < 0.6;
}

function wrapShare(lines: Line[]): number {
  return shareOf(lines.slice(1), (line, index) => runsOn(lines[index], line) && line.y - lines[index].y < 2 * line.size);
}

function isProse(lines: Line[]): boolean {
  const hasSentence = lines.some((line) => /[.。](?: |$)/.test(line.text));
  return hasSentence && wrapShare(lines) >= 0.4 && shareOf(lines, (line) => countWords(line.pieces[0].text) >= 4) >= 0.6;
}
