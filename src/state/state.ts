import { createStateFolder, Database } from './database.js';
import { lockState } from './lock.js';
import { forgetDrift } from './saved-drift.js';
import { explainStorageFault } from './storage-faults.js';

/** Runs `work` as the only writer of the state folder. The database stays open for what it returns, unless it fails. */
export async function withState<T>(state: string, onWait: () => void, work: (database: Database) => Promise<T>): Promise<T> {
  createStateFolder(state);
  let unlock: (() => void) | undefined;
  let database: Database | undefined;
  try {
    unlock = await lockState(state, onWait);
    database = Database.openOrCreate(state);
    forgetDrift(state);
    return await work(database);
  } catch (error) {
    database?.close();
    throw explainStorageFault(error, state);
  } finally {
    unlock?.();
  }
}
