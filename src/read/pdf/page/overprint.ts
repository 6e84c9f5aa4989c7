import type { Glyph } from './glyphs.js';

/** In font sizes. */
const WIDEST_OFFSET = 0.2;

/** Some programs make bold text, or a shadow, by drawing each letter, word or line again slightly aside. */
export function withoutOverprint(glyphs: Glyph[]): Glyph[] {
  const grid = new Map<number, Glyph[]>();
  /** How far aside the letter before was drawn again. */
  let offset: number | undefined;
  return glyphs.filter((glyph) => {
    const reach = WIDEST_OFFSET * glyph.size;
    // The two letters of "ll" are nearly as close, so a narrow letter must lie closer, or keep step with the one before.
    const isTwin = (other: Glyph): boolean => {
      if (other.text !== glyph.text || other.size !== glyph.size || Math.abs(glyph.y - other.y) >= reach) return false;
      const aside = glyph.x - other.x;
      return Math.abs(aside) < Math.min(reach, glyph.width / 2) || (offset !== undefined && Math.abs(aside - offset) < 0.05);
    };
    const [column, row] = [glyph.x / (2 * reach), glyph.y / (2 * reach)];
    const corner = cellAt(column - 0.5, row - 0.5);
    const twin =
      grid.get(corner)?.find(isTwin) ??
      grid.get(corner + 1)?.find(isTwin) ??
      grid.get(corner + CELLS_IN_ROW)?.find(isTwin) ??
      grid.get(corner + CELLS_IN_ROW + 1)?.find(isTwin);
    offset = twin && glyph.x - twin.x;
    if (twin) {
      twin.isInvisible &&= glyph.isInvisible;
      return false;
    }
    const cell = cellAt(column, row);
    if (!grid.get(cell)?.push(glyph)) grid.set(cell, [glyph]);
    return true;
  });
}

const CELLS_IN_ROW = 2 ** 14;

const cellAt = (column: number, row: number): number => Math.floor(row) * CELLS_IN_ROW + Math.floor(column);
