import { DedupError, messageOf } from '../model/errors.js';

/** Gives one vector for each text, in their order. A LangChain embeddings object is one. */
export type Embedder =
  { embed(texts: string[]): Promise<ArrayLike<number>[]> } | { embedDocuments(texts: string[]): Promise<ArrayLike<number>[]> };

export function checkEmbedder(embedder: Embedder): void {
  const { embed, embedDocuments } = Object(embedder);
  if (typeof embed !== 'function' && typeof embedDocuments !== 'function') {
    throw new DedupError('An embedder needs a method embed(texts) or, as in LangChain, embedDocuments(texts).');
  }
}

export async function embedBatch(embedder: Embedder, texts: string[]): Promise<Float32Array[]> {
  let vectors: ArrayLike<number>[];
  try {
    vectors = await ('embed' in embedder ? embedder.embed(texts) : embedder.embedDocuments(texts));
  } catch (error) {
    throw error instanceof DedupError ? error : new DedupError(`The embedder failed: ${messageOf(error)}`, { cause: error });
  }
  if (!Array.isArray(vectors) || vectors.length !== texts.length) {
    const got = Array.isArray(vectors) ? vectors.length : 'no list of';
    throw new DedupError(`The embedder returned ${got} vectors for ${texts.length} texts. It must return one for each.`);
  }
  return vectors.map((vector) => toUnitVector(vector, 'A vector from the embedder'));
}

/** A copy of length 1, so that a dot product is the cosine. A vector of zeros stays one, and matches nothing. */
export function toUnitVector(vector: ArrayLike<number>, name: string): Float32Array {
  const dimensions = vector?.length ?? 0;
  let squares = dimensions > 0 ? 0 : Number.NaN;
  for (let index = 0; index < dimensions; index++) squares += typeof vector[index] === 'number' ? vector[index] ** 2 : Number.NaN;
  if (!Number.isFinite(squares)) throw new DedupError(`${name} is not a list of finite numbers.`);
  const length = Math.sqrt(squares) || 1;
  const unit = new Float32Array(dimensions);
  for (let index = 0; index < dimensions; index++) unit[index] = vector[index] / length;
  return unit;
}

export function checkDimensions(vectors: Float32Array[]): void {
  const odd = vectors.find((vector) => vector.length !== vectors[0].length);
  if (odd) {
    throw new DedupError(
      `The vectors differ in dimension: ${vectors[0].length} and ${odd.length}. All must come from one model.`,
    );
  }
}
