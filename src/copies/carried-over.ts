import type { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Replacement } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import type { Place } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import { chunkLength } from './duplicates.js';

/**
 * Pairs each short chunk of a replaced document with itself in the successor. "Yes." means what its question makes it mean,
 * so the two have the same headings, and the same chunk before them.
 */
export function* carriedOver(
  corpus: PrintedCorpus,
  copies: Groups,
  replacements: Replacement[],
  minLength: number,
): Generator<[older: number, newer: number]> {
  const shortChunksOf = ({ firstChunk, chunkCount }: Document): Map<string, Place[]> => {
    const short = Array.from({ length: chunkCount }, (_, offset) => firstChunk + offset).filter((chunk) => {
      const length = chunkLength(corpus, chunk);
      return length > 0 && length < minLength && copies.size(copies.classOf[chunk]) > 1;
    });
    return groupBy(corpus.texts.chunkPlaces(short).values(), ({ chunkIndex: index, heading }) =>
      [copies.classOf[index], index === firstChunk ? 'first' : copies.classOf[index - 1], heading].join('\n'),
    );
  };
  const named = groupBy(replacements.length > 0 ? corpus.documents : [], ({ name }) => name);
  for (const { document, replacedBy } of replacements) {
    for (const older of named.get(document) ?? []) {
      const newer = named.get(replacedBy)?.find(({ scope }) => scope === older.scope);
      if (!newer) continue;
      const kept = shortChunksOf(newer);
      for (const [key, chunks] of shortChunksOf(older)) {
        const same = kept.get(key);
        if (chunks.length === 1 && same?.length === 1) yield [chunks[0].chunkIndex, same[0].chunkIndex];
      }
    }
  }
}
