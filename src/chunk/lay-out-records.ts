import type { ChunkStretch, Layout, LocatedRecord, StatementStretch } from '../model/layout.js';
import { textBlocks } from '../read/markup/text-blocks.js';
import { assignChunks, findStatements, type PlacedBlock, placeUnderHeadings } from './statements.js';
import { stitch } from './stitch.js';

const LONGEST_MARKER_GAP = 8;

/** Puts one document of an export together again, so that its statements don't depend on where its chunks were cut. */
export function layOutRecords(records: LocatedRecord[]): Layout {
  const { text, pieces, cuts } = stitch(records);
  const chunks = pieces.map(({ record, start, end }): ChunkStretch => {
    return { start, end, line: record.line, page: record.page, heading: record.heading, record };
  });
  const placed = textBlocks(text, { verbatim: true }).map((block): PlacedBlock => {
    return {
      block,
      start: markerStart(text, block.start, block.marker),
      textStart: block.start,
      end: block.end,
      heading: undefined,
    };
  });
  placeUnderHeadings(placed);
  const statements = findStatements(placed, true);
  assignChunks(statements, chunks);
  takePositions(text, statements, chunks);
  markCuts(statements, cuts);
  return { text, chunks, statements };
}

function markerStart(text: string, textStart: number, marker: string | undefined): number {
  if (marker === undefined) return textStart;
  const from = Math.max(0, textStart - marker.length - LONGEST_MARKER_GAP);
  const found = text.slice(from, textStart).lastIndexOf(marker);
  return found < 0 ? textStart : from + found;
}

/** A statement stands where its record says, plus the lines between the record's start and its own. */
function takePositions(text: string, statements: StatementStretch[], chunks: ChunkStretch[]): void {
  let [current, counted, lines] = [-1, 0, 0];
  for (const statement of statements) {
    const chunk = chunks[statement.chunk];
    if (statement.chunk !== current) [current, counted, lines] = [statement.chunk, chunk.start, 0];
    if (chunk.line !== undefined) for (; counted < statement.start; counted++) if (text.charCodeAt(counted) === 10) lines++;
    statement.line = chunk.line === undefined ? undefined : chunk.line + lines;
    statement.page = chunk.page;
    statement.heading = chunk.record?.heading ?? statement.heading;
    if (statement.kind !== 'heading') chunk.heading ??= statement.heading;
  }
}

function markCuts(statements: StatementStretch[], cuts: number[]): void {
  let next = 0;
  for (const cut of cuts.toSorted((a, b) => a - b)) {
    while (next < statements.length && statements[next].end <= cut) next++;
    // Only white space lies between a cut and the statements that it touches.
    for (const statement of [statements[next - 1], statements[next]]) {
      if (statement && statement.start - 3 <= cut && cut <= statement.end + 3) statement.cut = true;
    }
  }
}
