import { isUtf8 } from 'node:buffer';
import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { LineRange } from '../../model/records.js';
import { notValid } from '../../text/decoder.js';
import { type Entry, parseEntry } from './entry.js';
import { byteBlocks, decodedBlocks, encodingOf, TOO_LARGE } from './file-blocks.js';

const LINE_FEED = 10;

export const NOT_UTF8 = notValid('UTF-8');

/** Every line with its line end and any byte order mark, so that together they are the file. Bytes where it is not UTF-8. */
export function* fileLines(path: string, range?: LineRange, codePage?: string): Generator<string | Buffer> {
  for (const block of wholeLines(utf8Blocks(path, range, codePage))) {
    const isValid = isUtf8(block);
    for (let start = 0, end = 0; start < block.length; start = end) {
      end = block.indexOf(LINE_FEED, start) + 1 || block.length;
      yield isValid || isUtf8(block.subarray(start, end)) ? block.toString('utf8', start, end) : block.subarray(start, end);
    }
  }
}

export function* jsonLinesEntries(path: string, range?: LineRange, codePage?: string): Generator<Entry> {
  let number = range?.firstLine ?? 1;
  for (const line of fileLines(path, range, codePage)) {
    if (typeof line !== 'string') yield { number, line: number, json: line.toString('latin1').trim(), problem: NOT_UTF8 };
    else {
      const json = line.trim();
      if (json !== '') yield parseEntry(number, number, json);
    }
    number++;
  }
}

/** Runs of whole lines of about `rangeBytes` each. */
export function lineRanges(path: string, rangeBytes: number): LineRange[] {
  const ranges: LineRange[] = [];
  let range = { start: 0, end: 0, firstLine: 1 };
  let line = 1;
  for (const block of wholeLines(byteBlocks(path))) {
    const offset = range.end;
    for (let at = block.indexOf(LINE_FEED); at >= 0; at = block.indexOf(LINE_FEED, at + 1)) {
      line++;
      const end = offset + at + 1;
      if (end - range.start < rangeBytes) continue;
      ranges.push({ ...range, end });
      range = { start: end, end, firstLine: line };
    }
    range.end = offset + block.length;
  }
  return range.end > range.start || ranges.length === 0 ? [...ranges, range] : ranges;
}

function* utf8Blocks(path: string, range?: LineRange, codePage?: string): Generator<Buffer> {
  if (codePage === undefined && encodingOf(path) === 'UTF-8') yield* byteBlocks(path, range?.start, range?.end);
  else for (const text of decodedBlocks(path, codePage, { keepBom: true })) yield Buffer.from(text);
}

/** The same bytes, in blocks that end where a line does. */
function* wholeLines(blocks: Iterable<Buffer>): Generator<Buffer> {
  let begun: Buffer[] = [];
  let begunSize = 0;
  for (const block of blocks) {
    const first = block.indexOf(LINE_FEED) + 1;
    const last = block.lastIndexOf(LINE_FEED) + 1;
    if (first > 0) {
      yield Buffer.concat([...begun, block.subarray(0, first)]);
      yield block.subarray(first, last);
      begun = [];
      begunSize = 0;
    }
    begun.push(block.subarray(last));
    begunSize += block.length - last;
    if (begunSize > LIMITS.recordBytes) throw new UnreadableFile('too-large', TOO_LARGE);
  }
  yield Buffer.concat(begun);
}
