import type { ChunkStretch, Stretch } from '../model/layout.js';
import type { EncodedLayout } from '../text/utf8.js';
import { CHUNK_ROW, COLUMNS_SHIFT, CUT, type Details, HEADER, KINDS, type Labels, STATEMENT_ROW } from './pack-format.js';

/** `keys` holds two words for each chunk of the layouts. */
export function writeBody(layouts: EncodedLayout[], keys: Int32Array): Uint8Array {
  const chunks = layouts.flatMap((layout) => layout.chunks);
  const statementCount = layouts.reduce((sum, layout) => sum + layout.statements.length, 0);
  const rows = new Uint32Array(HEADER.width + chunks.length * CHUNK_ROW.width + statementCount * STATEMENT_ROW.width);
  const headings = new References<string>();
  const columns = new References<string[]>();
  const markup: Labels['markup'] = {};
  const statementsAt = HEADER.width + chunks.length * CHUNK_ROW.width;
  let [chunk, statement, textBytes] = [0, 0, 0];

  for (const layout of layouts) {
    const { utf8 } = layout;
    const [firstChunk, firstStatement] = [chunk, statement];
    // Both kinds of row begin with the same five columns.
    const writeStretch = (row: number, { start, end, line, page, heading }: Stretch): void => {
      rows[row + CHUNK_ROW.start] = textBytes + utf8.offsetOf(start);
      rows[row + CHUNK_ROW.end] = textBytes + utf8.offsetOf(end);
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
      if (stretch.markup) markup[statement] = stretch.markup;
      const row = statementsAt + statement++ * STATEMENT_ROW.width;
      writeStretch(row, stretch);
      rows[row + STATEMENT_ROW.chunk] = firstChunk + stretch.chunk;
      rows[row + STATEMENT_ROW.lead] = stretch.lead === undefined ? 0 : firstStatement + stretch.lead + 1;
      rows[row + STATEMENT_ROW.form] =
        KINDS.indexOf(stretch.kind) | (stretch.cut ? CUT : 0) | (columns.to(stretch.columns) << COLUMNS_SHIFT);
    }
    textBytes += utf8.bytes.length;
  }

  const ids = chunks.map(({ record }) => record?.id ?? null);
  const labels = JSON.stringify({ headings: headings.all(), columns: columns.all(), ids, markup } satisfies Labels);
  const details = JSON.stringify(chunks.map(detailsOf));
  rows.set([chunks.length, statementCount, Buffer.byteLength(labels), Buffer.byteLength(details)]);
  const body = Buffer.allocUnsafeSlow(rows.byteLength + rows[HEADER.labelBytes] + rows[HEADER.detailBytes] + textBytes);
  body.set(new Uint8Array(rows.buffer));
  let written = rows.byteLength;
  for (const json of [labels, details]) written += body.write(json, written);
  for (const { utf8 } of layouts) written += utf8.bytes.copy(body, written);
  return body;
}

function detailsOf({ record, code, traces }: ChunkStretch): Details[number] {
  if (record === undefined) return code || traces ? { code, traces } : null;
  const { number, input, index, start, heading, raw, standsIn, metadata } = record;
  return { number, input, index, start, heading, raw, standsIn, metadata, code, traces };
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
