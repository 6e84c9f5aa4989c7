import type { Metadata } from '../model/blocks.js';
import type { Chunk } from '../model/corpus.js';

export interface ChunkRecord {
  id: string;
  text: string;
  metadata: Metadata;
}

/** A chunk as `dedup chunks` prints it. `source` is there beside `document` so that it reads back as a chunk export. */
export function chunkRecord({ id, text, place, metadata }: Chunk): ChunkRecord {
  const { document, line, page, heading } = place;
  const position = Object.entries({ line, page, heading }).filter(([, value]) => value !== undefined);
  return { id, text, metadata: { ...metadata, source: document, document, ...Object.fromEntries(position) } };
}
