import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { leadingHeading } from './block-writer.js';
import { decodeText } from './decode.js';
import { withTypedFractions } from './raised-text.js';
import { textBlocks } from './text-blocks.js';

export function readPlainText(bytes: Buffer, options?: ReadOptions): Extraction {
  const blocks = textBlocks(withTypedFractions(decodeText(bytes, options?.encoding)));
  return { blocks, title: leadingHeading(blocks), metadata: {}, removed: [] };
}
