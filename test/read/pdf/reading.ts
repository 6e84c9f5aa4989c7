import { drawObject, popGraphicsState, pushGraphicsState, concatTransformationMatrix as transform } from 'pdf-lib';
import { readPdf } from '../../../src/read/pdf/read-pdf.js';
import { Renderer } from '../../../src/read/pdf/render.js';
import { drawPdf, PAGE, widthOf } from '../../support/pdf.js';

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

/** An edit that draws a line on the first page. Heights are from the top. */
export const rule = (x, y, toX, toY) => (pdf) =>
  pdf.getPage(0).drawLine({ start: { x, y: PAGE.height - y }, end: { x: toX, y: PAGE.height - toY }, thickness: 0.6 });

export const edits = (...all) => ({
  edit: async (pdf) => {
    for (const edit of all) await edit(pdf);
  },
});

/** An edit that draws a grey picture, over the whole page unless it is placed. */
export const picture =
  ({ width, height, grey }, { page = 1, x = 0, y = 0, across = PAGE.width, down = PAGE.height } = {}) =>
  (pdf) => {
    const kind = {
      Type: 'XObject',
      Subtype: 'Image',
      Width: width,
      Height: height,
      ColorSpace: 'DeviceGray',
      BitsPerComponent: 8,
    };
    const sheet = pdf.getPage(page - 1);
    const name = sheet.node.newXObject('Picture', pdf.context.register(pdf.context.flateStream(grey, kind)));
    sheet.pushOperators(
      pushGraphicsState(),
      transform(across, 0, 0, down, x, PAGE.height - y - down),
      drawObject(name),
      popGraphicsState(),
    );
  };

export const plainPicture = (shade, side = 4) => ({ width: side, height: side, grey: new Uint8Array(side * side).fill(shade) });

/** What a scanner would make of a PDF's page. */
export async function scanned(bytes, page = 1, dotsPerInch = 150) {
  const renderer = new Renderer(bytes);
  return renderer.render(page, dotsPerInch).finally(() => renderer.close());
}
