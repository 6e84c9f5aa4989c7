import { classesOf, Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import { mix } from '../match/prints.js';
import type { Replacement } from '../model/audit.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { carriedOver } from './carried-over.js';
import { separateChunks } from './duplicates.js';
import type { Meanings } from './meanings.js';

/** By chunk, the first chunk that is its duplicate or, statement for statement, its variant. */
export function proposeCopies(
  corpus: PrintedCorpus,
  duplicates: Groups,
  meanings: Meanings,
  replacements: Replacement[],
  minLength: number,
): Uint32Array {
  const starts = new Uint32Array(duplicates.count).map((_, group) => meanings.start(duplicates.first(group)));
  const lengthOf = (group: number): number => meanings.end(duplicates.first(group)) - starts[group];
  const hashOf = (group: number): number => {
    let hash = lengthOf(group) === 0 ? mix(~group) : 0;
    for (let offset = 0; offset < lengthOf(group); offset++) hash = mix(hash + meanings.of(starts[group] + offset) + 1);
    return hash;
  };
  const areVariants = (a: number, b: number): boolean =>
    lengthOf(a) > 0 && lengthOf(a) === lengthOf(b) && meanings.runsAreEqual(starts[a], starts[b], lengthOf(a));
  const { classOf, count } = classesOf(duplicates.count, hashOf, areVariants);
  const copies = new Groups({ classOf: duplicates.classOf.map((group) => classOf[group]), count });

  const editions = new DisjointSets(duplicates.classOf.length);
  for (const [older, newer] of carriedOver(corpus, copies, replacements, minLength)) editions.join(older, newer);
  const firstOf = duplicates.classOf.map((_, chunk) => editions.find(chunk));
  for (let group = 0; group < count; group++) {
    if (copies.size(group) < 2) continue;
    const members = separateChunks(corpus, copies.members(group), minLength);
    for (const chunk of members) firstOf[chunk] = members[0];
  }
  return firstOf;
}
