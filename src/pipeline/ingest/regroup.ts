import { DedupError } from '../../model/errors.js';
import type { LocatedRecord } from '../../model/layout.js';
import type { RecordDetails } from '../../state/pack-format.js';
import type { PackStore } from '../../state/pack-store.js';
import { batches, range } from '../../text/batches.js';
import { type Draft, type StoredPart, storedParts } from './drafts.js';
import type { RecordGroup } from './record-packer.js';
import type { Threads } from './threads.js';

const MEGABYTE = 1024 * 1024;
/** A larger document stays in parts: only a sentence or an overlap on the edge between two of them is missed. */
const LARGEST_DOCUMENT = 48 * MEGABYTE;
const GATHERED_CHARACTERS = 48 * MEGABYTE;
const TASK_CHARACTERS = 2 * MEGABYTE;

const sizeOf = ({ parts }: Draft): number => parts.reduce((sum, { part }) => sum + part.characters, 0);

/**
 * Makes one part of each document whose records were read apart: by two threads, from two files, or from all over
 * a vector store's export. Returns the new packs.
 */
export async function regroup(drafts: Draft[], store: PackStore, threads: Threads): Promise<number[]> {
  const scattered = drafts.filter(
    (draft) => draft.parts.length > 1 && !draft.isFile && !draft.loose && sizeOf(draft) <= LARGEST_DOCUMENT,
  );
  const made: number[] = [];
  for (const batch of batches(scattered, GATHERED_CHARACTERS, sizeOf)) {
    const records = gatherRecords(batch, store);
    await threads.share(batches(batch, TASK_CHARACTERS, sizeOf), async (task) => {
      const groups = task.map(({ parts }): RecordGroup => {
        const { name, scope, identity } = parts[0].part;
        return { name, scope, identity, records: parts.flatMap((stored) => records.get(stored) ?? []) };
      });
      const packs: number[] = [];
      await threads.run([{ kind: 'records', groups }], {
        packs: (_, delivered) => packs.push(...store.add(delivered)),
        finished: (_, { skipped }) => {
          if (skipped.length > 0)
            throw new DedupError(`Could not put the records of ${task[0].name} together: ${skipped[0].reason}`);
        },
      });
      const parts = packs.flatMap((pack) => storedParts(store, pack, 0));
      for (const [index, draft] of task.entries()) draft.parts = [parts[index]];
      for (const pack of packs) made.push(pack);
    });
  }
  return made;
}

function gatherRecords(drafts: Draft[], store: PackStore): Map<StoredPart, LocatedRecord[]> {
  const byPack = drafts.flatMap((draft) => draft.parts).sort((a, b) => a.pack - b.pack);
  return new Map(byPack.map((stored) => [stored, recordsOf(stored, store)]));
}

function recordsOf({ part, pack, chunkInPack, input }: StoredPart, store: PackStore): LocatedRecord[] {
  const body = store.body(pack);
  const records = Array.from(range(chunkInPack, chunkInPack + part.chunks), (chunk): LocatedRecord => {
    const { line, page } = body.chunkPosition(chunk);
    const { raw, ...details } = body.details(chunk) as RecordDetails;
    return { ...details, input, text: raw ?? body.chunkText(chunk), id: body.recordId(chunk), document: part.name, line, page };
  });
  return records.sort((a, b) => a.number - b.number);
}
