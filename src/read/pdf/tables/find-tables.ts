import { type FlowLine, greatest, isSameSize, overlaps, type Piece } from '../geometry.js';
import { isCode, type Style } from '../style.js';
import { BULLET, endsSentence, LONE_LABEL, leavesRoom, runsOn, startsLowerCase } from '../wording.js';
import { type Band, distance, isDirectlyBelow, toBands } from './bands.js';
import { cutAtColumnStarts } from './close-cells.js';
import { type Row, toRows } from './rows.js';

export type Part = { lines: FlowLine[] } | { rows: Row[] };

/** What is known of a table while it grows downwards. */
interface Table {
  /** The last band that had several cells. */
  last: Band;
  /** The last line of the first column. */
  label: Piece;
  /** Where the first column ends, and where the second starts. */
  firstEnd: number;
  secondStart: number;
  starts: Set<number>;
  lastDrawn: number;
  widestDistance: number;
}

/** Finds tables by their aligned gaps, so ruled and unruled ones are alike. A table may run over many pages. */
export function findTables(lines: FlowLine[], style: Style): Part[] {
  const bands = toBands(cutAtColumnStarts(lines));
  const parts: Part[] = [];
  const linesOf = (start: number, end: number): Part => ({ lines: bands.slice(start, end).flatMap((band) => band.lines) });
  let done = 0;
  for (let seed = 0; seed < bands.length; seed++) {
    if (bands[seed].gaps.length === 0 || isLabelled(bands[seed]) || bands[seed].lines.every((line) => isCode(line, style)))
      continue;
    const end = endOf(bands, seed);
    let start = startOf(bands, seed, done);
    let rows = toRows(bands.slice(start, end));
    // A row of its own with one cell is the table's title.
    if (start < seed && rows[0].filter((cell) => cell.length > 0).length === 1) {
      start = seed;
      rows = toRows(bands.slice(start, end));
    }
    if (isTable(rows, bands.slice(start, end))) {
      if (start > done) parts.push(linesOf(done, start));
      parts.push({ rows });
      done = end;
    }
    seed = end - 1;
  }
  return [...parts, linesOf(done, bands.length)];
}

/** A list item or a numbered heading, with a tab behind its number. */
function isLabelled({ pieces, gaps }: Band): boolean {
  return gaps.length === 1 && (LONE_LABEL.test(pieces[0].text) || BULLET.test(pieces[0].text));
}

/** One row alone is a paragraph with a tab in it, unless reading it line by line would mix its cells. */
function isTable(rows: Row[], bands: Band[]): boolean {
  if (rows.length > 1) return rows[0].length > 1 && !hasChanceGaps(bands);
  return rows[0].filter((cell) => cell.some((piece) => piece.y > bands[0].top + 0.3 * piece.size)).length > 1;
}

/** Wide spaces in two lines of prose can happen to meet, but they are narrow and what follows them is not aligned. */
function hasChanceGaps(bands: Band[]): boolean {
  if (bands.some(({ gaps, pieces }) => gaps.some((gap) => gap.right - gap.x > 2 * pieces[0].size))) return false;
  const starts = bands.flatMap((band) => band.gaps.map((gap) => Math.round(gap.right)));
  return (
    new Set(starts).size === starts.length &&
    bands.some((band, index) => index > 0 && runsOn(bands[index - 1].lines[0], band.lines[0]))
  );
}

/** The first row's tallest cell may start above the others. */
function startOf(bands: Band[], seed: number, earliest: number): number {
  const [{ x, right: secondStart }] = bands[seed].gaps;
  let start = seed;
  for (; start > earliest; start--) {
    const { pieces, gaps, region } = bands[start - 1];
    const [piece] = pieces;
    const below = bands[start].pieces.find((each) => overlaps(each, piece) && isDirectlyBelow(piece, each));
    if (gaps.length > 0 || region !== bands[seed].region || below?.font !== piece.font) break;
    if (piece.x < x && !(piece.right < secondStart && wrapsInto(piece, below, secondStart))) break;
  }
  return start;
}

