import { BANDS, mix, SIGNATURE_WORDS, STATEMENT } from './prints.js';

const ROWS = 3;
/** The last two bands are a statement's first and last words, one of which outlasts any single edit. */
const MINHASH_BANDS = BANDS - 2;
const SIGNATURE_MASK = SIGNATURE_WORDS - 1;
const FEWEST_WORDS = 3;
const SHORTEST_SENTENCE = 40;
const EDGE_WORDS = 4;
const LARGEST = 0x7fffffff;

const MULTIPLIERS = Int32Array.from({ length: MINHASH_BANDS * ROWS }, (_, index) => mix(index + 1) | 1);

/** Writes the signature and the bands of a statement's content words. `quoted` is the first word behind a quotation mark. */
export function sketch(words: Int32Array, count: number, quoted: number, prints: Int32Array, row: number): void {
  const signature = row + STATEMENT.signature;
  for (let index = 0; index < count; index++) {
    const word = words[index];
    prints[signature + ((word >>> 20) & SIGNATURE_MASK)] |= 1 << (word >>> 27);
  }
  const bands = row + STATEMENT.bands;
  if (count < FEWEST_WORDS) {
    // A sentence that is mostly values and rules, "The load must not be over 90 kg on a shelf", is known by its two other words.
    if (count === 2 && prints[row + STATEMENT.length] >= SHORTEST_SENTENCE)
      prints[bands + MINHASH_BANDS] = hashRun(words, 0, count);
    return;
  }
  for (let band = 0; band < MINHASH_BANDS; band++) prints[bands + band] = minHashBand(words, count, band * ROWS);
  const edge = Math.min(EDGE_WORDS, Math.max(2, count >> 1));
  // A quotation starts as the statement that it quotes does.
  const head = count - quoted >= EDGE_WORDS ? quoted : 0;
  prints[bands + MINHASH_BANDS] = hashRun(words, head, head + edge);
  prints[bands + MINHASH_BANDS + 1] = hashRun(words, count - edge, count);
}

/** Shingles are single words: a changed word costs longer shingles too much of a short sentence. */
function minHashBand(words: Int32Array, count: number, firstRow: number): number {
  const a = MULTIPLIERS[firstRow];
  const b = MULTIPLIERS[firstRow + 1];
  const c = MULTIPLIERS[firstRow + 2];
  let leastA = LARGEST;
  let leastB = LARGEST;
  let leastC = LARGEST;
  for (let index = 0; index < count; index++) {
    const word = words[index];
    leastA = lesser(leastA, Math.imul(word, a) >>> 1);
    leastB = lesser(leastB, Math.imul(word, b) >>> 1);
    leastC = lesser(leastC, Math.imul(word, c) >>> 1);
  }
  return mix(mix(mix(leastA) ^ leastB) ^ leastC);
}

/** Math.min for 31-bit numbers, without the branch that random hashes would keep mispredicting. */
function lesser(a: number, b: number): number {
  const difference = (b - a) | 0;
  return (a + (difference & (difference >> 31))) | 0;
}

function hashRun(words: Int32Array, start: number, end: number): number {
  let hash = 1;
  for (let index = start; index < end; index++) hash = mix(hash ^ words[index]);
  return hash;
}
