import { DedupError } from '../../model/errors.js';
import type { LocatedRecord } from '../../model/layout.js';
import type { RecordDetails } from '../../state/pack-format.js';
import type { PackStore } from '../../state/pack-store.js';
import { batches, range } from '../../text/batches.js';
import { loadName } from '../../versions/load-names.js';
import { byName, type Draft, type StoredPart, storedParts, tagOf } from './drafts.js';
import { loadsOf } from './loads.js';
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
      const groups = task.map((draft) =>
        groupOf(
          draft,
          draft.parts.flatMap((stored) => records.get(stored) ?? []),
        ),
      );
      const parts = await pack(groups, store, threads, made);
      for (const [index, draft] of task.entries()) draft.parts = [parts[index]];
    });
  }
  return made;
}

/** Makes a document of each load of a file, so that the loads are compared as versions are. Returns the new packs. */
export async function separateLoads(drafts: Draft[], store: PackStore, threads: Threads): Promise<number[]> {
  const reloaded = drafts.filter(({ parts }) => parts.length === 1 && parts[0].part.hasSeveralLoads);
  const made: number[] = [];
  for (const batch of batches(reloaded, TASK_CHARACTERS, sizeOf)) {
    const loads = batch.flatMap((draft) => {
      const original = { ...draft };
      return loadsOf(recordsOf(draft.parts[0], store)).map((records, at) => ({
        draft: at === 0 ? draft : { ...original },
        name: loadName(original.name, tagOf(`${at}\n${original.parts[0].part.textHash}`)),
        isNew: at > 0,
        group: groupOf(original, records),
      }));
    });
    const parts = await pack(
      loads.map(({ group }) => group),
      store,
      threads,
      made,
    );
    for (const [at, { draft, name, isNew }] of loads.entries()) {
      Object.assign(draft, { name, parts: [parts[at]] });
      if (isNew) drafts.push(draft);
    }
  }
  drafts.sort(byName);
  return made;
}

function groupOf({ parts }: Draft, records: LocatedRecord[]): RecordGroup {
  const { name, scope, identity } = parts[0].part;
  return { name, scope, identity, records };
}

/** One part for each group. Their packs are added to `made`. */
async function pack(groups: RecordGroup[], store: PackStore, threads: Threads, made: number[]): Promise<StoredPart[]> {
  const packs: number[] = [];
  await threads.run([{ kind: 'records', groups }], {
    packs: (_, delivered) => packs.push(...store.add(delivered)),
    finished: (_, { skipped }) => {
      if (skipped.length > 0)
        throw new DedupError(`Could not put the records of ${groups[0].name} together: ${skipped[0].reason}`);
    },
  });
  made.push(...packs);
  return packs.flatMap((number) => storedParts(store, number, 0));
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
    return {
      ...details,
      input: details.input ?? input,
      text: raw ?? body.chunkText(chunk),
      id: body.recordId(chunk),
      document: part.name,
      line,
      page,
    };
  });
  return records.sort((a, b) => Number(a.input) - Number(b.input) || a.number - b.number);
}
