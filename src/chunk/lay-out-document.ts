import type { Block, Span } from '../model/blocks.js';
import type { ChunkStretch, Layout } from '../model/layout.js';
import type { Settings } from '../model/settings.js';
import { placedTraces } from '../read/markup/textless.js';
import { firstIndex } from '../text/search.js';
import { spansWithin } from '../text/spans.js';
import { paragraphChunks, windowChunks } from './chunkers.js';
import { takeParts } from './parts.js';
import {
  assignChunks,
  findStatements,
  type OpenHeadings,
  type PlacedBlock,
  placeUnderHeadings,
  positionIn,
} from './statements.js';

export type ChunkSettings = Pick<Settings, 'chunker' | 'chunkSize' | 'overlap'>;

/** One layout for all but a very long document. It empties `blocks`, so that a part's room is free once it is packed. */
export function* layOutInParts(blocks: Block[], settings: ChunkSettings): Generator<Layout> {
  const headings: OpenHeadings = [];
  // Windows run on over any end of a block.
  for (const part of settings.chunker === 'window' ? [blocks.splice(0)] : takeParts(blocks))
    yield layOutDocument(part, settings, headings);
}

/** Joins a file's blocks into one text, and finds its statements and chunks. */
export function layOutDocument(blocks: Block[], { chunker, chunkSize, overlap }: ChunkSettings, headings?: OpenHeadings): Layout {
  const { text, placed } = joinBlocks(blocks);
  placeUnderHeadings(placed, headings);
  const statements = findStatements(placed, false);
  const spans =
    chunker === 'window' ? windowChunks(text, chunkSize, overlap) : paragraphChunks(text, placed, statements, chunkSize);
  const code = placed.flatMap(codeSpans);
  const traced = placed.filter(({ block }) => block.traces?.length);
  const chunks = spans.map(([start, end]): ChunkStretch => {
    const home = placed[firstIndex(placed.length - 1, (index) => placed[index].end > start)];
    const { line, page } = positionIn(home, start);
    return {
      start,
      end,
      line,
      page,
      heading: home.heading,
      code: spansWithin(code, start, end),
      traces: tracesWithin(traced, start, end),
    };
  });
  assignChunks(statements, chunks);
  return { text, chunks, statements };
}

export function joinBlocks(blocks: Block[]): { text: string; placed: PlacedBlock[] } {
  const pieces: string[] = [];
  const placed: PlacedBlock[] = [];
  let length = 0;
  for (const block of blocks) {
    const previous = placed.at(-1)?.block;
    const continuesGroup = block.group !== undefined && block.group === previous?.group;
    const gap = previous === undefined ? '' : '\n'.repeat(continuesGroup ? 1 : 2);
    const marker = block.marker === undefined ? '' : `${block.marker} `;
    const start = length + gap.length;
    length = start + marker.length + block.text.length;
    pieces.push(gap, marker, block.text);
    placed.push({ block, start, textStart: start + marker.length, end: length, heading: undefined });
  }
  return { text: pieces.join(''), placed };
}

export function codeSpans({ block, textStart, end }: PlacedBlock): Span[] {
  if (block.kind === 'code') return [[textStart, end]];
  return block.code?.map(([from, to]): Span => [textStart + from, textStart + to]) ?? [];
}

export function tracesWithin(traced: PlacedBlock[], start: number, end: number): string[] | undefined {
  const first = firstIndex(traced.length, (index) => traced[index].end > start);
  const last = firstIndex(traced.length, (index) => traced[index].start >= end);
  if (first >= last) return undefined;
  // An icon on a list's first item is not the same icon on its second.
  return traced.slice(first, last).flatMap((placed) => placedTraces(placed.block.traces, Math.max(0, placed.start - start)));
}
