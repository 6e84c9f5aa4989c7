import { DedupError, UnreadableFile } from '../model/errors.js';
import type { ExportRecord } from '../model/records.js';
import { containerOf, openEntries } from '../read/exports/container.js';
import { type Entry, NotAnExport } from '../read/exports/entry.js';
import { withoutLabel } from '../read/exports/label.js';
import type { FieldOptions } from '../read/exports/options.js';
import { recordFromObject } from '../read/exports/read-export.js';
import { isObject, parseJson } from '../read/exports/values.js';
import { scopeOfMetadata } from '../read/scope.js';
import { hashText } from '../text/hash.js';
import { earlierNote } from './note.js';
import { idText } from './record-id.js';
import { contentHash, hashJson, partsOf, type RecordParts } from './record-parts.js';

/** What a plan needs to know of a record that the store has now. All but the first three are hashes. */
export interface PreviousRecord {
  /** As JSON. */
  id: string;
  /** Its place in its file, as in ExportRecord. */
  number: number;
  hasNote: boolean;
  content: string;
  /** Empty where the record has no such part. */
  rest: string;
  vector: string;
  /** Of the text without a label. */
  text: string;
  looseText: string;
  /** Of document, scope and text, for a record without a note. */
  chunk?: string;
}

export const restHash = ({ rest }: RecordParts): string => (rest === '{}' ? '' : hashJson(rest));
export const vectorHash = ({ vector }: RecordParts): string => (vector === undefined ? '' : hashText(vector.replace(/\s/g, '')));

export function chunkHash({ document, text, metadata }: Pick<ExportRecord, 'document' | 'text' | 'metadata'>): string {
  return hashText(JSON.stringify([document, scopeOfMetadata(metadata), text.trim()]));
}

/** The records of a collapsed file, a store's snapshot or any other export, by id. `name` is what messages call it. */
export async function readPrevious(path: string, name: string, options: FieldOptions): Promise<Map<string, PreviousRecord>> {
  const records = new Map<string, PreviousRecord>();
  try {
    for await (const entries of await openEntries(path, containerOf(path, options), { ...options, withVectors: true })) {
      for (const entry of entries) {
        const record = previousRecord(entry, name, options);
        const id = idText(record.id);
        if (records.has(id)) throw new DedupError(`Two records of ${name} have the id ${record.id}, and a plan goes by ids.`);
        records.set(id, record);
      }
    }
  } catch (error) {
    const isBadFile = error instanceof NotAnExport || error instanceof UnreadableFile;
    throw isBadFile ? new DedupError(`Could not read ${name}: ${error.message}`) : error;
  }
  return records;
}

function previousRecord({ value, json, line, number, problem }: Entry, name: string, options: FieldOptions): PreviousRecord {
  if (!isObject(value)) throw new DedupError(`Could not read ${name}: line ${line}: ${problem ?? 'it is no record'}`);
  const parts = partsOf(json ?? JSON.stringify(value), options.textField);
  const metadata = isObject(value.metadata) ? value.metadata : (parseJson(parts.metadata) as Record<string, unknown>);
  const hasNote = earlierNote(metadata) !== undefined;
  const record = hasNote ? undefined : readIfChunk(value, number, options);
  const id = parts.id === undefined ? record?.id && JSON.stringify(record.id) : Buffer.from(parts.id).toString();
  if (!id) throw new DedupError(`Record ${number} of ${name} has no id, and a plan goes by ids.`);
  const text = withoutLabel(parts.text ?? '', metadata);
  return {
    id,
    number,
    hasNote,
    content: contentHash(parts),
    rest: restHash(parts),
    vector: vectorHash(parts),
    text: hashText(text),
    looseText: hashText(looseText(text)),
    chunk: record && chunkHash(record),
  };
}

function readIfChunk(value: unknown, number: number, options: FieldOptions): ExportRecord | undefined {
  try {
    return recordFromObject(value, number, options);
  } catch (error) {
    if (error instanceof NotAnExport) return undefined;
    throw error;
  }
}

/** Copies of one text have the same letters and digits. */
export function looseText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}
