import type { SavedComparisons } from '../../state/saved-comparisons.js';
import type { Batch } from './batches.js';
import type { ComparisonKeys } from './keys.js';
import type { Lanes } from './lanes.js';

/** Spares an audit the comparisons that the last one made. */
export interface Memory {
  keys: ComparisonKeys;
  saved: SavedComparisons;
}

type SavedStage = 'versions' | 'moves' | 'texts';

/** The comparisons of a stage, by their numbers. */
interface Comparisons<Of extends SavedStage> {
  count: number;
  keysOf(keys: ComparisonKeys): BigUint64Array;
  /** Into batches. That changes no result. */
  divide(missing: Uint32Array): Iterable<number[]>;
  batchOf(numbers: Uint32Array): Batch<Of>;
  /** Gets each result once, whether it is remembered or new, in no fixed order. */
  take(at: number, result: string): void;
}

/** Starts the comparisons that are not remembered. The returned function joins in, and ends with the last of them. */
export function startStage<Of extends SavedStage>(
  lanes: Lanes,
  memory: Memory | undefined,
  stage: Of,
  { count, keysOf, divide, batchOf, take }: Comparisons<Of>,
): () => Promise<void> {
  const keys = memory ? keysOf(memory.keys) : new BigUint64Array();
  const isKnown = new Uint8Array(count);
  memory?.saved.recall(stage, keys, (at, result) => {
    if (!isKnown[at]) take(at, result);
    isKnown[at] = 1;
  });
  const missing = new Uint32Array(count).map((_, at) => at).filter((at) => !isKnown[at]);
  const batches = Array.from(divide(missing), (numbers) => Uint32Array.from(numbers));
  return lanes.start<SavedStage>(stage, batches.map(batchOf), (batch, results) => {
    const numbers = batches[batch];
    for (const [line, result] of results.entries()) take(numbers[line], result);
    memory?.saved.keep(
      stage,
      Array.from(numbers, (at) => keys[at]),
      results,
    );
  });
}
