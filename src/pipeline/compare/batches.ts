import type { Background } from '../../evidence/background.js';
import type { Case } from '../../evidence/case.js';
import { linkTexts, type TextPairs } from '../../findings/text-links.js';
import { proposeQuantities } from '../../findings/text-pairs.js';
import { linkVersions } from '../../findings/version-links.js';

/** The stages that compare. What comes of a batch depends on its content alone, so any thread may take it. */
export const STAGES = {
  versions: (background: Background, revisions: [number, number][], observe?: Observer) =>
    linkVersions(background, revisions, observe),
  quantities: (background: Background, texts: Uint32Array) => proposeQuantities(background, texts),
  texts: (background: Background, pairs: TextPairs, observe?: Observer) => linkTexts(background, pairs, observe),
};

/** Sees each pair with its evidence. */
export type Observer = (compared: Case) => void;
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
  background: Background,
  { stage, batches, next }: Queue<Of>,
  observe?: Observer,
): [number, Result<Of>][] {
  const work = STAGES[stage] as (background: Background, batch: Batch<Of>, observe?: Observer) => Result<Of>;
  const results: [number, Result<Of>][] = [];
  for (let at = Atomics.add(next, 0, 1); at < batches.length; at = Atomics.add(next, 0, 1)) {
    results.push([at, work(background, batches[at], observe)]);
  }
  return results;
}
