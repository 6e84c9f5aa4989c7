import { hash } from 'node:crypto';
import { batches } from '../text/batches.js';
import { checkDimensions, type Embedder, embedBatch } from './embedder.js';

/** Unit vectors by the SHA-256 of their text, oldest first. */
export type EmbeddingCache = Map<string, Float32Array>;

const BATCH_SIZE = 32;

export function sha256(text: string): string {
  // As UTF-16, since in UTF-8 all broken surrogates would be one character.
  return hash('sha256', Buffer.from(text, 'utf16le'));
}

/** A unit vector for each text. Those that the cache lacks are embedded, each once, and added to it. */
export async function embedTexts(texts: string[], embedder: Embedder, cache: EmbeddingCache): Promise<Float32Array[]> {
  const keys = texts.map(sha256);
  const vectors = new Map(keys.map((key) => [key, cache.get(key)]));
  const missing = [...new Map(keys.map((key, index) => [key, texts[index]]))].filter(([key]) => !vectors.get(key));
  // A batch is padded to its longest text, so texts of like length go together.
  if (missing.length > BATCH_SIZE) missing.sort(([, a], [, b]) => a.length - b.length);
  for (const batch of batches(missing, BATCH_SIZE)) {
    const embedded = await embedBatch(
      embedder,
      batch.map(([, text]) => text),
    );
    checkDimensions([cache.values().next().value ?? embedded[0], ...embedded]);
    for (const [index, [key]] of batch.entries()) {
      vectors.set(key, embedded[index]);
      cache.set(key, embedded[index]);
    }
  }
  return keys.map((key) => vectors.get(key) as Float32Array);
}

export function trimCache(cache: EmbeddingCache, size: number): void {
  for (const key of cache.keys()) {
    if (cache.size <= size) return;
    cache.delete(key);
  }
}
