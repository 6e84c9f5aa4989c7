import { readPdf } from '../../../src/read/pdf/read-pdf.js';
import { drawPdf, widthOf } from '../../support/pdf.js';

export const read = async (pages, options?) => readPdf(await drawPdf(pages, options));

export const texts = async (pages, options?) => (await read(pages, options)).blocks.map((block) => block.text);

/** Lines one below the other. An empty one leaves a gap. */
export const stack = (lines, { y = 120, leading = 14, ...style } = {}) =>
  lines.map((text, index) => ({ text, y: y + index * leading, ...style })).filter(({ text }) => text);

/** One line, in which every second part is a superscript. */
export function withRaised(parts, { y = 120, size = 11 } = {}) {
  let x = 72;
  return parts.map((text, index) => {
    const run = index % 2 === 1 ? { text, x, y: y - 0.35 * size, size: 0.65 * size } : { text, x, y, size };
    x += widthOf(text, run.size);
    return run;
  });
}
