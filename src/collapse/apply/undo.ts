import { statSync } from 'node:fs';
import { DedupError } from '../../model/errors.js';
import { parseAddress } from '../../stores/address.js';
import { withStore } from '../../stores/connect.js';
import type { Change, WholeRecord } from '../../stores/store.js';
import { changedRecords, type Step, sight, storedContent, takeSteps } from './steps.js';
import { markUndone, openUndoFile, type UndoEntry, type UndoFile, undoEntries, undoFilesOf } from './undo-file.js';

export interface UndoOptions {
  /** The store's URL. */
  to: string;
  /** Restores the rest where some records have changed since the apply. */
  keepChanged?: boolean;
}

export interface UndoResult {
  /** Its URL without the password. */
  store: string;
  putBack: number;
  reverted: number;
  removed: number;
  /** Records that have changed since, and were left alone. */
  changed: number;
  /** Earlier applies of the same file to this store. */
  earlier: number;
}

interface UndoStep extends Step, Pick<UndoEntry, 'before'> {}

/** Undoes the latest apply of a collapsed file, or that of one undo file. It can be run again after a kill. */
export async function undoApply(file: string, { to, keepChanged }: UndoOptions): Promise<UndoResult> {
  const address = parseAddress(to);
  const [{ path, textField }, ...earlier] = findUndoFiles(file, address.name);
  const entries = undoEntries(path);
  const result: UndoResult = { store: address.name, putBack: 0, reverted: 0, removed: 0, changed: 0, earlier: earlier.length };

  await withStore(address, { folder: '.', textField, forWriting: true }, async (store) => {
    const changed = new Set<string>();
    for await (const batch of sight(store, stepsOf(entries, changed))) {
      for (const { step, record, state } of batch) {
        if (state === 'changed') changed.add(step.id);
        if (state === 'ready') result[!step.before ? 'removed' : record ? 'reverted' : 'putBack']++;
      }
    }
    if (changed.size > 0 && !keepChanged) {
      throw new DedupError(
        `The store has changed since the apply, in ${changedRecords([...changed])}. Nothing was written. Restore any later apply first, or add --keep-changed to restore the rest.`,
      );
    }
    result.changed = changed.size;
    await takeSteps(store, stepsOf(entries, changed), {
      update: (steps) => store.update(steps.map(({ change }) => change as Change)),
      insert: (steps) => store.putBack(steps.map(({ before }) => before as WholeRecord)),
    });
    await store.commit();
  });
  markUndone(path);
  return result;
}

function findUndoFiles(file: string, store: string): UndoFile[] {
  const named = statSync(file, { throwIfNoEntry: false })?.isFile() ? openUndoFile(file) : undefined;
  if (named) return [named];
  const all = undoFilesOf(file);
  const own = all.filter((undoFile) => undoFile.store === store);
  if (own.length > 0) return own;
  if (all.length === 0)
    throw new DedupError(`There is no apply of ${file} to undo. Name the --output of the collapse that was applied.`);
  throw new DedupError(`${file} was applied to ${all[0].store}. If that is the same store, run dedup restore ${all[0].path}.`);
}

/** Deleted records come back first, and new ones go last, so that no text is ever missing. */
function* stepsOf(entries: Iterable<UndoEntry>, skipped: Set<string>): Iterable<UndoStep> {
  const rankOf = ({ before, after }: UndoEntry): number => (!after ? 0 : before ? 1 : 2);
  for (const rank of [0, 1, 2]) {
    for (const entry of entries) {
      const { id, before, after } = entry;
      if (rankOf(entry) !== rank || skipped.has(id)) continue;
      const content = before && 'row' in before ? { text: before.text, vector: before.vector } : undefined;
      yield {
        id,
        before,
        change: before && { id, metadata: before.metadata, content },
        isReady: (record) => storedContent(record) === after,
        isDone: (record) => storedContent(record) === storedContent(before),
      };
    }
  }
}
