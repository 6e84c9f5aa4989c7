import type { Run } from '../geometry.js';
import type { Glyph } from './glyphs.js';
import { borderBetween, type Rules } from './rules.js';

// Gaps, as shares of the font size.
const DEEPEST_KERN = -0.2;
const NARROWEST_SPACE = { typed: 0.03, implied: 0.102 };
/** A space in Courier is 0.6. */
const WIDEST_SPACE = { typed: 0.61, implied: 0.59 };
const COMBINING = /^\p{Mn}/u;

/** Gathers upright letters, in drawing order, into runs. Their `order` is left to the caller. */
export function toRuns(glyphs: Glyph[], rules: Rules, page: number): Run[] {
  const runs: Run[] = [];
  let last: Glyph | undefined;
  for (const glyph of glyphs) {
    const { text, x, y, width, size, font, trace, isStruck, isInvisible } = glyph;
    const run = runs[runs.length - 1];
    const isInLine = last !== undefined && Math.abs(y - last.y) <= 0.25 * size;
    if (last && text >= '\u0300' && COMBINING.test(text) && Math.abs(y - last.y) < size && Math.abs(x - run.right) < size) {
      run.text += text;
      continue;
    }
    const gap = isInLine ? (x - run.right) / size : Number.POSITIVE_INFINITY;
    const isClose = gap >= DEEPEST_KERN && gap <= WIDEST_SPACE[glyph.follows ? 'typed' : 'implied'];
    if (last && isClose && isAlike(last, glyph) && (gap < NARROWEST_SPACE.implied || !borderBetween(rules, run.right, glyph))) {
      run.text += gap > NARROWEST_SPACE[glyph.follows ? 'typed' : 'implied'] ? ` ${text}` : text;
      run.right = x + width;
    } else {
      runs.push({ text, x, right: x + width, y, size, font, page, order: 0, isStruck, isRecognised: isInvisible });
      if (trace) runs[runs.length - 1].traces = [trace];
    }
    last = glyph;
  }
  return runs;
}

function isAlike(last: Glyph, glyph: Glyph): boolean {
  const looksAlike = last.font === glyph.font && last.size === glyph.size && last.isInvisible === glyph.isInvisible;
  return looksAlike && glyph.follows !== 'edge' && last.isStruck === glyph.isStruck && last.trace === glyph.trace;
}
