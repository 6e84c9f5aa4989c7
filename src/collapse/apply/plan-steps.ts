import { DedupError } from '../../model/errors.js';
import { NotAnExport } from '../../read/exports/entry.js';
import { plainName, WRAPPERS } from '../../read/exports/fields.js';
import { recordFromObject } from '../../read/exports/read-export.js';
import { parseJson } from '../../read/exports/values.js';
import { readMembers, writeMembers } from '../../stores/json-members.js';
import { snapshotLine, textKeyOf } from '../../stores/snapshot.js';
import type { Store, StoredRecord } from '../../stores/store.js';
import { hashText } from '../../text/hash.js';
import { type Check, type Manifest, type PlanCounts, planLines } from '../plan-files.js';
import { restHash } from '../previous.js';
import { idText } from '../record-id.js';
import { contentHash, hashJson, partsOf, type RecordParts } from '../record-parts.js';
import { type Step, storedContent } from './steps.js';

export interface PlanStep extends Step {
  /** None for a record that only has to be there. */
  list?: keyof PlanCounts;
  /** The hash of the record's content when the step is done. None for a delete. */
  after?: string;
  vectorFrom?: string;
}

const HASH_LENGTH = hashText('').length;

/** The plan's steps, read from its files each time. Deletes come last, so that no text is ever missing. */
export function planSteps(folder: string, manifest: Manifest, store: Store): Iterable<PlanStep> {
  const { textField } = manifest;
  const checks = new Map(
    Array.from(planLines(folder, 'checks'), (line): Check => JSON.parse(line)).map((check) => [check.id, check]),
  );
  const fingerprint = (record: StoredRecord | undefined): string | undefined => {
    if (!record || manifest.store === undefined) return storedContent(record);
    const parts = partsOf(snapshotLine(record, textKeyOf(store, textField)), textField);
    return contentHash(parts) + restHash(parts);
  };
  const stepOf = ({ id, before, vectorFrom }: Check, after: string | undefined): PlanStep => ({
    id,
    after,
    vectorFrom,
    isReady: (record) => fingerprint(record) === before,
    isDone: (record) => storedContent(record) === after,
  });
  function* read(list: keyof PlanCounts): Iterable<[Check, RecordParts, string]> {
    for (const line of planLines(folder, list)) {
      const parts = partsOf(line, textField);
      yield [checks.get(idText(parts.id as string)) as Check, parts, line];
    }
  }
  return {
    *[Symbol.iterator]() {
      for (const [check, parts, line] of read('upserts')) {
        const isStored = manifest.store !== undefined && check.before !== undefined;
        const { text, metadata } = isStored ? parts : withFieldsInMetadata(parts, line, textField);
        const content = { text: text ?? null, vector: parts.vector ? JSON.parse(parts.vector) : undefined };
        yield { ...stepOf(check, contentHash({ text, metadata })), list: 'upserts', change: { id: check.id, metadata, content } };
      }
      for (const [check, { metadata }] of read('updates')) {
        const after = check.before?.slice(0, HASH_LENGTH) + hashJson(metadata);
        yield { ...stepOf(check, after), list: 'updates', change: { id: check.id, metadata } };
      }
      for (const { id, before, stays } of checks.values()) {
        if (stays) yield { id, isReady: () => false, isDone: (record) => fingerprint(record) === before };
      }
      for (const [check] of read('deletes')) yield { ...stepOf(check, undefined), list: 'deletes' };
    },
  };
}

/** An export may keep its fields beside `metadata`, and its text in a wrapper. One of those fields may name its audience. */
function withFieldsInMetadata(parts: RecordParts, line: string, textField?: string): { text?: string; metadata: string } {
  const [fields, own] = [parts.rest, parts.metadata].map(readMembers);
  const areDistinct = [...fields].every(([key, value]) => (own.get(key) ?? value) === value && !WRAPPERS.has(plainName(key)));
  if (parts.text !== undefined && areDistinct) return { text: parts.text, metadata: writeMembers(new Map([...fields, ...own])) };
  try {
    const { text, metadata } = recordFromObject(parseJson(line), 1, { textField });
    return { text: parts.text ?? text, metadata: JSON.stringify(metadata) };
  } catch (error) {
    throw error instanceof NotAnExport ? new DedupError(`Record ${parts.id} of the plan has no text: ${error.message}`) : error;
  }
}
