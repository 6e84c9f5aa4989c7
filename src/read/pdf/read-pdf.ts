import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Extraction } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { withoutContents } from './contents.js';
import { toFlow } from './flow.js';
import { removeFurniture } from './furniture.js';
import { dominant, type Line, type Sheet } from './geometry.js';
import { hasPicture, openPdf } from './pdfjs.js';
import { type Properties, propertiesOf } from './properties.js';
import { Removals } from './removals.js';
import { toSheets } from './runs.js';
import { bodySizeOf } from './style.js';
import { toBlocks } from './to-blocks.js';
import { SECTION_NUMBER } from './wording.js';

export async function readPdf(bytes: Buffer): Promise<Extraction> {
  const removals = new Removals();
  const { sheets, properties, scanned } = await load(bytes, removals);
  requireText(sheets);
  const bodySize = bodySizeOf(sheets);
  removeFurniture(sheets, bodySize, removals);
  // A scanner may stamp its name or a page number on each picture.
  requireText(sheets);
  const flow = toFlow(sheets, bodySize);
  const blocks = toBlocks({ ...flow, lines: withoutContents(flow.lines, removals) }, bodySize, properties);
  const { metadata } = properties;
  const opening = blocks.slice(0, 2).find((block) => block.kind === 'heading' && !SECTION_NUMBER.test(block.text))?.text;
  const title = typeof metadata.title === 'string' ? metadata.title : opening;
  const warnings =
    scanned === undefined ? [] : [`page ${scanned} is a picture with no text layer, and others may be; run OCR to audit them`];
  return { blocks, title, metadata, removed: removals.list(), warnings };
}

interface Loaded {
  sheets: Sheet[];
  properties: Properties;
  /** The first page behind the cover that is a picture and no more. */
  scanned?: number;
}

async function load(bytes: Buffer, removals: Removals): Promise<Loaded> {
  const task = openPdf(bytes);
  try {
    const pdf = await task.promise;
    const sheets: Sheet[] = [];
    const textless: number[] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      const proxy = await pdf.getPage(page);
      const content = await proxy.getTextContent();
      if (content.items.length === 0) textless.push(page);
      sheets.push(...toSheets({ page, view: proxy.view, content }, removals));
      proxy.cleanup();
    }
    const doubtful = textless.length < pdf.numPages ? textless.filter((page) => page > 1) : [];
    return { sheets, properties: await propertiesOf(pdf), scanned: await firstPicture(pdf, doubtful) };
  } catch (error) {
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new UnreadableFile('encrypted', 'encrypted; save a copy without the password');
    }
    throw new UnreadableFile('corrupt', `damaged, or not a PDF (${messageOf(error).replace(/\.$/, '')})`);
  } finally {
    await task.destroy();
  }
}

async function firstPicture(pdf: PDFDocumentProxy, pages: number[]): Promise<number | undefined> {
  for (const page of pages) if (await hasPicture(await pdf.getPage(page))) return page;
  return undefined;
}

function requireText(sheets: Sheet[]): void {
  const lines = sheets.flatMap((sheet) => sheet.lines);
  if (lines.length === 0) throw new UnreadableFile('no-text', 'no text layer; run OCR first');
  const isGarbled = (line: Line): boolean => line.text.replace(/[^\ufffd\ue000-\uf8ff]+/g, '').length > line.text.length / 4;
  if (dominant(lines, isGarbled))
    throw new UnreadableFile('no-text', 'its fonts do not say which letters they draw; run OCR first');
}
