import { BANDS, countBits, SIGNATURE_WORDS, STATEMENT } from './prints.js';
import { RadixSorter } from './radix-sort.js';

/** A crowded bucket costs this many comparisons a member, never one with every other member. */
const NEIGHBOURS = 24;
const PARTNERS = 4;
const FULL_SCORE = 100;
/** Low enough to give the histogram bands under the threshold. */
const USUAL_LIKENESS = 50;
const FEWEST_CONTAINED_WORDS = 4;
const WORDS = SIGNATURE_WORDS;

/** What is compared of some statements: their keys band after band, and their signatures side by side. */
export interface Columns {
  keys: Int32Array<ArrayBuffer>;
  signatures: Int32Array<ArrayBuffer>;
}

/** The rows that share a band and enough words, as [earlier, later, earlier, later, …]. Each keeps its few best earlier partners. */
export function findSimilarRows({ keys, signatures }: Columns, threshold: number): Uint32Array {
  // The judge's similarity counts shared words against the mean length; the signature's, against all words.
  const least = Math.min(USUAL_LIKENESS, Math.floor((FULL_SCORE * threshold) / (2 - threshold)));
  const size = keys.length / BANDS;
  const partners = new BestPartners(size);
  const sorter = new RadixSorter(size);
  for (let band = 0; band < BANDS; band++) {
    compareInBuckets(sorter.sort(keys.subarray(band * size, (band + 1) * size)), signatures, least, partners);
  }
  return partners.pairs();
}

/** `rows` are offsets into `prints`. */
export function columnsOf(prints: Int32Array, rows: Uint32Array): Columns {
  const { bands, signature } = STATEMENT;
  const [bandCount, size] = [BANDS, rows.length];
  const keys = new Int32Array(bandCount * size);
  const signatures = new Int32Array(WORDS * size);
  for (let index = 0; index < size; index++) {
    const row = rows[index];
    for (let band = 0; band < bandCount; band++) keys[band * size + index] = prints[row + bands + band];
    for (let word = 0; word < WORDS; word++) signatures[index * WORDS + word] = prints[row + signature + word];
  }
  return { keys, signatures };
}

/** `sorted` holds pairs of a key and an index. */
function compareInBuckets(sorted: Int32Array, signatures: Int32Array, least: number, partners: BestPartners): void {
  for (let at = 2; at < sorted.length; at += 2) {
    const key = sorted[at];
    if (key === 0) continue;
    const farthest = Math.max(0, at - 2 * NEIGHBOURS);
    for (let earlier = at - 2; earlier >= farthest && sorted[earlier] === key; earlier -= 2) {
      const score = likeness(signatures, sorted[at + 1] * WORDS, sorted[earlier + 1] * WORDS);
      if (score >= least) partners.offer(sorted[at + 1], sorted[earlier + 1], score);
    }
  }
}

/** The estimated share of common words, and at least the usual floor where one has no word that the other lacks. */
function likeness(signatures: Int32Array, a: number, b: number): number {
  let shared = 0;
  let all = 0;
  let onlyInA = 0;
  let onlyInB = 0;
  for (let word = 0; word < WORDS; word++) {
    const one = signatures[a + word];
    const other = signatures[b + word];
    shared += countBits(one & other);
    all += countBits(one | other);
    onlyInA |= one & ~other;
    onlyInB |= other & ~one;
  }
  const score = ((FULL_SCORE * shared) / all) | 0;
  const isContained = shared >= FEWEST_CONTAINED_WORDS && (onlyInA === 0 || onlyInB === 0);
  return isContained ? Math.max(score, USUAL_LIKENESS) : score;
}

class BestPartners {
  private readonly partners: Uint32Array;
  private readonly scores: Uint8Array;

  constructor(size: number) {
    this.partners = new Uint32Array(size * PARTNERS);
    this.scores = new Uint8Array(size * PARTNERS);
  }

  offer(index: number, partner: number, score: number): void {
    const { partners, scores } = this;
    let worst = index * PARTNERS;
    for (let slot = worst; slot < (index + 1) * PARTNERS; slot++) {
      if (scores[slot] !== 0 && partners[slot] === partner) return;
      if (scores[slot] < scores[worst]) worst = slot;
    }
    if (score <= scores[worst]) return;
    partners[worst] = partner;
    scores[worst] = score;
  }

  pairs(): Uint32Array {
    const pairs: number[] = [];
    for (let slot = 0; slot < this.scores.length; slot++) {
      if (this.scores[slot] !== 0) pairs.push(this.partners[slot], Math.floor(slot / PARTNERS));
    }
    return Uint32Array.from(pairs);
  }
}
