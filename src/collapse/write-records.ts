import type { Metadata } from '../model/blocks.js';
import { Bystanders } from './bystanders.js';
import type { Additions, Decisions } from './decisions.js';
import type { Destination } from './destination.js';
import { asObject, editMember, withoutNaN } from './json-edit.js';
import type { Origin, Original } from './originals.js';
import type { Plan } from './plan.js';
import type { RecordWriter } from './record-writer.js';
import type { CollapsedFiles } from './restore-file.js';

export interface Tally {
  /** Records in the output. */
  records: number;
  /** Chunks that were merged into another. */
  merged: number;
  /** Records whose sources are all replaced documents. */
  replaced: number;
  /** Records that are marked as superseded. */
  superseded: number;
  /** Records that are marked as in conflict with another. */
  conflicting: number;
  /** Records of an export that `exclude` left out. The restore file has them. */
  excluded: number;
}

interface Outputs {
  writer: RecordWriter;
  files: CollapsedFiles;
  plan?: Plan;
  destination: Destination;
}

/** Goes through the originals once, in their own order. Each line goes into the collapsed file or into the restore file. */
export async function writeRecords(origins: Origin[], decisions: Decisions, outputs: Outputs): Promise<Tally> {
  const { writer, files, plan, destination } = outputs;
  const tally: Tally = { records: 0, merged: 0, replaced: 0, superseded: 0, conflicting: 0, excluded: 0 };
  const bystanders = new Bystanders(decisions.isExcluded, decisions.replaced);

  // A file that is audited beside a store a second time brings chunks that the store has under the same ids.
  const isStoredAlready = (chunk: number, { id, note }: Additions): boolean => {
    const place = note.sources.length === 1 ? destination.placeInStore(id) : undefined;
    const twin = place && decisions.chunkOfRecord(place.input, place.number);
    return twin !== undefined && twin !== chunk && decisions.additionsTo(twin) !== undefined;
  };

  const additionsTo = ({ chunk, read }: Original, origin: Origin): Additions | undefined => {
    const record = chunk === undefined ? read()?.record : undefined;
    const additions = chunk === undefined ? record && bystanders.additionsTo(record, origin.name) : decisions.additionsTo(chunk);
    if (chunk !== undefined && (!additions || (origin.name === '' && isStoredAlready(chunk, additions)))) {
      tally.merged++;
      return undefined;
    }
    if (!additions && record) tally.excluded++;
    return additions;
  };

  for (const origin of origins) {
    // It is the same for all records of a file, so only the first is parsed for it.
    let around: Metadata | undefined;
    for await (const run of origin.runs(decisions)) {
      for (const original of run) {
        const line = origins.length > 1 ? joinable(original.line) : original.line;
        const additions = additionsTo(original, origin);
        if (!additions || typeof line !== 'string') {
          files.remove(line);
          continue;
        }
        const json = line.trim();
        around ??= original.read()?.record.around ?? {};
        const collapsed = writer.write(withFields(withoutNaN(json), around), additions, original.read);
        files.keep(line, json, collapsed);
        plan?.add(collapsed);
        tally.records++;
        if (!additions.note.current) tally.replaced++;
        if (additions.note.superseded) tally.superseded++;
        if (additions.note.conflictsWith) tally.conflicting++;
      }
    }
  }
  return tally;
}

/** Out of its folder and away from its sidecar, a record has to say itself whose it is. */
function withFields(json: string, fields: Metadata): string {
  const entries = Object.entries(fields);
  if (entries.length === 0) return json;
  const add = (metadata: string, [key, value]: [string, unknown]): string =>
    editMember(metadata, key, (own) => own ?? JSON.stringify(value));
  return editMember(json, 'metadata', (metadata) => entries.reduce(add, asObject(metadata)));
}

/** Several files are restored as one, so each ends its last line and none brings a byte order mark. */
function joinable(line: string | Buffer): string | Buffer {
  if (typeof line !== 'string') return line.at(-1) === 10 ? line : Buffer.concat([line, Buffer.from('\n')]);
  return line.replace(/^\uFEFF/, '') + (line.endsWith('\n') ? '' : '\n');
}
