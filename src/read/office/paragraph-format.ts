import type { ParagraphRole } from './flow.js';
import { clampDepth, type ItemMark } from './list-counter.js';
import { CODE_STYLE } from './runs.js';

/** What a Word paragraph's style and its own properties say about it. */
export interface ParagraphFormat {
  /** From 0; 9 is body text. */
  outlineLevel?: number;
  listId?: string;
  listDepth?: number;
  role?: 'code' | 'contents';
  /** It holds only the large first letter of the next paragraph. */
  isDropCap?: boolean;
}

const BODY_TEXT_LEVEL = 9;

export function formatOfName(name: string): ParagraphFormat {
  const heading = /^heading ?([1-9])$/i.exec(name);
  if (heading) return { outlineLevel: Number(heading[1]) - 1 };
  if (/^title$/i.test(name)) return { outlineLevel: 0 };
  if (/^(?:subtitle|author|date)$/i.test(name)) return { outlineLevel: BODY_TEXT_LEVEL };
  if (/^(?:toc ?(?:\d|heading)|contents \d|table of figures)$/i.test(name)) return { role: 'contents' };
  return CODE_STYLE.test(name) ? { role: 'code' } : {};
}

/** `nextMark` counts one more item of a list. */
export function roleOf(
  { role, outlineLevel = BODY_TEXT_LEVEL, listId = '0', listDepth }: ParagraphFormat,
  nextMark: (listId: string, depth: number) => ItemMark | undefined,
): ParagraphRole {
  if (role) return { kind: role };
  const isHeading = outlineLevel >= 0 && outlineLevel < BODY_TEXT_LEVEL;
  const depth = clampDepth(listDepth ?? (isHeading ? outlineLevel : 0));
  const mark = nextMark(listId, depth);
  if (isHeading) return { kind: 'heading', level: outlineLevel + 1, marker: mark?.marker };
  return listId === '0' ? { kind: 'paragraph' } : { kind: 'item', level: depth + 1, ...mark };
}
