import type { Block, Extraction } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { openPdf } from './pdfjs.js';

export async function readPdf(bytes: Buffer): Promise<Extraction> {
  const task = openPdf(bytes);
  const blocks: Block[] = [];
  try {
    const pdf = await task.promise;
    for (let page = 1; page <= pdf.numPages; page++) {
      let lastY = Number.POSITIVE_INFINITY;
      for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
        if (!('str' in item) || !item.str.trim()) continue;
        if (Math.abs(lastY - item.transform[5]) > 1.6 * item.height) blocks.push({ kind: 'paragraph', text: item.str, page });
        else blocks[blocks.length - 1].text += ` ${item.str}`;
        lastY = item.transform[5];
      }
    }
  } catch (error) {
    throw new UnreadableFile('corrupt', messageOf(error));
  } finally {
    await task.destroy();
  }
  if (blocks.length === 0) throw new UnreadableFile('no-text', 'no text layer; run OCR first');
  return { blocks, metadata: {}, removed: [] };
}
