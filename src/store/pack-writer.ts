import type { ChunkStretch, Layout, Stretch } from '../model/layout.js';
import { CHUNK_ROW, COLUMNS_SHIFT, CUT, type Details, HEADER, KINDS, type Labels, STATEMENT_ROW } from './pack-format.js';

const CHECKPOINT_STEP = 16;

/** `keys` holds two words for each chunk of the layouts. */
export function writeBody(layouts: Layout[], keys: Int32Array): Uint8Array {
  const chunks = layouts.flatMap((layout) => layout.chunks);
  const statementCount = layouts.reduce((sum, layout) => sum + layout.statements.length, 0);
  const rows = new Uint32Array(HEADER.width + chunks.length * CHUNK_ROW.width + statementCount * STATEMENT_ROW.width);
  const headings = new References<string>();
  const columns = new References<string[]>();
  const statementsAt = HEADER.width + chunks.length * CHUNK_ROW.width;
  let [chunk, statement, textBytes] = [0, 0, 0];

  for (const layout of layouts) {
    const bytes = Buffer.byteLength(layout.text);
    const toBytes = bytes === layout.text.length ? undefined : byteOffsets(layout.text);
    const [firstChunk, firstStatement] = [chunk, statement];
    // Both kinds of row begin with the same five columns.
    const writeStretch = (row: number, { start, end, line, page, heading }: Stretch): void => {
      rows[row + CHUNK_ROW.start] = textBytes + (toBytes ? toBytes(start) : start);
      rows[row + CHUNK_ROW.end] = textBytes + (toBytes ? toBytes(end) : end);
      rows[row + CHUNK_ROW.line] = line ?? 0;
      rows[row + CHUNK_ROW.page] = page ?? 0;
      rows[row + CHUNK_ROW.heading] = headings.to(heading);
    };
    for (const stretch of layout.chunks) {
      const row = HEADER.width + chunk * CHUNK_ROW.width;
      writeStretch(row, stretch);
      rows[row + CHUNK_ROW.key] = keys[2 * chunk];
      rows[row + CHUNK_ROW.key + 1] = keys[2 * chunk++ + 1];
    }
    for (const stretch of layout.statements) {
      const row = statementsAt + statement++ * STATEMENT_ROW.width;
      writeStretch(row, stretch);
      rows[row + STATEMENT_ROW.chunk] = firstChunk + stretch.chunk;
      rows[row + STATEMENT_ROW.lead] = stretch.lead === undefined ? 0 : firstStatement + stretch.lead + 1;
      rows[row + STATEMENT_ROW.form] =
        KINDS.indexOf(stretch.kind) | (stretch.cut ? CUT : 0) | (columns.to(stretch.columns) << COLUMNS_SHIFT);
    }
    textBytes += bytes;
  }

  const ids = chunks.map(({ record }) => record?.id ?? null);
  const labels = JSON.stringify({ headings: headings.all(), columns: columns.all(), ids } satisfies Labels);
  const details = JSON.stringify(chunks.map(detailsOf));
  rows.set([chunks.length, statementCount, Buffer.byteLength(labels), Buffer.byteLength(details)]);
  const body = Buffer.allocUnsafeSlow(rows.byteLength + rows[HEADER.labelBytes] + rows[HEADER.detailBytes] + textBytes);
  body.set(new Uint8Array(rows.buffer));
  let written = rows.byteLength;
  for (const text of [labels, details, ...layouts.map((layout) => layout.text)]) written += body.write(text, written);
  return body;
}

function detailsOf({ record, code }: ChunkStretch): Details[number] {
  if (record === undefined) return code ? { code } : null;
  const { number, input, index, start, heading, metadata } = record;
  return { number, input, index, start, heading, metadata };
}

/** Numbers values from 1, in order of first use. */
class References<T> {
  private readonly numbers = new Map<T, number>();

  to(value: T | undefined): number {
    if (value === undefined) return 0;
    if (!this.numbers.has(value)) this.numbers.set(value, this.numbers.size + 1);
    return this.numbers.get(value) as number;
  }

  all(): T[] {
    return [...this.numbers.keys()];
  }
}

/** Turns offsets in a string into offsets in its UTF-8, from checkpoints. */
function byteOffsets(text: string): (offset: number) => number {
  const checkpoints = new Uint32Array(Math.floor(text.length / CHECKPOINT_STEP) + 1);
  for (let index = 1; index < checkpoints.length; index++) {
    checkpoints[index] = checkpoints[index - 1] + countBytes(text, (index - 1) * CHECKPOINT_STEP, index * CHECKPOINT_STEP);
  }
  return (offset) => {
    const index = Math.floor(offset / CHECKPOINT_STEP);
    return checkpoints[index] + countBytes(text, index * CHECKPOINT_STEP, offset);
  };
}

function countBytes(text: string, start: number, end: number): number {
  let bytes = end - start;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code < 0x80) continue;
    // A pair of surrogates takes four bytes, and one alone is written as U+FFFD, which takes three.
    const endsPair = (code & 0xfc00) === 0xdc00 && (text.charCodeAt(at - 1) & 0xfc00) === 0xd800;
    if (!endsPair) bytes += code < 0x800 ? 1 : 2;
  }
  return bytes;
}
