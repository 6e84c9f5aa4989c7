/** Mulberry32: the same numbers from the same seed on every machine. */
export class Random {
  constructor(seed) {
    this.state = seed | 0;
  }

  /** At least 0 and under 1. */
  fraction() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  pickTwo(items) {
    const first = this.between(0, items.length - 1);
    return [items[first], items[(first + this.between(1, items.length - 1)) % items.length]];
  }

  /** The item of rank r comes with a probability in proportion to 1 / (r + 3), as words do in prose. */
  zipf(items) {
    return items[Math.floor(3 * (1 + items.length / 3) ** this.fraction()) - 3];
  }
}
