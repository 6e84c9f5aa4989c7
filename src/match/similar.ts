import { release } from '../text/release.js';
import { countBits, SIGNATURE_WORDS } from './prints.js';
import { RadixSorter } from './radix-sort.js';

/** A crowded bucket costs this many comparisons a member, never one with every other member. */
const NEIGHBOURS = 24;
const PARTNERS = 4;
const FULL_SCORE = 100;
/** Low enough to give the histogram bands under the threshold. */
const USUAL_LIKENESS = 50;
const FEWEST_CONTAINED_WORDS = 4;
const COUNTED_AHEAD = 512;
const WORDS = SIGNATURE_WORDS;

/** The rows that share a band and enough words, as [earlier, later, earlier, later, …]. Each keeps its few best earlier partners. */
export function findSimilarRows(bands: Iterable<Int32Array>, signatures: Int32Array, threshold: number): Uint32Array {
  // The judge's similarity counts shared words against the mean length; the signature's, against all words.
  const least = Math.min(USUAL_LIKENESS, Math.floor((FULL_SCORE * threshold) / (2 - threshold)));
  const partners = new BestPartners(signatures.length / WORDS);
  const sorter = new RadixSorter();
  for (const keys of bands) {
    for (const sorted of sorter.sortInRanges(keys)) compareInBuckets(sorted, signatures, least, partners);
  }
  sorter.close();
  return partners.close();
}

/** `sorted` holds pairs of a key and a row. */
function compareInBuckets(sorted: Int32Array, signatures: Int32Array, least: number, partners: BestPartners): void {
  const sizes = new Uint8Array(sorted.length / 2);
  for (let at = 0; at < sorted.length; at += 2) {
    if (at % COUNTED_AHEAD === 0) countAhead(sorted, at, signatures, sizes);
    const key = sorted[at];
    const row = sorted[at + 1];
    const farthest = Math.max(0, at - 2 * NEIGHBOURS);
    for (let earlier = at - 2; earlier >= farthest && sorted[earlier] === key; earlier -= 2) {
      const other = sorted[earlier + 1];
      const score = likeness(sharedBits(signatures, row, other), sizes[at >> 1], sizes[earlier >> 1]);
      if (score >= least) partners.offer(row, other, score);
    }
  }
  release(sizes);
}

/** Counts the bits of the next signatures. They lie all over memory, and a loop that does nothing else fetches many at once. */
function countAhead(sorted: Int32Array, from: number, signatures: Int32Array, sizes: Uint8Array): void {
  const end = Math.min(sorted.length, from + COUNTED_AHEAD);
  for (let at = from; at < end; at += 2) sizes[at >> 1] = signatures[sorted[at + 1] * WORDS];
  for (let at = from; at < end; at += 2) sizes[at >> 1] = sharedBits(signatures, sorted[at + 1], sorted[at + 1]);
}

/** The estimated share of common words, and at least the usual floor where one has no word that the other lacks. */
function likeness(shared: number, inOne: number, inOther: number): number {
  const score = ((FULL_SCORE * shared) / (inOne + inOther - shared)) | 0;
  const isContained = shared >= FEWEST_CONTAINED_WORDS && (shared === inOne || shared === inOther);
  return isContained ? Math.max(score, USUAL_LIKENESS) : score;
}

function sharedBits(signatures: Int32Array, a: number, b: number): number {
  let shared = 0;
  for (let word = 0; word < WORDS; word++) shared += countBits(signatures[a * WORDS + word] & signatures[b * WORDS + word]);
  return shared;
}

/** Most rows have no partner, so a row gets its slots with its first. */
class BestPartners {
  /** By row: where its slots start, or 0. */
  private readonly slotsOf: Uint32Array;
  private partners = new Uint32Array(1024 * PARTNERS);
  private scores = new Uint8Array(1024 * PARTNERS);
  private used = PARTNERS;

  constructor(size: number) {
    this.slotsOf = new Uint32Array(size);
  }

  offer(index: number, partner: number, score: number): void {
    this.slotsOf[index] ||= this.newSlots();
    const { partners, scores } = this;
    const first = this.slotsOf[index];
    let worst = first;
    for (let slot = first; slot < first + PARTNERS; slot++) {
      if (scores[slot] !== 0 && partners[slot] === partner) return;
      if (scores[slot] < scores[worst]) worst = slot;
    }
    if (score <= scores[worst]) return;
    partners[worst] = partner;
    scores[worst] = score;
  }

  /** Gives the pairs. */
  close(): Uint32Array {
    const { slotsOf, partners, scores } = this;
    const pairs = new Uint32Array(2 * this.used);
    let length = 0;
    for (let index = 0; index < slotsOf.length; index++) {
      const first = slotsOf[index];
      for (let slot = first; slot < first + PARTNERS && scores[slot] !== 0; slot++) {
        pairs[length++] = partners[slot];
        pairs[length++] = index;
      }
    }
    release(slotsOf);
    return pairs.subarray(0, length);
  }

  private newSlots(): number {
    if (this.used === this.scores.length) {
      const { partners, scores } = this;
      this.partners = new Uint32Array(2 * this.used);
      this.scores = new Uint8Array(2 * this.used);
      this.partners.set(partners);
      this.scores.set(scores);
    }
    this.used += PARTNERS;
    return this.used - PARTNERS;
  }
}
