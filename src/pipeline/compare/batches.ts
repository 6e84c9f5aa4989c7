import { proposeQuantities } from '../../findings/text-pairs.js';
import { compareMoves, compareRevisions, compareTextPairs, type Observer } from './results.js';
import type { Sight } from './sight.js';

/** The stages that compare. What comes of a batch depends on its content alone, so any thread may take it. */
export const STAGES = {
  versions: compareRevisions,
  moves: compareMoves,
  quantities: ({ whole }: Sight, texts: Uint32Array) => proposeQuantities(whole, texts),
  texts: compareTextPairs,
};

export type Stage = keyof typeof STAGES;
export type Batch<Of extends Stage> = Parameters<(typeof STAGES)[Of]>[1];
export type Result<Of extends Stage> = ReturnType<(typeof STAGES)[Of]>;

export interface Queue<Of extends Stage = Stage> {
  stage: Of;
  batches: Batch<Of>[];
  /** In shared memory: the number of the first batch that no thread has taken. */
  next: Int32Array;
}

/** Takes batches until none is left, and gives each result with its batch's number. */
export function workThrough<Of extends Stage>(
  sight: Sight,
  { stage, batches, next }: Queue<Of>,
  observe?: Observer,
): [number, Result<Of>][] {
  const work = STAGES[stage] as (sight: Sight, batch: Batch<Of>, observe?: Observer) => Result<Of>;
  const results: [number, Result<Of>][] = [];
  for (let at = Atomics.add(next, 0, 1); at < batches.length; at = Atomics.add(next, 0, 1)) {
    results.push([at, work(sight, batches[at], observe)]);
  }
  return results;
}
