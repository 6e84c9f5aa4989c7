import { firstIndex } from '../../../text/search.js';
import { greatest, least } from '../geometry.js';
import type { Glyph } from './glyphs.js';
import type { Rule } from './rules.js';

/** Above the baseline, in font sizes. An underline is below the lowest, and an overline above the highest. */
const HEIGHTS = { lowest: 0.14, highest: 0.5 };
/** How far a stroke may reach beyond its letters, in font sizes. */
const OVERHANG = 1.5;
const CROSSED = 'crossed';

/**
 * Marks the letters that a level line strikes out. A line that runs on far beyond them may as well be part of a chart,
 * so its letters stay, with a trace.
 */
export function markStruck(glyphs: Glyph[], rules: Rule[]): void {
  if (rules.length === 0) return;
  const sorted = glyphs.toSorted((a, b) => a.y - b.y);
  const reach = HEIGHTS.highest * greatest(glyphs, ({ size }) => size);
  for (const { at, from, to } of rules) {
    const [first, end] = [at, at + reach].map((y) => firstIndex(sorted.length, (index) => sorted[index].y > y));
    const crossed = sorted.slice(first, end).filter(({ x, y, width, size }) => {
      const [height, middle] = [(y - at) / size, x + width / 2];
      return height > HEIGHTS.lowest && height < HEIGHTS.highest && from < middle && middle < to;
    });
    if (crossed.length === 0) continue;
    const overhang = Math.max(least(crossed, ({ x }) => x) - from, to - greatest(crossed, ({ x, width }) => x + width));
    for (const glyph of crossed) {
      if (overhang < OVERHANG * crossed[0].size) glyph.isStruck = true;
      else glyph.trace ??= CROSSED;
    }
  }
}