function wrapsInto(above: Piece, below: Piece, margin: number): boolean {
  if (!isDirectlyBelow(above, below) || !isSameSize(above, below) || above.font !== below.font) return false;
  return !endsSentence(above.text) && (startsLowerCase(below.text) || !leavesRoom(above, below, margin - above.size));
}

function endOf(bands: Band[], seed: number): number {
  const last = bands[seed];
  const [{ x: firstEnd, right: secondStart }] = last.gaps;
  const table: Table = { last, label: last.pieces[0], firstEnd, secondStart, starts: new Set(), lastDrawn: 0, widestDistance: 0 };
  absorb(table, last);
  let end = seed + 1;
  for (let index = end; index < bands.length; index++) {
    const band = bands[index];
    const step = distance(bands[index - 1], band);
    const isDrawnWithin = band.pieces[0].order < table.lastDrawn;
    if (!isDrawnWithin && step > (table.widestDistance > 0 ? Math.max(3.2, 1.6 * table.widestDistance) : 5)) break;
    const verdict = band.gaps.length > 0 ? fitOfCells(table, band) : fitOfLine(table, band, step, bands[index + 1]);
    if (verdict === 'outside') break;
    if (verdict === 'if-rows-follow') continue;
    if (band.gaps.length > 0) table.widestDistance = Math.max(table.widestDistance, step, 3);
    absorb(table, band);
    end = index + 1;
  }
  return end;
}

function absorb(table: Table, band: Band): void {
  const [first] = band.pieces;
  if (first.x < table.firstEnd) {
    table.label = band.pieces.findLast((piece) => overlaps(piece, first)) ?? first;
    if (band.gaps[0]?.right > table.firstEnd) table.secondStart = Math.min(table.secondStart, band.gaps[0].right);
  }
  if (band.gaps.length > 0) table.last = band;
  for (const piece of band.pieces) table.starts.add(Math.round(piece.x));
  table.lastDrawn = Math.max(
    table.lastDrawn,
    greatest(band.pieces, (piece) => piece.order),
  );
}

type Fit = 'inside' | 'outside' | 'if-rows-follow';

function fitOfCells(table: Table, band: Band): Fit {
  const isAligned = band.gaps.some((gap) => table.starts.has(Math.round(gap.right)));
  if (band.pieces[0].size > 1.15 * greatest(table.last.pieces, (piece) => piece.size)) return 'outside';
  if (isAligned) return 'inside';
  const isNarrowTab = isLabelled(band) && band.gaps[0].right < table.firstEnd + band.pieces[0].size;
  return !isNarrowTab && band.gaps.some((gap) => table.last.gaps.some((other) => overlaps(gap, other))) ? 'inside' : 'outside';
}

/** A line with no gap is one line of a taller cell, or the text after the table. */
function fitOfLine(table: Table, band: Band, step: number, next: Band | undefined): Fit {
  const [piece] = band.pieces;
  const isInFirstColumn = piece.x < Math.min(table.firstEnd, table.secondStart - piece.size);
  if (isInFirstColumn && piece.right > table.secondStart) return 'outside';
  if (piece.order < table.lastDrawn && step < 3) return 'inside';
  if (piece.size > 1.15 * greatest(table.last.pieces, (each) => each.size)) return 'outside';
  if (isInFirstColumn) {
    if (startsLowerCase(piece.text) && wrapsInto(table.label, piece, table.secondStart)) return 'inside';
    return next && wrapsInto(piece, next.pieces[0], table.secondStart) ? 'if-rows-follow' : 'outside';
  }
  const isAligned = table.starts.has(Math.round(piece.x));
  const bridges = table.last.gaps.some((gap) => piece.x < gap.x && piece.right > gap.right);
  if (isAligned) return step < 2.4 ? 'inside' : 'if-rows-follow';
  if (bridges) return 'outside';
  return step > 0 && step < 1.9 ? 'inside' : 'if-rows-follow';
}
