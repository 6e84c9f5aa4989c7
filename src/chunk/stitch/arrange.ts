import type { ExportRecord } from '../../model/records.js';
import { compareText } from '../../text/order.js';
import { chainByText } from './chain.js';
import { stepsByOffset } from './offsets.js';
import { neighbourOverlaps } from './overlap.js';
import type { Step } from './step.js';

/** Records of one document are taken to be in its order when this share of them stand together in the file. */
const TOGETHER = 0.75;

/** Finds the order of a document's records and their overlaps: from offsets, else from their ranks, else from the text. */
export function arrange(records: ExportRecord[]): Step[] {
  if (records.length < 2) return records.map((record) => ({ record, shared: 0, follows: false }));
  const inFileOrder = records.toSorted((a, b) => a.number - b.number);
  const byOffset = records.every(({ start }) => start !== undefined) ? arrangeByOffset(inFileOrder) : undefined;
  return byOffset ?? arrangeByRank(inFileOrder) ?? arrangeByText(inFileOrder);
}

function arrangeByOffset(records: ExportRecord[]): Step[] | undefined {
  const steps = layers(records, ({ start }) => start).map(stepsByOffset);
  return steps.every((layer) => layer !== undefined) ? steps.flat() : undefined;
}

function arrangeByRank(records: ExportRecord[]): Step[] | undefined {
  if (records.some(({ index }) => index === undefined)) return undefined;
  const sorted = layers(records, ({ index }) => index);
  if (
    sorted.some((layer) =>
      layer.some((record, at) => at > 0 && record.index === layer[at - 1].index && record.page === layer[at - 1].page),
    )
  ) {
    return undefined;
  }
  return sorted.flatMap((layer) => {
    const overlaps = neighbourOverlaps(layer);
    return layer.map((record, at) => ({
      record,
      shared: overlaps[at],
      follows: at > 0 && record.index === (layer[at - 1].index as number) + 1,
    }));
  });
}

function arrangeByText(records: ExportRecord[]): Step[] {
  const hasLines = records.every(({ line }) => line !== undefined);
  const hasPages = records.every(({ page }) => page !== undefined);
  const sorted = records.toSorted(
    (a, b) =>
      (hasPages ? (a.page as number) - (b.page as number) : 0) || (hasLines ? (a.line as number) - (b.line as number) : 0),
  );
  // Blank lines between records make the step 2.
  const together = records.filter((record, at) => at > 0 && record.number - records[at - 1].number <= 2).length;
  const looksOrdered = together >= TOGETHER * (records.length - 1) && sorted.every((record, at) => record === records[at]);
  const follows = (at: number): boolean => looksOrdered || (hasLines && sorted[at].line !== sorted[at - 1].line);
  return chainByText(sorted, looksOrdered, follows);
}

/**
 * Sorts by page and position. A record with the position and text of an earlier one goes to a later layer, so that a
 * document that was ingested twice is there twice, and a repeated block whose offset is wrong keeps a span of its own.
 */
function layers(records: ExportRecord[], positionOf: (record: ExportRecord) => number | undefined): ExportRecord[][] {
  const hasPages = records.every(({ page }) => page !== undefined);
  const compare = (a: ExportRecord, b: ExportRecord): number =>
    (hasPages ? (a.page as number) - (b.page as number) : 0) ||
    (positionOf(a) as number) - (positionOf(b) as number) ||
    compareText(a.text, b.text);
  const sorted = records.toSorted(compare);
  const result: ExportRecord[][] = [];
  let layer = 0;
  sorted.forEach((record, at) => {
    layer = at > 0 && compare(sorted[at - 1], record) === 0 ? layer + 1 : 0;
    result[layer] ??= [];
    result[layer].push(record);
  });
  return result;
}
