import { importOptional } from './optional.js';
import { type Candidates, type Usearch, usearchCandidates } from './usearch.js';

export interface Neighbour {
  /** The number of its vector. */
  id: number;
  score: number;
}

/** Up to here, comparing all pairs takes about a second. */
const MOST_FOR_EXACT = 5000;
const SLOW_WITHOUT_USEARCH = 50_000;
const MOST_NEIGHBOURS = 16;
/** Vectors have 32 bits, in which a vector's cosine with itself may fall just short of 1. */
const ROUNDING = 1e-6;
const STRIDE = 16;

/** Finds, among the unit vectors added so far, those whose cosine with another reaches the threshold. */
export class CosineSearch {
  /** Exact for few vectors, or where usearch is not to be had. */
  static async over(vectors: Float32Array[], threshold: number): Promise<CosineSearch> {
    // On a platform for which it has no binary, it is installed but fails to load.
    const usearch = vectors.length > MOST_FOR_EXACT ? await importOptional<Usearch>('usearch').catch(() => undefined) : undefined;
    if (!usearch && vectors.length > SLOW_WITHOUT_USEARCH) {
      process.emitWarning(`Comparing all pairs of ${vectors.length} vectors is slow. For a faster search: npm install usearch`);
    }
    return new CosineSearch(vectors, threshold, usearch && usearchCandidates(usearch, vectors));
  }

  constructor(
    private readonly vectors: Float32Array[],
    private readonly threshold: number,
    private readonly candidates: Candidates = allCandidates(),
  ) {}

  add(id: number): void {
    if (!this.isBlank(id)) this.candidates.add(id);
  }

  /** The nearest few, best first. */
  neighbours(id: number): Neighbour[] {
    return this.isBlank(id) ? [] : this.among(this.candidates.near(id), id);
  }

  among(others: Iterable<number>, id: number): Neighbour[] {
    const limit = 2 * (1 - this.threshold + ROUNDING);
    const vector = this.vectors[id];
    const found: Neighbour[] = [];
    for (const other of others) {
      const distance = squaredDistance(vector, this.vectors[other], limit);
      if (distance <= limit) found.push({ id: other, score: Math.round((1 - distance / 2) * 1e6) / 1e6 });
    }
    return found.sort((a, b) => b.score - a.score || a.id - b.id).slice(0, MOST_NEIGHBOURS);
  }

  private isBlank(id: number): boolean {
    return this.vectors[id].every((component) => component === 0);
  }
}

function allCandidates(): Candidates {
  const added: number[] = [];
  return { add: (id) => added.push(id), near: () => added };
}

/** For unit vectors it is 2 − 2 × cosine. Unlike a dot product it only grows, so most pairs are given up after a few components. */
function squaredDistance(a: Float32Array, b: Float32Array, limit: number): number {
  let sum = 0;
  for (let start = 0; start < a.length && sum <= limit; start += STRIDE) {
    const end = Math.min(start + STRIDE, a.length);
    for (let index = start; index < end; index++) sum += (a[index] - b[index]) * (a[index] - b[index]);
  }
  return sum;
}
