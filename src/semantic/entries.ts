import { DedupError } from '../model/errors.js';
import type { Settings } from '../model/settings.js';
import { pathScopes, scopeOfMetadata } from '../read/scope.js';
import { toUnitVector } from './embedder.js';

/** What the Deduplicator needs to know of a caller's chunk. */
export interface Entry {
  /** Its place in the caller's list. */
  index: number;
  text: string;
  /** Equal strings are the same audience. */
  scope: string;
  /** The vector that it came with. */
  vector?: ArrayLike<number>;
}

type Fields = Record<string, unknown>;

export function readEntries(chunks: readonly object[], { scopeField, scopes }: Settings): Entry[] {
  const scopeOfPath = pathScopes(scopes);
  return chunks.map((chunk, index) => {
    const { text, pageContent, embedding, vector, values, ...fields }: Fields = Object(chunk);
    // These may be getters of a class, which the rest leaves out.
    const { metadata, source }: Fields = Object(chunk);
    const content = text ?? pageContent;
    if (typeof content !== 'string')
      throw new DedupError(`The chunk at index ${index} has no string in "text" or "pageContent".`);
    const document = source ?? (metadata as Fields | undefined)?.source;
    const audiences = [
      scopeOfMetadata({ ...fields, metadata }, scopeField),
      typeof document === 'string' ? scopeOfPath(document) : undefined,
    ];
    const ready =
      [embedding, vector].find(isFilledList) ?? [values].filter(isFilledList).find((list) => typeof list[0] === 'number');
    return { index, text: content, scope: audiences.join('\n'), vector: ready };
  });
}

export function readyVector({ vector, index }: Entry): Float32Array | undefined {
  return vector && toUnitVector(vector, `The vector of the chunk at index ${index}`);
}

function isFilledList(value: unknown): value is ArrayLike<number> {
  return (Array.isArray(value) || ArrayBuffer.isView(value)) && (value as ArrayLike<number>).length > 0;
}
