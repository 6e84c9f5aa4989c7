import { stretches } from '../pdf/geometry.js';

export interface Pixels {
  width: number;
  height: number;
  /** Row by row, from 0 for black to 255. */
  grey: Uint8Array;
}

/** How much darker than its paper ink is. */
const CONTRAST = 60;
/** How many strokes a row of pixels meets in a third of the page: in three words, and in a full line. */
const FEWEST_STROKES = { words: 20, prose: 42 };
/** A row between two lines may still meet the borders of a table, or a few tails of letters. */
const MOST_BORDERS = 7;
const SAMPLE_STEP = 97;
/** Of the page's height. */
const LINE_HEIGHTS = { least: 0.002, most: 0.03 };

/** As a PGM file, which needs no encoder. */
export function asPicture({ width, height, grey }: Pixels): Buffer {
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), grey]);
}

/**
 * Roughly how many lines of print a page shows: low bands in which ink and paper alternate, with clear paper between them.
 * Each third is measured by itself, since the lines of a crooked scan overlap across its whole width.
 */
export function linesOfPrint(pixels: Pixels, kind: keyof typeof FEWEST_STROKES): number {
  const { width, height, grey } = pixels;
  const samples = grey.filter((_, index) => index % SAMPLE_STEP === 0).sort();
  const ink = samples[samples.length >> 1] - CONTRAST;
  const third = Math.floor(width / 3);
  const counts = [0, third, 2 * third].map((left) => {
    const rows = Array.from({ length: height }, (_, y) =>
      strokesIn(grey.subarray(y * width + left, y * width + left + third), ink),
    );
    return stretches(rows, (above, row) => Math.min(above, row) > MOST_BORDERS).filter(
      (band) =>
        band.length > LINE_HEIGHTS.least * height &&
        band.length < LINE_HEIGHTS.most * height &&
        Math.max(...band) >= FEWEST_STROKES[kind],
    ).length;
  });
  return Math.max(...counts);
}

function strokesIn(row: Uint8Array, ink: number): number {
  let strokes = 0;
  for (let x = 1; x < row.length; x++) if (row[x] < ink && row[x - 1] >= ink) strokes++;
  return strokes;
}
