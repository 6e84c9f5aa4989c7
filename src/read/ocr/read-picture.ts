import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import type { Sheet } from '../pdf/geometry.js';
import { layOut, withoutMargins } from '../pdf/lay-out.js';
import { Removals } from '../pdf/removals.js';
import { type Obstacle, unreadReason } from '../pdf/scans.js';
import { ILLEGIBLE } from './legibility.js';
import { recogniseSheet } from './recognise.js';
import { pagesOf } from './tiff.js';

/** A picture with no writing, such as a photograph, has no blocks. */
export async function readPicture(bytes: Buffer, { ocr }: ReadOptions = {}): Promise<Extraction> {
  if (!ocr) throw new UnreadableFile('no-text', 'a picture; give --ocr to read it');
  const pages = pagesOf(bytes);
  const sheets: Sheet[] = [];
  const obstacles = new Map<number, Obstacle>();
  for (const [index, picture] of pages.entries()) {
    const sheet = await recogniseSheet(picture(), index + 1, ocr.cacheFolder);
    if (sheet) sheets.push(sheet);
    else obstacles.set(index + 1, 'illegible');
    ocr.onPage(index + 1, pages.length);
  }
  if (sheets.length === 0) throw new UnreadableFile('no-text', ILLEGIBLE);
  const removals = new Removals();
  // A screenshot has no margins, and a number at its edge is no page number.
  const content = pages.length > 1 ? withoutMargins(sheets, removals) : sheets;
  const blocks = layOut(content, { metadata: {}, outline: [], producer: '' }, '', removals);
  return { blocks, metadata: {}, removed: removals.list(), unread: obstacles.size > 0 ? unreadReason(obstacles) : undefined };
}
