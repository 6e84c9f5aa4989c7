import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Candidates } from '../model/corpus.js';
import { PACKAGE_ROOT } from '../model/package-root.js';
import type { Settings } from '../model/settings.js';
import { inEqualParts } from '../text/batches.js';
import { classesOf, Groups } from './groups.js';
import { countBits, HOLDS_NUMBER, SIGNATURE_WORDS, STATEMENT } from './prints.js';
import { type Columns, columnsOf, findSimilarRows } from './similar.js';

/** Above this, two similar frames are represented by their first texts. */
const MOST_PAIRS_OF_TWO_FRAMES = 16;
/** A template's further fillings are still chunks, but no finding lists them. */
const MOST_FILLINGS = 50_000;
const SHORTEST_WITH_ONE_WORD = 20;
/** Texts are in order of their documents' names, so in a larger corpus a quantity is sought in the folders near by. */
const QUANTITIES_SEARCHED_TOGETHER = 20_000;
/** Fewer are searched sooner than a thread starts. */
const FEWEST_ROWS_FOR_A_THREAD = 50_000;

/** Numbers the distinct texts among the statements. */
export function internTexts(prints: Int32Array): Groups {
  const { width, exact } = STATEMENT;
  const areEqual = (a: number, b: number): boolean => prints[a * width + exact + 1] === prints[b * width + exact + 1];
  return new Groups(classesOf(prints.length / width, (statement) => prints[statement * width + exact], areEqual));
}

/** In a large corpus the search goes on in a thread of its own, so the caller has time for other work. */
export async function findCandidates(prints: Int32Array, texts: Groups, { threshold, threads }: Settings): Promise<Candidates> {
  const rowOf = (text: number): number => texts.first(text) * STATEMENT.width;
  const shareWords = (a: number, b: number): boolean => haveEqualSignatures(prints, rowOf(a), rowOf(b));
  const byFrame = new Groups(classesOf(texts.count, (text) => prints[rowOf(text) + STATEMENT.frame], shareWords));

  const frames: Uint32Array[] = [];
  const rows = new Uint32Array(byFrame.count);
  for (let frame = 0; frame < byFrame.count; frame++) {
    rows[frame] = rowOf(byFrame.first(frame));
    if (byFrame.size(frame) < 2) continue;
    const members = byFrame
      .members(frame)
      .subarray(0, MOST_FILLINGS)
      .filter((text) => namesASubject(prints, rowOf(text)));
    if (members.length >= 2) frames.push(members);
  }

  const search = rows.length < FEWEST_ROWS_FOR_A_THREAD || threads === 1 ? findSimilarRows : searchInThread;
  const similar = await search(columnsOf(prints, rows), threshold);
  const pairs: number[] = [];
  for (let at = 0; at < similar.length; at += 2) {
    const [a, b] = [similar[at], similar[at + 1]];
    if (byFrame.size(a) * byFrame.size(b) > MOST_PAIRS_OF_TWO_FRAMES) pairs.push(byFrame.first(a), byFrame.first(b));
    else for (const one of byFrame.members(a)) for (const other of byFrame.members(b)) pairs.push(one, other);
  }
  const withNumber = new Uint32Array(texts.count)
    .map((_, text) => text)
    .filter((text) => prints[rowOf(text) + STATEMENT.length] >= HOLDS_NUMBER + SHORTEST_WITH_ONE_WORD);
  return { frames, pairs: Uint32Array.from(pairs), quantities: inEqualParts(withNumber, QUANTITIES_SEARCHED_TOGETHER) };
}

async function searchInThread(columns: Columns, threshold: number): Promise<Uint32Array> {
  const thread = new Worker(new URL('dist/match/similar-thread.js', PACKAGE_ROOT), {
    workerData: { columns, threshold },
    transferList: [columns.keys.buffer, columns.signatures.buffer],
    execArgv: [],
  });
  const [pairs] = await once(thread, 'message');
  return pairs;
}

function haveEqualSignatures(prints: Int32Array, a: number, b: number): boolean {
  for (let word = STATEMENT.signature; word < STATEMENT.signature + SIGNATURE_WORDS; word++) {
    if (prints[a + word] !== prints[b + word]) return false;
  }
  return true;
}

/** "Default: 5000" doesn't. Only its place in a document says what it is about. */
function namesASubject(prints: Int32Array, row: number): boolean {
  let words = 0;
  for (let word = 0; word < SIGNATURE_WORDS; word++) words += countBits(prints[row + STATEMENT.signature + word]);
  return words >= 2 || (words === 1 && (prints[row + STATEMENT.length] & ~HOLDS_NUMBER) >= SHORTEST_WITH_ONE_WORD);
}
