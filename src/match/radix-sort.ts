import { release } from '../text/release.js';

/** The top bits of a key say in which range it lies, and the digits below them are sorted. */
const RANGE_BITS = 2;
const DIGIT_BITS = 10;
const RANGE_SHIFT = 32 - RANGE_BITS;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Brings equal keys together, in their order. Unlike a hash table it reads memory in sequence, which is what counts at scale. */
export class RadixSorter {
  /** Pairs of a key and its index. */
  private pairs = new Int32Array(0);
  private spare = new Int32Array(0);
  private readonly starts = new Int32Array(DIGIT_MASK + 1);

  /** Yields the pairs of one range of keys after another, each in the place of the last. 0 and lone keys are left out. */
  *sortInRanges(keys: Int32Array): Iterable<Int32Array> {
    // Room that is never written to takes no memory.
    if (this.pairs.length < 2 * keys.length + 2) [this.pairs, this.spare] = [0, 1].map(() => new Int32Array(2 * keys.length + 2));
    for (let range = 0; range < 2 ** RANGE_BITS; range++) {
      const length = pairUp(keys, range, this.pairs);
      let [from, to] = [this.pairs.subarray(0, length), this.spare.subarray(0, length)];
      for (let shift = 0; shift < RANGE_SHIFT; shift += DIGIT_BITS) {
        findStarts(from, shift, this.starts);
        distribute(from, to, shift, this.starts);
        [from, to] = [to, from];
      }
      yield withoutLoneKeys(from);
    }
  }

  close(): void {
    release(this.pairs);
    release(this.spare);
  }
}

/** Every pair is written, and the next overwrites one that is out of range, since a branch on a hash is mispredicted. */
function pairUp(keys: Int32Array, range: number, pairs: Int32Array): number {
  let length = 0;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    pairs[length] = key;
    pairs[length + 1] = index;
    const isInRange = (((key >>> RANGE_SHIFT) ^ range) - 1) >>> 31;
    if (key !== 0) length += 2 * isInRange;
  }
  return length;
}

function withoutLoneKeys(sorted: Int32Array): Int32Array {
  let length = 0;
  for (let at = 0, previous = 0; at < sorted.length; at += 2) {
    const key = sorted[at];
    if (key === previous || (at + 2 < sorted.length && key === sorted[at + 2])) {
      sorted[length++] = key;
      sorted[length++] = sorted[at + 1];
    }
    previous = key;
  }
  return sorted.subarray(0, length);
}

function findStarts(pairs: Int32Array, shift: number, starts: Int32Array): void {
  starts.fill(0);
  for (let at = 0; at < pairs.length; at += 2) starts[(pairs[at] >>> shift) & DIGIT_MASK] += 2;
  for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
    const size = starts[digit];
    starts[digit] = start;
    start += size;
  }
}

function distribute(from: Int32Array, to: Int32Array, shift: number, starts: Int32Array): void {
  for (let at = 0; at < from.length; at += 2) {
    const digit = (from[at] >>> shift) & DIGIT_MASK;
    const place = starts[digit];
    starts[digit] = place + 2;
    to[place] = from[at];
    to[place + 1] = from[at + 1];
  }
}
