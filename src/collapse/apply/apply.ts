import { join } from 'node:path';
import { DedupError } from '../../model/errors.js';
import { parseAddress } from '../../stores/address.js';
import { withStore } from '../../stores/connect.js';
import type { Change, Store } from '../../stores/store.js';
import { hashText } from '../../text/hash.js';
import { type PlanCounts, readManifest } from '../plan-files.js';
import { type PlanStep, planSteps } from './plan-steps.js';
import { changedRecords, sight, takeSteps } from './steps.js';
import { nextUndoPath, type UndoEntry, undoEntries, undoFilesOf, writeUndoFile } from './undo-file.js';
import { Vectors } from './vectors.js';

export interface ApplyOptions {
  /** The store's URL. */
  to: string;
  /** Without it nothing is written. */
  yes?: boolean;
  /** The embedding model for texts that the store has no vector for. */
  model?: string;
}

/** What is left to do. */
interface Outlook extends PlanCounts {
  /** Upserts whose vector has to come from the model. */
  toEmbed: number;
  /** Steps that an earlier run has taken. */
  done: number;
}

export interface ApplyResult extends Outlook {
  /** Its URL without the password. */
  store: string;
  collapsedFile: string;
  /** Set where the store was changed. */
  undoFile?: string;
}

/** Checks every step, saves what they replace, and only then takes them. */
export async function applyPlan(folder: string, { to, yes = false, model }: ApplyOptions): Promise<ApplyResult> {
  const address = parseAddress(to);
  const manifest = readManifest(folder);
  const { textField } = manifest;
  const collapsedFile = join(folder, manifest.output);

  return withStore(address, { folder: '.', textField, forWriting: yes }, async (store) => {
    const steps = planSteps(folder, manifest, store);
    const vectors = new Vectors(store);
    const { changed, ...outlook } = await lookAhead(store, steps, vectors);
    if (changed.length > 0) throw mismatch(changed, address.name, manifest.store);
    const result = { ...outlook, store: address.name, collapsedFile };
    if (outlook.toEmbed > 0 && model !== undefined) await vectors.useModel(model);
    if (!yes || outlook.upserts + outlook.updates + outlook.deletes === 0) return result;
    if (outlook.toEmbed > 0 && model === undefined) {
      throw new DedupError(`The store has no vector for ${outlook.toEmbed} of the plan's texts. Name its model with --model.`);
    }

    const plan = hashText(JSON.stringify(manifest.hashes));
    const latest = undoFilesOf(collapsedFile).find((file) => file.store === address.name);
    const interrupted = latest?.plan === plan ? latest.path : undefined;
    const undoFile = interrupted ?? nextUndoPath(collapsedFile);
    await writeUndoFile({ path: undoFile, store: address.name, plan, textField }, replacedRecords(store, steps, interrupted));
    const changesOf = async (some: PlanStep[]): Promise<Change[]> => {
      await vectors.fill(some);
      return some.map(({ change }) => change as Change);
    };
    await takeSteps(store, steps, {
      update: async (some) => store.update(await changesOf(some)),
      insert: async (some) => store.insert(await changesOf(some)),
    });
    await store.commit();
    return { ...result, undoFile };
  });
}

async function lookAhead(store: Store, steps: Iterable<PlanStep>, vectors: Vectors): Promise<Outlook & { changed: string[] }> {
  const outlook: Outlook = { upserts: 0, updates: 0, deletes: 0, toEmbed: 0, done: 0 };
  const changed: string[] = [];
  for await (const batch of sight(store, steps)) {
    for (const { step, record, state } of batch) {
      if (state === 'changed') changed.push(step.id);
      else if (step.list) outlook[state === 'done' ? 'done' : step.list]++;
      const objection = state === 'ready' && store.objection(record, step.change);
      if (objection) throw new DedupError(`The plan can't be applied to record ${step.id}: ${objection}.`);
    }
    outlook.toEmbed += (await vectors.reuse(batch.filter(({ state }) => state === 'ready').map(({ step }) => step))).length;
  }
  return { ...outlook, changed };
}

/** One store may have several names, so a plan is refused by what the store holds, and never by its name. */
function mismatch(changed: string[], store: string, audited = store): DedupError {
  const cause =
    audited === store ? 'The store has changed since the audit,' : `${store} differs from ${audited} as it was audited,`;
  return new DedupError(`${cause} in ${changedRecords(changed)}. Nothing was written. Audit the store and collapse again.`);
}

/** What an interrupted run has replaced is only in its own undo file, and is carried over. */
async function* replacedRecords(store: Store, steps: Iterable<PlanStep>, interrupted?: string): AsyncIterable<UndoEntry> {
  const saved = new Set<string>();
  for await (const batch of sight(store, steps)) {
    const open = batch.filter(({ step, state }) => step.list && state !== 'done');
    const ids = open.filter(({ step, record }) => record && step.list !== 'updates').map(({ step }) => step.id);
    const whole = new Map((ids.length > 0 ? await store.getWhole(ids) : []).map((record) => [record.id, record]));
    for (const { step, record, state } of open) {
      if (state === 'changed')
        throw new DedupError(`Record ${step.id} was changed by something else meanwhile. Nothing was written.`);
      saved.add(step.id);
      yield { id: step.id, before: whole.get(step.id) ?? record, after: step.after };
    }
  }
  for (const entry of interrupted === undefined ? [] : undoEntries(interrupted)) if (!saved.has(entry.id)) yield entry;
}
