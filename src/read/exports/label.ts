import type { Metadata } from '../../model/blocks.js';
import { isCollapsed } from './collapsed.js';

const LABEL_START = '[applies to: ';

/** What `collapse --label` makes of a text. */
export function withLabel(text: string, note: string): string {
  return `${LABEL_START}${note.replace(/\s+/g, ' ')}]\n${text}`;
}

/** A label that comes back in a collapsed record is no part of its text. */
export function withoutLabel(text: string, metadata: Metadata): string {
  if (!text.startsWith(LABEL_START) || !isCollapsed(metadata)) return text;
  return text.slice(text.indexOf('\n') + 1);
}
