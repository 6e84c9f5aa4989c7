import { areDuplicates, identityForm } from '../compare/identity.js';
import { type Classes, classesOf, Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import { CHUNK } from '../match/prints.js';
import type { Chunk } from '../model/corpus.js';
import { batches } from '../text/batches.js';

const CHUNKS_AT_ONCE = 20_000;
/** Texts of one identity form that differ in the case of their code. More than these are left distinct. */
const MOST_COMPARED = 16;

/** Groups the chunks that are duplicates. Hashes propose; where the bytes differ, the texts are compared. */
export function groupDuplicates(corpus: PrintedCorpus): Groups {
  const prints = corpus.chunkPrints;
  const byHash = (size: number, column: number, chunkOf: (item: number) => number): Groups => {
    const word = (item: number, offset: number): number => prints[chunkOf(item) * CHUNK.width + column + offset];
    const areEqual = (a: number, b: number): boolean => word(a, 1) === word(b, 1);
    return new Groups(classesOf(size, (item) => word(item, 0), areEqual));
  };
  const exact = byHash(prints.length / CHUNK.width, CHUNK.exact, (chunk) => chunk);
  const byWords = byHash(exact.count, CHUNK.words, (group) => exact.first(group));

  const firstOf = exact.classOf.map((group) => exact.first(group));
  const doubtful: number[] = [];
  for (let group = 0; group < byWords.count; group++) if (byWords.size(group) > 1) doubtful.push(group);
  for (const batch of batches(doubtful, CHUNKS_AT_ONCE, (group) => byWords.size(group))) {
    const members = batch.flatMap((group) => Array.from(byWords.members(group), (text) => exact.first(text)));
    joinDuplicates(corpus.texts.chunks(members), firstOf);
  }
  return new Groups(numberClasses(firstOf));
}

function joinDuplicates(chunks: Iterable<Chunk>, firstOf: Uint32Array): void {
  const byForm = new Map<string, Chunk[]>();
  for (const chunk of chunks) {
    const form = identityForm(chunk.text);
    const firsts = byForm.get(form) ?? [];
    const first = firsts.find((other) => other.index < chunk.index && areDuplicates(other, chunk));
    if (first) firstOf[chunk.index] = first.index;
    else if (firsts.length < MOST_COMPARED) byForm.set(form, [...firsts, chunk]);
  }
}

/** `earlier` points each item at itself or at an earlier item of its class. */
function numberClasses(earlier: Uint32Array): Classes {
  const classOf = new Uint32Array(earlier.length);
  let count = 0;
  for (let item = 0; item < earlier.length; item++) classOf[item] = earlier[item] === item ? count++ : classOf[earlier[item]];
  return { classOf, count };
}

export function chunkLength({ chunkPrints }: PrintedCorpus, chunk: number): number {
  return chunkPrints[chunk * CHUNK.width + CHUNK.length];
}

/** Whether two chunks are windows on the same stretch of one document. */
export function overlap(corpus: PrintedCorpus, a: number, b: number): boolean {
  if (corpus.documentOfChunk[a] !== corpus.documentOfChunk[b]) return false;
  const [first, second] = a < b ? [a, b] : [b, a];
  const distance = corpus.chunkPrints[second * CHUNK.width + CHUNK.start] - corpus.chunkPrints[first * CHUNK.width + CHUNK.start];
  return distance >= 0 && distance < chunkLength(corpus, first);
}

/** The chunks that are long enough, in order, without those that overlap one before them. That is mostly all, and then no copy. */
export function separateChunks(corpus: PrintedCorpus, chunks: Uint32Array, minLength: number): Uint32Array {
  const kept: number[] = [];
  for (const chunk of chunks) {
    if (chunkLength(corpus, chunk) < Math.max(minLength, 1)) continue;
    if (kept.length === 0 || !overlap(corpus, kept[kept.length - 1], chunk)) kept.push(chunk);
  }
  return kept.length === chunks.length ? chunks : Uint32Array.from(kept);
}
