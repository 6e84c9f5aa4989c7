import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { mixedDocuments } from './documents.js';
import { textOf } from './prose.js';
import { Random } from './random.js';

const LINES_PER_PAGE = 48;
const LINE = /\S.{0,94}(?=\s|$)/g;

/** With a running header and page numbers, as manuals have. */
async function toPdf(title, paragraphs) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const style = { font: await pdf.embedFont(StandardFonts.Helvetica), size: 10, lineHeight: 14, x: 60 };
  const lines = paragraphs.flatMap((paragraph) => [...textOf(paragraph).match(LINE), '']);
  for (let first = 0; first < lines.length; first += LINES_PER_PAGE) {
    const page = pdf.addPage();
    page.drawText(title, { ...style, size: 8, y: 805 });
    page.drawText(lines.slice(first, first + LINES_PER_PAGE).join('\n'), { ...style, y: 760 });
    page.drawText(`Page ${pdf.getPageCount()}`, { ...style, size: 8, y: 35 });
  }
  return pdf.save();
}

/** Fills a folder with PDFs of about six pages. Gives a function that makes one of them differ from what it was. */
export async function writePdfs(folder, { count, seed, revisions }) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const documents = mixedDocuments(new Random(seed));
  let last;
  for (let written = 0; written < count; written++) {
    const { name, paragraphs } = documents.next().value;
    const title = name.replace(/^.*\/|\.md$/g, '');
    last = { path: join(folder, `${title}.pdf`), title, paragraphs };
    writeFileSync(last.path, await toPdf(title, paragraphs));
  }
  const revise = (_, number) => toPdf(last.title, [...last.paragraphs, [{ text: `This is printing number ${number + 2}.` }]]);
  const revised = await Promise.all(Array.from({ length: revisions }, revise));
  return () => writeFileSync(last.path, revised.pop());
}
