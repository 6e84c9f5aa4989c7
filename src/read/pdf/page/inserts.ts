import { type Box, type Run, stretches } from '../geometry.js';
import type { Glyph } from './glyphs.js';
import { borderBetween, type Rules } from './rules.js';

/** Text that is seen in a box, and not drawn as letters: a form field's value, or a tick made of lines. */
export interface Insert extends Box {
  text: string;
}

const BLANK = /^[_.…]+$/;
const SHORTEST_BLANK = 3;
// In font sizes.
const USUAL_LETTER_WIDTH = 0.5;
const SPACE = 0.3;
const WIDEST_GAP = 1.2;

/** A form that was flattened has its values drawn over its blanks. Takes them out of the letters, to be set in their lines. */
export function takeFilledBlanks(glyphs: Glyph[]): { rest: Glyph[]; values: Insert[] } {
  const underscores = glyphs.filter(({ text }) => text === '_');
  const blanks = stretches(underscores, (a, b) => a.y === b.y && Math.abs(b.x - a.x - a.width) < 0.1 * a.size);
  const taken = new Set<Glyph>();
  const values = blanks.flatMap((blank): Insert[] => {
    if (blank.length < SHORTEST_BLANK) return [];
    const [{ x, y, size }, last] = [blank[0], blank[blank.length - 1]];
    const box = { x, right: last.x + last.width, top: y - size, bottom: y };
    const isOn = (glyph: Glyph): boolean =>
      glyph.x > x - 0.1 * size &&
      glyph.x + glyph.width / 2 < box.right &&
      Math.abs(glyph.y - y) < 0.6 * size &&
      glyph.text !== '_';
    const letters = glyphs.filter((glyph) => isOn(glyph) && !taken.has(glyph));
    if (letters.length === 0 || letters.some(({ isStruck, trace }) => isStruck || trace)) return [];
    // A value may be longer than its blank.
    for (let next = glyphs.indexOf(letters[letters.length - 1]) + 1; touches(glyphs[next - 1], glyphs[next]); next++)
      letters.push(glyphs[next]);
    for (const letter of letters) taken.add(letter);
    const isSpaced = (index: number): boolean =>
      index > 0 && letters[index].x - letters[index - 1].x - letters[index - 1].width > 0.1 * size;
    return [{ ...box, text: letters.map(({ text }, index) => (isSpaced(index) ? ` ${text}` : text)).join('') }];
  });
  return { rest: taken.size > 0 ? glyphs.filter((glyph) => !taken.has(glyph)) : glyphs, values };
}

function touches(left: Glyph, glyph?: Glyph): boolean {
  return glyph?.y === left.y && Math.abs(glyph.x - left.x - left.width) < SPACE * left.size;
}

/** The line of "Name: ______" is no part of the name that is filled in on it. */
export function withoutBlanks(glyphs: Glyph[], inserts: Insert[]): Glyph[] {
  if (inserts.length === 0) return glyphs;
  const isUnder = ({ x, y, width, size }: Glyph, box: Box): boolean =>
    x + width / 2 > box.x && x + width / 2 < box.right && y > box.top && y < box.bottom + 0.5 * size;
  let isInBlank = false;
  return glyphs.filter((glyph) => {
    const goesOn = isInBlank && glyph.text === '_';
    isInBlank = goesOn || (BLANK.test(glyph.text) && inserts.some((insert) => isUnder(glyph, insert)));
    return !isInBlank;
  });
}

/** Sets each insert in the line that it stands in, as if it had been drawn with that line. `runs` are in drawing order. */
export function withInserts(runs: Run[], inserts: Insert[], rules: Rules, usual: Pick<Run, 'size' | 'font' | 'page'>): Run[] {
  const all = [...runs];
  for (const insert of inserts.toSorted((a, b) => a.top - b.top || a.x - b.x)) {
    const { text, x, top, bottom } = insert;
    const gapTo = (run: Run): number => Math.max(x - run.right, run.x - insert.right);
    // The value of a tall field starts in its first line.
    const level = all.filter(({ y, size }) => y > top + 0.2 * size && y < Math.min(bottom + 0.5 * size, top + 2 * size));
    const [neighbour] = level.sort((a, b) => gapTo(a) - gapTo(b));
    const { size, font, page } = neighbour ?? usual;
    const y = neighbour?.y ?? Math.min(bottom, top + size);
    const run: Run = {
      text,
      x,
      right: Math.min(insert.right, x + USUAL_LETTER_WIDTH * size * text.length),
      y,
      size,
      font,
      page,
      order: 0,
    };
    const [before, after] = [level.find((each) => each.x < x), level.find((each) => each.x >= x)];
    const isJoined = (left: number, right: number): boolean =>
      right - left < WIDEST_GAP * size && !borderBetween(rules, left, { x: right, y, size });
    const joinsBefore = before !== undefined && isJoined(before.right, x);
    const joinsAfter = after !== undefined && isJoined(insert.right, after.x);
    // A field in a sentence is a word of it, however much of its box stays empty, and a box is one with its label.
    if (joinsBefore && (text.length > 1 || !joinsAfter)) run.x = before.right + SPACE * size;
    if (joinsAfter) run.right = Math.max(run.x, after.x - (/^[.,;:)]/.test(after.text) ? 0 : SPACE * size));
    const last = before ?? all.findLast((each) => each.y < y);
    all.splice(after && !joinsBefore ? all.indexOf(after) : last ? all.indexOf(last) + 1 : 0, 0, run);
  }
  return all;
}
