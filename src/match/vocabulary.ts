import { MASKED_WORDS, NUMBER_WORDS, SPELLINGS, STOP_WORDS } from '../language/masks.js';
import { Scanner } from './scanner.js';

/** Roles are odd, as only the hash of a word with digits is. Such a word is masked too. */
const MASKED = 1;
const STOP_WORD = 3;
const NUMBER_WORD = 7;

/** Pairs of a word's hash and its meaning, which is its role or the hash of its American spelling. */
const SLOTS = 1 << 15;
const SLOT_MASK = 2 * SLOTS - 1;
const TABLE = new Int32Array(2 * SLOTS);
/** Stands in the table where two words want one slot. Their meanings are in `crowded`. */
const CROWDED = 5;
const crowded = new Map<number, number>();

/** What is left of a statement's words once they have been looked up. */
export const RESULT = { inOrder: 0, frame: 1, contentWords: 2, holdsNumber: 3, width: 4 } as const;

/**
 * Overwrites `words` with the content words among them, and writes two hashes to `result`: of all the words in order, and
 * of the frame. It computes with masks, since a branch on the kind of word would be mispredicted at every other word.
 */
export function reduceWords(words: Int32Array, count: number, result: Int32Array): void {
  let inOrder = 1;
  let frame = 1;
  let content = 0;
  let holdsNumber = 0;
  for (let index = 0; index < count; index++) {
    const word = words[index];
    const meaning = lookUp(word) | (word & 1);
    const isRole = (meaning << 31) >> 31;
    const isInFrame = ~isRole | allBitsIfEqual(meaning, STOP_WORD);
    inOrder = chain(inOrder, word);
    frame ^= (frame ^ chain(frame, (word & isRole) | (meaning & ~isRole))) & isInFrame;
    words[content] = meaning;
    content += 1 + isRole;
    holdsNumber |= word | allBitsIfEqual(meaning, NUMBER_WORD);
  }
  result[RESULT.inOrder] = inOrder;
  result[RESULT.frame] = frame;
  result[RESULT.contentWords] = content;
  result[RESULT.holdsNumber] = holdsNumber & 1;
}

export function countContentWords(words: Int32Array, count: number): number {
  let content = 0;
  for (let index = 0; index < count; index++) content += 1 - ((lookUp(words[index]) | words[index]) & 1);
  return content;
}

/** The word's meaning, or else the word. */
function lookUp(word: number): number {
  const slot = word & SLOT_MASK & ~1;
  if (TABLE[slot] === CROWDED) return crowded.get(word) ?? word;
  const isKnown = allBitsIfEqual(TABLE[slot], word);
  return (TABLE[slot + 1] & isKnown) | (word & ~isKnown);
}

function allBitsIfEqual(a: number, b: number): number {
  return (Math.clz32(a ^ b) << 26) >> 31;
}

function chain(hash: number, word: number): number {
  return Math.imul((hash << 5) | (hash >>> 27), 0x2c9277b5) ^ word;
}

function define(word: number, meaning: number): void {
  if (word === 0 || meaning === 0) return;
  const slot = word & SLOT_MASK;
  if (TABLE[slot] === 0 || TABLE[slot] === word) {
    TABLE.set([word, meaning], slot);
    return;
  }
  if (TABLE[slot] !== CROWDED) crowded.set(TABLE[slot], TABLE[slot + 1]);
  crowded.set(word, meaning);
  TABLE[slot] = CROWDED;
}

const scanner = new Scanner();
const scratch = Buffer.alloc(256);

/** 0 unless the scan sees one word without digits. */
function hashOf(word: string): number {
  scanner.scan(scratch, 0, scratch.write(word));
  return scanner.count === 1 && (scanner.words[0] & 1) === 0 ? scanner.words[0] : 0;
}

for (const word of STOP_WORDS) define(hashOf(word), STOP_WORD);
for (const word of MASKED_WORDS) define(hashOf(word), MASKED);
for (const word of NUMBER_WORDS) define(hashOf(word), NUMBER_WORD);
for (const [british, american] of SPELLINGS) {
  const word = hashOf(british);
  if (lookUp(word) === word) define(word, lookUp(hashOf(american)));
}
