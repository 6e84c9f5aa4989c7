import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { decodeHtml } from './decode.js';
import { splitFrontMatter } from './front-matter.js';
import { HtmlContent } from './html/content.js';
import { tokenizeHtml } from './html/tokens.js';

export function readHtml(bytes: Buffer, options?: ReadOptions): Extraction {
  const { metadata, body } = splitFrontMatter(decodeHtml(bytes, options?.encoding));
  const content = new HtmlContent('page');
  tokenizeHtml(body, 1, content);
  return content.finish({ ...content.metadata, ...metadata });
}
