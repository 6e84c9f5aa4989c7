import { DedupError } from '../../model/errors.js';
import { metadataObject } from '../../stores/json-members.js';
import { type Change, PAGE_SIZE, type Store, type StoredRecord } from '../../stores/store.js';
import { batches } from '../../text/batches.js';
import { groupBy } from '../../text/group-by.js';
import { contentHash } from '../record-parts.js';

/** What is to become of one record. The store's own content tells whether that has happened, so a run can be repeated. */
export interface Step {
  id: string;
  /** Whether the record is as the step expects to find it. Undefined stands for no record. */
  isReady(record: StoredRecord | undefined): boolean;
  isDone(record: StoredRecord | undefined): boolean;
  /** None for a delete. */
  change?: Change;
}

export interface Sighted<S extends Step> {
  step: S;
  record?: StoredRecord;
  state: 'ready' | 'done' | 'changed';
}

const BATCH_CHARACTERS = 4 * 1024 * 1024;

export function storedContent(record: Pick<StoredRecord, 'text' | 'metadata'> | undefined): string | undefined {
  return record && contentHash({ text: record.text, metadata: metadataObject(record.metadata) });
}

/** The steps in batches, each beside what the store has now. */
export async function* sight<S extends Step>(store: Store, steps: Iterable<S>): AsyncIterable<Sighted<S>[]> {
  const weigh = ({ change }: Step): number =>
    Math.max(BATCH_CHARACTERS / PAGE_SIZE, (change?.metadata?.length ?? 0) + (change?.content?.text?.length ?? 0));
  for (const batch of batches(steps, BATCH_CHARACTERS, weigh)) {
    const records = groupBy(await store.get(batch.map(({ id }) => id)), ({ id }) => id);
    yield batch.map((step) => {
      const [record, twin] = records.get(step.id) ?? [];
      const state = twin ? 'changed' : step.isDone(record) ? 'done' : step.isReady(record) ? 'ready' : 'changed';
      return { step, record, state };
    });
  }
}

interface Writer<S extends Step> {
  /** Those of a batch that the store has already, and those that it lacks. */
  update(steps: S[]): Promise<void>;
  insert(steps: S[]): Promise<void>;
}

/** Looks at each batch again before it is written and after, so that no later step deletes a copy of what failed to arrive. */
export async function takeSteps<S extends Step>(store: Store, steps: Iterable<S>, writer: Writer<S>): Promise<void> {
  for await (const batch of sight(store, steps)) {
    const changed = batch.find(({ state }) => state === 'changed');
    if (changed) throw new DedupError(`Record ${changed.step.id} was changed by something else meanwhile, so the run stopped.`);
    const ready = batch.filter(({ state }) => state === 'ready');
    const kinds = groupBy(ready, ({ step, record }) => (!step.change ? 'remove' : record ? 'update' : 'insert'));
    for (const [kind, sighted] of kinds) {
      const some = sighted.map(({ step }) => step);
      await (kind === 'remove' ? store.remove(some.map(({ id }) => id)) : writer[kind](some));
    }
    for await (const written of sight(
      store,
      ready.map(({ step }) => step),
    )) {
      const lost = written.find(({ state }) => state !== 'done');
      if (lost) throw new DedupError(`The store did not take the change to record ${lost.step.id}, so the run stopped.`);
    }
  }
}

export function changedRecords(ids: string[]): string {
  return ids.length === 1 ? `record ${ids[0]}` : `record ${ids[0]} and ${ids.length - 1} more`;
}
