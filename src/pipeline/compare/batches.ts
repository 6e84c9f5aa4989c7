import { gatherFindings } from '../../findings/find.js';
import { readPartition } from '../../findings/link-partitions.js';
import { proposeQuantities } from '../../findings/text-pairs.js';
import { DisjointSets } from '../../text/disjoint-sets.js';
import { compareMoves, compareRevisions, compareTextPairs, type Observer } from './results.js';
import type { Sight } from './sight.js';

/** The stages that threads share. What comes of a batch depends on its content alone, so any thread may take it. */
export const STAGES = {
  versions: compareRevisions,
  moves: compareMoves,
  quantities: ({ whole }: Sight, texts: Uint32Array) => proposeQuantities(whole, texts),
  texts: compareTextPairs,
  findings: ({ whole }: Sight, { links, lineages }: { links: string; lineages: ArrayBufferLike }) =>
    gatherFindings(whole, readPartition(links), new DisjointSets(whole.corpus.textOf.length, lineages)),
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

export interface Answer {
  stage: Stage;
  /** Its number in the queue. */
  batch: number;
  result: Result<Stage>;
}

/** Takes batches until none is left. */
export function* workThrough(sight: Sight, { stage, batches, next }: Queue, observe?: Observer): Iterable<Answer> {
  const work = STAGES[stage] as (sight: Sight, batch: Batch<Stage>, observe?: Observer) => Result<Stage>;
  for (let batch = Atomics.add(next, 0, 1); batch < batches.length; batch = Atomics.add(next, 0, 1)) {
    yield { stage, batch, result: work(sight, batches[batch], observe) };
  }
}
