import type { Extraction } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { withoutContents } from './contents.js';
import { toFlow } from './flow.js';
import { removeFurniture } from './furniture.js';
import { dominant, type Line, type Sheet } from './geometry.js';
import { openPdf } from './pdfjs.js';
import { type Properties, propertiesOf } from './properties.js';
import { Removals } from './removals.js';
import { toSheets } from './runs.js';
import { bodySizeOf } from './style.js';
import { toBlocks } from './to-blocks.js';
import { SECTION_NUMBER } from './wording.js';

export async function readPdf(bytes: Buffer): Promise<Extraction> {
  const removals = new Removals();
  const { sheets, properties } = await load(bytes, removals);
  requireText(sheets);
  const bodySize = bodySizeOf(sheets);
  removeFurniture(sheets, bodySize, removals);
  // A scanner may stamp its name or a page number on each picture.
  requireText(sheets);
  const flow = toFlow(sheets, bodySize);
  const blocks = toBlocks({ ...flow, lines: withoutContents(flow.lines, removals) }, bodySize, properties);
  const { metadata } = properties;
  const opening = blocks.slice(0, 2).find((block) => block.kind === 'heading' && !SECTION_NUMBER.test(block.text))?.text;
  return { blocks, title: typeof metadata.title === 'string' ? metadata.title : opening, metadata, removed: removals.list() };
}

async function load(bytes: Buffer, removals: Removals): Promise<{ sheets: Sheet[]; properties: Properties }> {
  const task = openPdf(bytes);
  try {
    const pdf = await task.promise;
    const sheets: Sheet[] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      const proxy = await pdf.getPage(page);
      sheets.push(...toSheets({ page, view: proxy.view, content: await proxy.getTextContent() }, removals));
      proxy.cleanup();
    }
    return { sheets, properties: await propertiesOf(pdf) };
  } catch (error) {
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new UnreadableFile('encrypted', 'encrypted; save a copy without the password');
    }
    throw new UnreadableFile('corrupt', `damaged, or not a PDF (${messageOf(error).replace(/\.$/, '')})`);
  } finally {
    await task.destroy();
  }
}

function requireText(sheets: Sheet[]): void {
  const lines = sheets.flatMap((sheet) => sheet.lines);
  if (lines.length === 0) throw new UnreadableFile('no-text', 'no text layer; run OCR first');
  const isGarbled = (line: Line): boolean => line.text.replace(/[^\ufffd\ue000-\uf8ff]+/g, '').length > line.text.length / 4;
  if (dominant(lines, isGarbled))
    throw new UnreadableFile('no-text', 'its fonts do not say which letters they draw; run OCR first');
}
