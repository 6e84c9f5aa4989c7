import type { Extraction, Metadata } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { withoutContents } from './contents.js';
import { toFlow } from './flow.js';
import { removeFurniture } from './furniture.js';
import { dominant, type Line, type Sheet } from './geometry.js';
import { openPdf } from './pdfjs.js';
import { outlineOf, propertiesOf } from './properties.js';
import { Removals } from './removals.js';
import { toSheets } from './runs.js';
import { toBlocks } from './to-blocks.js';

interface Loaded {
  sheets: Sheet[];
  metadata: Metadata;
  outline: [title: string, depth: number][];
}

export async function readPdf(bytes: Buffer): Promise<Extraction> {
  const removals = new Removals();
  const { sheets, metadata, outline } = await load(bytes, removals);
  const bodySize = dominant(readableLines(sheets), (line) => line.size);
  removeFurniture(sheets, bodySize, removals);
  // A scanner may stamp its name or a page number on each picture.
  readableLines(sheets);
  const flow = toFlow(sheets, bodySize);
  const blocks = toBlocks({ ...flow, lines: withoutContents(flow.lines, removals) }, bodySize, outline);
  const opening = blocks[0]?.kind === 'heading' ? blocks[0].text : undefined;
  return { blocks, title: typeof metadata.title === 'string' ? metadata.title : opening, metadata, removed: removals.list() };
}

async function load(bytes: Buffer, removals: Removals): Promise<Loaded> {
  const task = openPdf(bytes);
  try {
    const pdf = await task.promise;
    const sheets: Sheet[] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      const proxy = await pdf.getPage(page);
      sheets.push(...toSheets({ page, view: proxy.view, content: await proxy.getTextContent() }, removals));
      proxy.cleanup();
    }
    return { sheets, metadata: await propertiesOf(pdf), outline: await outlineOf(pdf) };
  } catch (error) {
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new UnreadableFile('encrypted', 'encrypted; save a copy without the password');
    }
    throw new UnreadableFile('corrupt', `damaged, or not a PDF (${messageOf(error).replace(/\.$/, '')})`);
  } finally {
    await task.destroy();
  }
}

function readableLines(sheets: Sheet[]): Line[] {
  const lines = sheets.flatMap((sheet) => sheet.lines);
  if (lines.length === 0) throw new UnreadableFile('no-text', 'no text layer; run OCR first');
  const isGarbled = (line: Line): boolean => line.text.replace(/[^\ufffd\ue000-\uf8ff]+/g, '').length > line.text.length / 4;
  if (dominant(lines, isGarbled))
    throw new UnreadableFile('no-text', 'its fonts do not say which letters they draw; run OCR first');
  return lines;
}
