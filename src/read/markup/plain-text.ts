import type { Extraction } from '../../model/blocks.js';
import { leadingHeading } from './block-writer.js';
import { decodeText } from './decode.js';
import { textBlocks } from './text-blocks.js';

export function readPlainText(bytes: Buffer): Extraction {
  const blocks = textBlocks(decodeText(bytes));
  return { blocks, title: leadingHeading(blocks), metadata: {}, removed: [] };
}
