import { join } from 'node:path';
import { DedupError } from '../model/errors.js';
import { jsonLinesEntries } from '../read/exports/json-lines.js';
import { isObject } from '../read/exports/values.js';
import { AtomicFile } from '../state/atomic-file.js';
import { PLAN_MARKER } from '../state/outputs.js';
import { hashText } from '../text/hash.js';
import { membersOf } from './json-edit.js';
import { earlierNote, SCHEMA_VERSION } from './note.js';
import { idOf } from './record-id.js';

export interface PlanCounts {
  upserts: number;
  updates: number;
  deletes: number;
}

/** The marker keeps the folder out of later audits. */
const FILES = { upserts: 'upserts.jsonl', updates: 'updates.jsonl', deletes: 'deletes.jsonl', marker: PLAN_MARKER };
const HASH_LENGTH = 16;
const WRITTEN = '';

export function planPaths(folder: string): string[] {
  return Object.values(FILES).map((name) => join(folder, name));
}

/** What brings a store from the previous collapsed file to the one being written. */
export class Plan {
  readonly counts: PlanCounts = { upserts: 0, updates: 0, deletes: 0 };
  /** By id as JSON: the hashes of the previous record's metadata and of the rest of it, until its successor is written. */
  private readonly records = new Map<string, string>();
  private readonly files = new Map<keyof typeof FILES, AtomicFile>();

  constructor(
    private readonly folder: string,
    previous?: string,
  ) {
    if (previous === undefined) return;
    for (const { line, value, json } of jsonLinesEntries(previous)) {
      if (!isObject(value) || !isObject(value.metadata) || !earlierNote(value.metadata)) {
        throw new DedupError(
          `${previous} is not a collapsed file: line ${line} has no metadata.dedup. Give --previous the last --output.`,
        );
      }
      const { id, hashes } = partsOf(json as string);
      this.records.set(id, hashes);
    }
  }

  add(record: string): void {
    const { id, metadata, hashes } = partsOf(record);
    const before = this.records.get(id);
    if (before === WRITTEN)
      throw new DedupError(`Two records have the id ${id}, and a plan goes by ids. Make them unique in the export.`);
    this.records.set(id, WRITTEN);
    if (before === hashes) return;
    if (before?.endsWith(hashes.slice(HASH_LENGTH))) this.write('updates', `{"id":${id},"metadata":${metadata}}`);
    else this.write('upserts', record);
  }

  /** Every file is written, also when empty, so that none is left from an earlier plan. */
  finish(): AtomicFile[] {
    for (const [id, hashes] of this.records) if (hashes !== WRITTEN) this.write('deletes', `{"id":${id}}`);
    this.file('marker').write(`${JSON.stringify({ schemaVersion: SCHEMA_VERSION })}\n`);
    return (['marker', 'upserts', 'updates', 'deletes'] as const).map((name) => this.file(name));
  }

  discard(): void {
    for (const file of this.files.values()) file.discard();
  }

  private write(kind: keyof PlanCounts, line: string): void {
    this.counts[kind]++;
    this.file(kind).write(`${line}\n`);
  }

  private file(name: keyof typeof FILES): AtomicFile {
    const file = this.files.get(name) ?? new AtomicFile(join(this.folder, FILES[name]));
    this.files.set(name, file);
    return file;
  }
}

function partsOf(record: string): { id: string; metadata: string; hashes: string } {
  const members = membersOf(record);
  const rest = members.map(({ key, value }) => (key === 'metadata' ? '' : `${key}:${value}`));
  const metadata = members.findLast(({ key }) => key === 'metadata')?.value ?? 'null';
  // A slice would keep its whole record in memory for as long as the id is a key.
  const id = Buffer.from(idOf(members).id ?? 'null').toString();
  return { id, metadata, hashes: [hashText(metadata), hashText(rest.join(','))].join('') };
}
