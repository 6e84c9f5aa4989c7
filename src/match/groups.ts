import { release } from '../text/release.js';

/** Numbers items by their class, in order of first occurrence. */
export interface Classes {
  classOf: Uint32Array;
  count: number;
}

const FETCHED_AHEAD = 64;

type Allocate = (length: number) => Uint32Array;

const inOwnMemory: Allocate = (length) => new Uint32Array(length);
/** For what other threads read, so that it need not be copied for them. */
export const inSharedMemory: Allocate = (length) =>
  new Uint32Array(new SharedArrayBuffer(length * Uint32Array.BYTES_PER_ELEMENT));

/** Puts items into classes with a hash table of typed arrays. `areEqual` is asked only about items of equal hash. */
export function classesOf(
  size: number,
  hashOf: (item: number) => number,
  areEqual: (a: number, b: number) => boolean,
  allocate = inOwnMemory,
): Classes {
  // A third of the slots stay free.
  const slots = Math.ceil(size * 1.5) + 1;
  // Each slot holds a hash, and the first item of its class plus one.
  const table = new Int32Array(2 * slots);
  const classOf = allocate(size);
  let count = 0;
  const slotOf = (hash: number): number => 2 * Math.floor(((hash >>> 0) * slots) / 2 ** 32);
  const hashes = new Int32Array(FETCHED_AHEAD);
  for (let item = 0; item < size; item++) {
    if (item % FETCHED_AHEAD === 0) {
      const ahead = Math.min(FETCHED_AHEAD, size - item);
      for (let at = 0; at < ahead; at++) hashes[at] = hashOf(item + at);
      // Only to bring the slots into the cache. A loop that does nothing else waits for many of them at once.
      for (let at = 0; at < ahead; at++) classOf[item + at] = table[slotOf(hashes[at])];
    }
    const hash = hashes[item % FETCHED_AHEAD];
    let slot = slotOf(hash);
    while (table[slot + 1] !== 0 && (table[slot] !== hash || !areEqual(table[slot + 1] - 1, item))) {
      slot = slot + 2 === table.length ? 0 : slot + 2;
    }
    if (table[slot + 1] === 0) {
      table[slot] = hash;
      table[slot + 1] = item + 1;
      classOf[item] = count++;
    } else classOf[item] = classOf[table[slot + 1] - 1];
  }
  release(table);
  return { classOf, count };
}

/** The members of each class, in two flat arrays. */
export class Groups {
  readonly starts: Uint32Array;
  readonly items: Uint32Array;
  readonly classOf: Uint32Array;
  readonly count: number;

  constructor({ classOf, count }: Classes, allocate = inOwnMemory) {
    this.classOf = classOf;
    this.count = count;
    const starts = allocate(count + 2);
    for (let item = 0; item < classOf.length; item++) starts[classOf[item] + 2]++;
    for (let group = 2; group < starts.length; group++) starts[group] += starts[group - 1];
    this.items = allocate(classOf.length);
    for (let item = 0; item < classOf.length; item++) this.items[starts[classOf[item] + 1]++] = item;
    this.starts = starts;
  }

  /** In ascending order. */
  members(group: number): Uint32Array {
    return this.items.subarray(this.starts[group], this.starts[group + 1]);
  }

  size(group: number): number {
    return this.starts[group + 1] - this.starts[group];
  }

  first(group: number): number {
    return this.items[this.starts[group]];
  }
}
