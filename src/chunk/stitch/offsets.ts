import type { ExportRecord } from '../../model/records.js';
import { countCodePoints } from './edges.js';
import { longOverlap } from './overlap.js';
import type { Step } from './step.js';

/** Splitters drop white space between chunks. A wider gap means that a chunk is missing. */
const WIDEST_GAP = 8;

/** For records sorted by page and offset. Undefined where the offsets disagree with the text. */
export function stepsByOffset(records: ExportRecord[]): Step[] | undefined {
  const steps: Step[] = [{ record: records[0], shared: 0, follows: false }];
  let furthest = records[0];
  let denied = 0;
  for (let at = 1; at < records.length; at++) {
    const record = records[at];
    const step = stepAfter(furthest, record) ?? (record.page === furthest.page ? undefined : pageStart(furthest, record));
    if (!step) return undefined;
    if (step.gap !== undefined && longOverlap(furthest.text, record.text) > 0) denied++;
    if (step.shared < record.text.length) furthest = record;
    steps.push(step);
  }
  // Offsets that were made by adding up the chunks' lengths deny every overlap. One denial is a block that really repeats.
  return denied > 1 && denied > records.length / 3 ? undefined : steps;
}

function stepAfter(before: ExportRecord, record: ExportRecord): Step | undefined {
  const distance = (record.start as number) - (before.start as number);
  if (distance < 0 || (distance === 0 && record.text === before.text)) return undefined;
  const codePoints = countCodePoints(before.text);
  const hasPairs = codePoints < before.text.length;
  const units = hasPairs ? [[...before.text].slice(0, distance).join('').length, distance] : [distance];
  const at = units.find((unit) => unit < before.text.length && agrees(before.text.slice(unit), record.text));
  if (at !== undefined) return { record, shared: before.text.length - at, follows: true };
  if (distance < codePoints) return undefined;
  const gap = distance - (distance >= before.text.length ? before.text.length : codePoints);
  return { record, shared: 0, follows: gap <= WIDEST_GAP, gap };
}

function agrees(tail: string, text: string): boolean {
  return text.startsWith(tail) || tail.startsWith(text);
}

/** Loaders that make a document of each page count offsets from the top of the page. */
function pageStart(before: ExportRecord, record: ExportRecord): Step {
  return { record, shared: 0, follows: record.page === (before.page as number) + 1 };
}
