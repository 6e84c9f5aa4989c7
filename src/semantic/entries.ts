import { MergeRules, type Profile } from '../merge/rules.js';
import { DedupError } from '../model/errors.js';
import type { Settings } from '../model/settings.js';
import { noteField, sourcesIn, stringsIn } from '../read/exports/collapsed.js';
import { type Reading, readRecord } from '../read/exports/record.js';
import type { Shape } from '../read/exports/shape.js';
import { toUnitVector } from './embedder.js';

/** What the Deduplicator needs to know of a caller's chunk. */
export interface Entry {
  /** Its place in the caller's list. */
  index: number;
  text: string;
  profile: Profile;
  /** The vector that it came with. */
  vector?: ArrayLike<number>;
}

type Fields = Record<string, unknown>;

/** A chunk is read as a record of an export is, so that its audience is the one that collapse would find. */
const SHAPE: Shape = { textPath: ['text'], firstPage: 0 };

export function readEntries(chunks: readonly object[], settings: Settings): Entry[] {
  const rules = new MergeRules(settings);
  return chunks.map((chunk, index) => {
    const { text, pageContent, embedding, vector, ...fields }: Fields = Object(chunk);
    // These may be getters of a class, which the rest leaves out.
    const { metadata, source, values }: Fields = Object(chunk);
    const content = text ?? pageContent;
    if (typeof content !== 'string')
      throw new DedupError(`The chunk at index ${index} has no string in "text" or "pageContent".`);
    const { record } = readRecord({ ...fields, metadata, source, text: content }, index + 1, SHAPE) as Reading;
    const profile = rules.profileOf({
      text: content,
      metadata: record.metadata,
      document: record.document,
      heading: record.heading,
      traces: stringsIn(noteField(record.metadata, 'traces')),
      alsoAt: sourcesIn(noteField(record.metadata, 'sources')).filter(({ document }) => document !== record.document),
    });
    const ready =
      [embedding, vector].find(isFilledList) ?? [values].filter(isFilledList).find((list) => typeof list[0] === 'number');
    return { index, text: content, profile, vector: ready };
  });
}

export function readyVector({ vector, index }: Entry): Float32Array | undefined {
  return vector && toUnitVector(vector, `The vector of the chunk at index ${index}`);
}

function isFilledList(value: unknown): value is ArrayLike<number> {
  return (Array.isArray(value) || ArrayBuffer.isView(value)) && (value as ArrayLike<number>).length > 0;
}
