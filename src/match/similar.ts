import { tableSize } from './groups.js';
import { BANDS, countBits, SIGNATURE_WORDS, STATEMENT } from './prints.js';

/** A crowded bucket costs this many comparisons a member, never one with every other member. */
const NEIGHBOURS = 24;
const PARTNERS = 4;
/** Low enough to give the histogram bands under the threshold. */
const USUAL_LIKENESS = 0.5;
const FEWEST_CONTAINED_WORDS = 4;
const SCORE_STEPS = 255;

/** Visits the pairs of rows, by their indexes, that share a band and enough words. Each keeps its few best earlier partners. */
export function findSimilarRows(
  prints: Int32Array,
  rows: Uint32Array,
  threshold: number,
  visit: (earlier: number, later: number) => void,
): void {
  // The judge's similarity counts shared words against the mean length; the signature's, against all words.
  const least = Math.min(USUAL_LIKENESS, threshold / (2 - threshold));
  const partners = new BestPartners(rows.length);
  const mask = tableSize(rows.length) * 2 - 1;
  // Each slot holds a key, and its latest row plus one.
  const table = new Int32Array(mask + 1);
  const earlierInBucket = new Int32Array(rows.length);
  for (let band = STATEMENT.bands; band < STATEMENT.bands + BANDS; band++) {
    table.fill(0);
    for (let index = 0; index < rows.length; index++) {
      const key = prints[rows[index] + band];
      if (key === 0) continue;
      let slot = (key << 1) & mask;
      while (table[slot] !== 0 && table[slot] !== key) slot = (slot + 2) & mask;
      let other = table[slot + 1] - 1;
      earlierInBucket[index] = other;
      table[slot] = key;
      table[slot + 1] = index + 1;
      for (let compared = 0; other >= 0 && compared < NEIGHBOURS; compared++, other = earlierInBucket[other]) {
        const score = likeness(prints, rows[index], rows[other]);
        if (score >= least) partners.offer(index, other, Math.ceil(score * SCORE_STEPS));
      }
    }
  }
  partners.forEach(visit);
}

/** The estimated share of common words, and at least the usual floor where one has no word that the other lacks. */
function likeness(prints: Int32Array, a: number, b: number): number {
  let shared = 0;
  let all = 0;
  let onlyInA = 0;
  let onlyInB = 0;
  for (let word = STATEMENT.signature; word < STATEMENT.signature + SIGNATURE_WORDS; word++) {
    const one = prints[a + word];
    const other = prints[b + word];
    shared += countBits(one & other);
    all += countBits(one | other);
    onlyInA |= one & ~other;
    onlyInB |= other & ~one;
  }
  const isContained = shared >= FEWEST_CONTAINED_WORDS && (onlyInA === 0 || onlyInB === 0);
  return Math.max(shared / all, isContained ? USUAL_LIKENESS : 0);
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

  forEach(visit: (partner: number, index: number) => void): void {
    for (let slot = 0; slot < this.scores.length; slot++) {
      if (this.scores[slot] !== 0) visit(this.partners[slot], Math.floor(slot / PARTNERS));
    }
  }
}
