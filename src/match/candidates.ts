import type { Candidates } from '../model/corpus.js';
import type { Settings } from '../model/settings.js';
import { inEqualParts } from '../text/batches.js';
import { release } from '../text/release.js';
import { classesOf } from './groups.js';
import type { PrintedCorpus } from './printed-corpus.js';
import { countBits, HOLDS_NUMBER, SIGNATURE_WORDS, STATEMENT } from './prints.js';
import { SharedFrames } from './shared-frames.js';
import { findSimilarRows } from './similar.js';
import { forEachText, readBands } from './text-prints.js';

/** Above this, two similar frames are represented by their first texts. */
const MOST_PAIRS_OF_TWO_FRAMES = 16;
/** A template's further fillings are still chunks, but no finding lists them. */
const MOST_FILLINGS = 50_000;
const SHORTEST_WITH_ONE_WORD = 20;
/** In characters. A longer statement that has much in common with another is found as its look-alike. */
const [SHORTEST_QUANTITY, LONGEST_QUANTITY] = [12, 220];
/** Texts are in order of their documents' names, so in a larger corpus a quantity is sought in the folders near by. */
const QUANTITIES_SEARCHED_TOGETHER = 20_000;

/** The quantities are known after one pass, so other threads can search them while this one looks for the look-alikes. */
export interface Search {
  /** The texts that hold a number, in parts that are each searched for statements about the same quantity. */
  quantities: Uint32Array[];
  /** Only once. */
  findCandidates(): Candidates;
}

export function startSearch(corpus: PrintedCorpus, { threshold }: Settings): Search {
  const { textCount } = corpus;
  const signatures = new Int32Array(textCount * SIGNATURE_WORDS);
  const isQuantity = new Uint8Array(textCount);
  forEachText(corpus, (text, prints, row) => {
    for (let word = 0; word < SIGNATURE_WORDS; word++)
      signatures[text * SIGNATURE_WORDS + word] = prints[row + STATEMENT.signature + word];
    isQuantity[text] = Number(mayStateQuantity(prints[row + STATEMENT.length]));
  });
  const quantities = inEqualParts(indexesOf(isQuantity), QUANTITIES_SEARCHED_TOGETHER);
  release(isQuantity);
  return { quantities, findCandidates: () => findCandidates(corpus, signatures, threshold) };
}

/** Uses up the signatures. */
function findCandidates(corpus: PrintedCorpus, signatures: Int32Array, threshold: number): Candidates {
  const { byText, frameOf, lengthOf, textCount } = corpus;
  const shareWords = (a: number, b: number): boolean => haveEqualSignatures(signatures, a, b);
  const byFrame = new SharedFrames(classesOf(textCount, (text) => frameOf[byText.first(text)], shareWords));

  const frames: Uint32Array[] = [];
  for (const texts of byFrame) {
    const members = texts
      .subarray(0, MOST_FILLINGS)
      .filter((text) => namesASubject(signatures, text, lengthOf[byText.first(text)]));
    if (members.length >= 2) frames.push(members);
  }

  const similar = findSimilarRows(
    readBands(corpus, (text) => byFrame.isFirst(text)),
    signatures,
    threshold,
  );
  release(signatures);
  return { frames, pairs: pairsOfTexts(similar, byFrame) };
}

/** From pairs of texts that stand for their frames. They are counted first, since a list of millions is large while it grows. */
function pairsOfTexts(similar: Uint32Array, byFrame: SharedFrames): Uint32Array {
  const forEachPair = (visit: (one: number, other: number) => void): void => {
    for (let at = 0; at < similar.length; at += 2) {
      const a = byFrame.startedBy(similar[at]);
      const b = byFrame.startedBy(similar[at + 1]);
      if (a.length * b.length > MOST_PAIRS_OF_TWO_FRAMES) visit(similar[at], similar[at + 1]);
      else for (const one of a) for (const other of b) visit(one, other);
    }
  };
  let length = 0;
  forEachPair(() => {
    length += 2;
  });
  const pairs = new Uint32Array(length);
  length = 0;
  forEachPair((one, other) => {
    pairs[length++] = one;
    pairs[length++] = other;
  });
  return pairs;
}

/** `printedLength` is a fingerprint's, with its flag. */
function mayStateQuantity(printedLength: number): boolean {
  const length = printedLength - HOLDS_NUMBER;
  return length >= SHORTEST_QUANTITY && length <= LONGEST_QUANTITY;
}

function indexesOf(flags: Uint8Array): Uint32Array {
  const indexes = new Uint32Array(flags.reduce((count, flag) => count + flag, 0));
  for (let index = 0, next = 0; index < flags.length; index++) if (flags[index]) indexes[next++] = index;
  return indexes;
}

function haveEqualSignatures(signatures: Int32Array, a: number, b: number): boolean {
  for (let word = 0; word < SIGNATURE_WORDS; word++) {
    if (signatures[a * SIGNATURE_WORDS + word] !== signatures[b * SIGNATURE_WORDS + word]) return false;
  }
  return true;
}

/** "Default: 5000" doesn't. Only its place in a document says what it is about. */
function namesASubject(signatures: Int32Array, text: number, length: number): boolean {
  let words = 0;
  for (let word = 0; word < SIGNATURE_WORDS; word++) words += countBits(signatures[text * SIGNATURE_WORDS + word]);
  return words >= 2 || (words === 1 && length >= SHORTEST_WITH_ONE_WORD);
}
