/** Cuts items into lists that each end with the item that brings their weight to `limit`. */
export function* batches<T>(items: Iterable<T>, limit: number, weigh: (item: T) => number = () => 1): Iterable<T[]> {
  let batch: T[] = [];
  let weight = 0;
  for (const item of items) {
    batch.push(item);
    weight += weigh(item);
    if (weight < limit) continue;
    yield batch;
    batch = [];
    weight = 0;
  }
  if (batch.length > 0) yield batch;
}

/** One batch of texts may need every pack on disk. Batches grow with the corpus, so that the passes over it don't. */
export function textsAtOnce(statementCount: number): number {
  return Math.max(20_000, Math.ceil(statementCount / 100));
}

export function* range(start: number, end: number): Iterable<number> {
  for (let index = start; index < end; index++) yield index;
}

/** The fewest parts of equal size that each hold at most `most` items. */
export function inEqualParts(items: Uint32Array, most: number): Uint32Array[] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  return Array.from({ length: Math.ceil(items.length / most) }, (_, part) => items.slice(part * size, (part + 1) * size));
}
