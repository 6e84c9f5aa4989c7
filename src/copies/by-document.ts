import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { DocumentOverlap, Overview } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import type { Repeat } from '../model/repeats.js';

/** A text in more documents is boilerplate, and says nothing about any two of them. */
const MOST_DOCUMENTS = 8;

export function copiesByDocument({ documents, documentOfChunk }: PrintedCorpus, repeats: Repeat[]): Overview['copiesByDocument'] {
  const copies = new Uint32Array(documents.length);
  for (const { members } of repeats) for (const chunk of members) copies[documentOfChunk[chunk]]++;
  return [...copies.keys()]
    .filter((document) => copies[document] > 0)
    .sort((a, b) => copies[b] - copies[a])
    .map((document) => ({
      document: documents[document].name,
      chunks: documents[document].chunkCount,
      copies: copies[document],
    }));
}

export function documentOverlaps({ documents, documentOfChunk }: PrintedCorpus, repeats: Repeat[]): DocumentOverlap[] {
  const shared = new Map<number, number>();
  for (const repeat of repeats) {
    if (repeat.documents > MOST_DOCUMENTS) continue;
    const holders: number[] = [];
    for (const chunk of repeat.members) if (holders.at(-1) !== documentOfChunk[chunk]) holders.push(documentOfChunk[chunk]);
    for (let second = 1; second < holders.length; second++) {
      for (let first = 0; first < second; first++) {
        const pair = holders[first] * documents.length + holders[second];
        shared.set(pair, (shared.get(pair) ?? 0) + 1);
      }
    }
  }
  return [...shared]
    .sort(([a, countA], [b, countB]) => countB - countA || a - b)
    .map(([pair, sharedChunks]) => {
      const [a, b] = [documents[Math.floor(pair / documents.length)], documents[pair % documents.length]];
      const share = Math.round((100 * sharedChunks) / Math.min(a.chunkCount, b.chunkCount)) / 100;
      return { documents: [a.name, b.name], sharedChunks, share };
    });
}

export function identicalDocuments(documents: Document[]): string[][] {
  const groups = new Map<number, string[]>();
  for (const { name, copyOf } of documents) {
    if (copyOf === undefined) continue;
    if (!groups.has(copyOf)) groups.set(copyOf, [documents[copyOf].name]);
    groups.get(copyOf)?.push(name);
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, names]) => names);
}
