import type { Block } from '../../model/blocks.js';
import { withoutContents } from './contents.js';
import { toFlow } from './flow.js';
import { removeFurniture } from './furniture.js';
import type { Sheet } from './geometry.js';
import { removeLineNumbers } from './line-numbers.js';
import { removeRunningMarks, traceMarks } from './marks.js';
import type { Properties } from './properties.js';
import type { Removals } from './removals.js';
import { bodySizeOf } from './style.js';
import { toBlocks } from './to-blocks.js';

/** Gives copies of the sheets with their content alone. */
export function withoutMargins(whole: Sheet[], removals: Removals): Sheet[] {
  const sheets = whole.map((sheet) => ({ ...sheet }));
  removeLineNumbers(sheets, removals);
  removeFurniture(sheets, bodySizeOf(sheets), removals);
  removeRunningMarks(sheets);
  return sheets;
}

/** `file` names the bytes that the sheets came from. */
export function layOut(sheets: Sheet[], properties: Properties, file: string, removals: Removals): Block[] {
  const written = sheets.filter(({ lines }) => lines.length > 0);
  const bodySize = bodySizeOf(written);
  for (const sheet of written) traceMarks(sheet, file);
  const flow = toFlow(written, bodySize);
  return toBlocks({ ...flow, lines: withoutContents(flow.lines, removals) }, bodySize, properties);
}
