import { PDFDocument, StandardFonts } from 'pdf-lib';

export const PAGE = { width: 595, height: 842, margin: 72 };
const FONTS = { plain: StandardFonts.Helvetica, bold: StandardFonts.HelveticaBold, mono: StandardFonts.Courier };
const BODY_SIZE = 11;
const LEADING = 1.3;

async function startPdf(title) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  if (title) pdf.setTitle(title);
  const fonts = Object.fromEntries(Object.entries(FONTS).map(([name, font]) => [name, pdf.embedStandardFont(font)]));
  return { pdf, fonts };
}

/**
 * A PDF with each text exactly where it is put. `pages` holds, for each page, a list of
 * `{text, x, y, size, font: 'plain' | 'bold' | 'mono', turn}`; `y` is the baseline from the top and `turn` is in degrees.
 */
export async function drawPdf(pages, { title = '', edit = (_pdf) => {} } = {}) {
  const { pdf, fonts } = await startPdf(title);
  for (const texts of pages) {
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    for (const { text, x = PAGE.margin, y, size = BODY_SIZE, font = 'plain', turn = 0 } of texts) {
      page.drawText(text, { x, y: PAGE.height - y, size, font: fonts[font], rotate: { type: 'degrees', angle: turn } });
    }
  }
  await edit(pdf);
  return Buffer.from(await pdf.save());
}

const { fonts: metrics } = await startPdf('');

/** Letter by letter, because pdf-lib measures with kerning but draws without. */
export const widthOf = (text, size = BODY_SIZE, font = 'plain') =>
  [...text].reduce((sum, letter) => sum + metrics[font].widthOfTextAtSize(letter, size), 0);

export function wrap(text, width, size = BODY_SIZE, font = 'plain') {
  const lines = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`, size, font) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** The lines of one part of the content; each line is a list of texts that still lack their `y`. */
function linesOf(part) {
  const width = PAGE.width - 2 * PAGE.margin;
  if (typeof part === 'string') return wrap(part, width).map((text) => [{ text }]);
  if (part.heading) return [[{ text: part.heading, size: 21 - 3 * (part.level ?? 1), font: 'bold' }]];
  if (part.items) {
    return part.items.flatMap((item, index) =>
      wrap(item, width - 20).map((text, line) => [
        ...(line === 0 ? [{ text: part.ordered ? `${index + 1}.` : '•' }] : []),
        { text, x: PAGE.margin + 20 },
      ]),
    );
  }
  return part.rows.map((cells, row) =>
    cells.map((text, column) => ({ text, x: PAGE.margin + (column * width) / cells.length, font: row === 0 ? 'bold' : 'plain' })),
  );
}

/**
 * Typesets `content`: paragraphs as strings, `{heading, level}`, `{items, ordered}`, `{rows}` and `{newPage: true}`.
 * `header` and `footer` stand on every page, with "{page}" and "{pages}" filled in.
 */
export function makePdf(content, { title = '', header = '', footer = '' } = {}) {
  const pages = [[]];
  let y = PAGE.margin;
  const turnPage = () => {
    pages.push([]);
    y = PAGE.margin;
  };
  for (const part of content) {
    if (part.newPage) {
      turnPage();
      continue;
    }
    for (const line of linesOf(part)) {
      if (y > PAGE.height - PAGE.margin - (part.heading ? 60 : 15)) turnPage();
      y += LEADING * (line[0].size ?? BODY_SIZE);
      pages.at(-1).push(...line.map((text) => ({ ...text, y })));
    }
    y += BODY_SIZE;
  }
  const running = (text, page, y) => ({ text: text.replace('{page}', page).replace('{pages}', pages.length), y, size: 9 });
  const withMargins = (texts, index) => [running(header, index + 1, 40), ...texts, running(footer, index + 1, PAGE.height - 36)];
  return drawPdf(pages.map(withMargins), { title });
}
