import type { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import { CHUNK } from '../match/prints.js';
import type { Repeat } from '../model/repeats.js';
import { chunkLength, separateChunks } from './duplicates.js';

/** Every text that stands in two chunks or more, of any length. */
export function repeatedChunks(corpus: PrintedCorpus, duplicates: Groups): Repeat[] {
  const repeats: Repeat[] = [];
  for (let group = 0; group < duplicates.count; group++) {
    if (duplicates.size(group) < 2) continue;
    const members = separateChunks(corpus, duplicates.members(group), 1);
    const characters = members.reduce((least, chunk) => Math.min(least, chunkLength(corpus, chunk)), Number.POSITIVE_INFINITY);
    if (members.length < 2) continue;
    const [idHigh, idLow] = leastHash(corpus.chunkPrints, members);
    repeats.push({
      idHigh,
      idLow,
      members,
      documents: countDocuments(members, corpus.documentOfChunk),
      characters,
      statements: 0,
    });
  }
  return repeats;
}

/** Whether it repeats for another reason than that whole documents are identical, which is reported apart. */
export function repeatsBeyondCopies(corpus: PrintedCorpus, members: Uint32Array, documentOf: Uint32Array): boolean {
  let originals = 0;
  return members.some((member) => corpus.documents[documentOf[member]].copyOf === undefined && ++originals > 1);
}

export function countDocuments(members: Uint32Array, documentOf: Uint32Array): number {
  return members.reduce((count, member, at) => count + (at > 0 && documentOf[member] === documentOf[members[at - 1]] ? 0 : 1), 0);
}

export function byFrequency(a: Repeat, b: Repeat): number {
  return b.members.length - a.members.length || b.characters - a.characters || a.idHigh - b.idHigh || a.idLow - b.idLow;
}

/** The least, not the first, so that renaming a file changes no id. */
function leastHash(prints: Int32Array, chunks: Uint32Array): [number, number] {
  const hashAt = (chunk: number): number => chunk * CHUNK.width + CHUNK.exact;
  const least = chunks.reduce((best, chunk) => (prints[hashAt(chunk)] < prints[hashAt(best)] ? chunk : best));
  return [prints[hashAt(least)], prints[hashAt(least) + 1]];
}
