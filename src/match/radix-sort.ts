const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Brings equal keys together, in their order. Unlike a hash table it reads memory in sequence, which is what counts at scale. */
export class RadixSorter {
  /** Pairs of a key and its index. */
  private pairs: Int32Array;
  private spare: Int32Array;
  private readonly starts = new Int32Array(DIGIT_MASK + 1);

  constructor(size: number) {
    this.pairs = new Int32Array(2 * size);
    this.spare = new Int32Array(2 * size);
  }

  /** The result is overwritten by the next call. */
  sort(keys: Int32Array): Int32Array {
    pairUp(keys, this.pairs);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      findStarts(keys, shift, this.starts);
      distribute(this.pairs, this.spare, shift, this.starts);
      [this.pairs, this.spare] = [this.spare, this.pairs];
    }
    return this.pairs;
  }
}

function pairUp(keys: Int32Array, pairs: Int32Array): void {
  for (let index = 0; index < keys.length; index++) {
    pairs[2 * index] = keys[index];
    pairs[2 * index + 1] = index;
  }
}

function findStarts(keys: Int32Array, shift: number, starts: Int32Array): void {
  starts.fill(0);
  for (let index = 0; index < keys.length; index++) starts[(keys[index] >>> shift) & DIGIT_MASK] += 2;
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
