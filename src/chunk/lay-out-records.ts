import { type Block, type Span, UNREAD } from '../model/blocks.js';
import type { ChunkStretch, Layout, LocatedRecord, StatementStretch } from '../model/layout.js';
import { countLineEnds } from '../read/exports/file-blocks.js';
import { isSourceCode } from '../read/file-types.js';
import { textBlocks } from '../read/markup/text-blocks.js';
import { spansWithin } from '../text/spans.js';
import { codeSpans, joinBlocks, tracesWithin } from './lay-out-document.js';
import { OffsetMap } from './offset-map.js';
import { withoutHeaders } from './record-headers.js';
import { markupBlocks, markupTrace, type Run, runsOf } from './record-markup.js';
import { assignChunks, findStatements, type PlacedBlock, placeUnderHeadings } from './statements.js';
import { type Piece, stitch } from './stitch.js';

const LONGEST_MARKER_GAP = 8;
const PARAGRAPH_BREAK = '\n\n';

/** Puts one document of an export together again, so that its statements don't depend on where its chunks were cut. */
export function layOutRecords(given: LocatedRecord[]): Layout {
  const { records, preamble, traces } = withoutHeaders(given);
  const stitched = stitch(records);
  const isCode = isSourceCode(records[0]?.document ?? '');
  const runs: Run[] = isCode ? [{ pieces: stitched.pieces, span: [0, stitched.text.length] }] : runsOf(stitched);
  const page = new Page(new Set(stitched.cuts));
  if (preamble !== '') page.addPlain(preamble, [], 0);
  for (const { pieces, span, markup } of runs) {
    const source = stitched.text.slice(...span);
    const blocks = markupBlocks(source, markup);
    if (blocks.length > 0) page.addMarkup(source, blocks, pieces, span[0]);
    else page.addPlain(source, pieces, span[0]);
  }

  const { placed, chunks } = page;
  const text = page.texts.join(PARAGRAPH_BREAK);
  const code = isCode ? [[0, text.length] as Span] : placed.flatMap(codeSpans);
  const isGarbled = text.includes('\ufffd');
  for (const chunk of chunks) {
    if (code.length > 0) chunk.code = spansWithin(code, chunk.start, chunk.end);
    const trace = chunk.record && traces.get(chunk.record);
    if (trace !== undefined) chunk.traces = [...(chunk.traces ?? []), trace];
    // Two texts that lost different characters look the same.
    if (isGarbled && chunk.record?.text.includes('\ufffd')) chunk.traces = [...(chunk.traces ?? []), UNREAD];
  }
  placeUnderHeadings(placed);
  const statements = findStatements(placed, true);
  assignChunks(statements, chunks);
  takePositions(text, statements, chunks, page.firstLines);
  markCuts(statements, page.cuts);
  return { text, chunks, statements };
}

/** The document's text, run by run. `origin` is where a run starts in the stitched text, from which its pieces count. */
class Page {
  readonly texts: string[] = [];
  readonly placed: PlacedBlock[] = [];
  readonly chunks: ChunkStretch[] = [];
  /** Where a sentence may have been cut and could not be mended. */
  readonly cuts: number[] = [];
  /** By chunk with markup: the line of its run on which it starts. */
  readonly firstLines = new Map<number, number>();
  private length = 0;

  constructor(private readonly stitchedCuts: Set<number>) {}

  addPlain(text: string, pieces: Piece[], origin: number): void {
    const base = this.append(text);
    for (const block of textBlocks(text, { verbatim: true })) {
      const start = base + markerStart(text, block.start, block.marker);
      this.placed.push({ block, start, textStart: base + block.start, end: base + block.end, heading: undefined });
    }
    for (const piece of pieces) this.addChunk(piece, base + piece.start - origin, base + piece.end - origin);
  }

  addMarkup(source: string, blocks: Block[], pieces: Piece[], origin: number): void {
    const { text, placed } = joinBlocks(blocks);
    const base = this.append(text);
    const traced = placed.filter(({ block }) => block.traces?.length);
    const offsets = pieces.length > 1 ? new OffsetMap(source, text) : undefined;
    let [counted, line] = [0, 1];
    for (const piece of pieces) {
      const { record } = piece;
      const [start, end] = offsets?.spanOf(piece.start - origin, piece.end - origin) ?? [0, text.length];
      for (; counted < piece.start - origin; counted++) if (source.charCodeAt(counted) === 10) line++;
      this.firstLines.set(this.chunks.length, line);
      const chunk = this.addChunk(piece, base + start, base + end);
      const traces = [...(tracesWithin(traced, start, end) ?? []), markupTrace(record.text, text.slice(start, end)) ?? []].flat();
      if (traces.length > 0) chunk.traces = traces;
      record.raw ??= record.text;
    }
    for (const { block, start, textStart, end } of placed) {
      this.placed.push({ block, start: base + start, textStart: base + textStart, end: base + end, keepsBreaks: true });
    }
  }

  private append(text: string): number {
    const base = this.texts.length === 0 ? 0 : this.length + PARAGRAPH_BREAK.length;
    this.texts.push(text);
    this.length = base + text.length;
    return base;
  }

  private addChunk(piece: Piece, start: number, end: number): ChunkStretch {
    const { record } = piece;
    const chunk = { start, end, line: record.line, page: record.page, heading: record.heading, record };
    this.chunks.push(chunk);
    if (this.stitchedCuts.has(piece.start)) this.cuts.push(start);
    if (this.stitchedCuts.has(piece.end)) this.cuts.push(end);
    return chunk;
  }
}

function markerStart(text: string, textStart: number, marker: string | undefined): number {
  if (marker === undefined) return textStart;
  const from = Math.max(0, textStart - marker.length - LONGEST_MARKER_GAP);
  const found = text.slice(from, textStart).lastIndexOf(marker);
  return found < 0 ? textStart : from + found;
}

/** A statement stands where its record says, plus the lines between the record's start and its own. */
function takePositions(
  text: string,
  statements: StatementStretch[],
  chunks: ChunkStretch[],
  firstLines: Map<number, number>,
): void {
  let [current, counted, lines] = [-1, 0, 0];
  for (const statement of statements) {
    const chunk = chunks[statement.chunk];
    if (statement.chunk !== current) [current, counted, lines] = [statement.chunk, chunk.start, 0];
    if (chunk.line !== undefined) {
      const firstLine = firstLines.get(current);
      if (firstLine !== undefined) lines = Math.max(0, (statement.line ?? 0) - firstLine);
      else if (counted < statement.start) {
        lines += countLineEnds(text, counted, statement.start);
        counted = statement.start;
      }
    }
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
