import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../state/atomic-file.js';
import { hashText } from '../text/hash.js';
import type { EmbeddingCache } from './embeddings.js';

const FORMAT_VERSION = 1;
/** The format version and the dimension. Then each entry is a SHA-256 and its vector. */
const HEADER_BYTES = 8;
const KEY_BYTES = 32;

export function cachePath(folder: string, model: string): string {
  return join(folder, `embeddings-${hashText(model)}.bin`);
}

/** A file that is damaged, or of another format, is as good as none: its texts are embedded again. */
export function readCache(path: string): EmbeddingCache {
  const cache: EmbeddingCache = new Map();
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  if (bytes.length < HEADER_BYTES || bytes.readUInt32LE(0) !== FORMAT_VERSION) return cache;
  const entryBytes = KEY_BYTES + bytes.readUInt32LE(4) * Float32Array.BYTES_PER_ELEMENT;
  if ((bytes.length - HEADER_BYTES) % entryBytes !== 0) return cache;
  for (let start = HEADER_BYTES; start < bytes.length; start += entryBytes) {
    const vector = new Float32Array(new Uint8Array(bytes.subarray(start + KEY_BYTES, start + entryBytes)).buffer);
    cache.set(bytes.toString('hex', start, start + KEY_BYTES), vector);
  }
  return cache;
}

export function writeCache(path: string, cache: EmbeddingCache): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(FORMAT_VERSION, 0);
  header.writeUInt32LE(cache.values().next().value?.length ?? 0, 4);
  writeAtomically(path, pieces(header, cache));
}

function* pieces(header: Buffer, cache: EmbeddingCache): Iterable<Uint8Array> {
  yield header;
  for (const [key, vector] of cache) yield Buffer.concat([Buffer.from(key, 'hex'), new Uint8Array(vector.buffer)]);
}
