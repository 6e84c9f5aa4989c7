import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';

const RETRY_MILLISECONDS = 50;

/**
 * Waits until no other audit uses the state folder, and returns what releases it. The lock is a transaction
 * on an empty database, so the system drops it when its process is killed.
 */
export async function lockState(state: string, onWait: () => void): Promise<() => void> {
  const file = join(state, 'lock');
  // It never holds anything, so whatever it does hold is damage.
  if (statSync(file, { throwIfNoEntry: false })?.size) truncateSync(file);
  const connection = new Libsql(file);
  if (!tryToLock(connection)) {
    onWait();
    // Uneven waits keep two waiters from blocking each other in step.
    do await sleep(RETRY_MILLISECONDS * (1 + Math.random()));
    while (!tryToLock(connection));
  }
  return () => {
    connection.exec('ROLLBACK');
    connection.close();
  };
}

function tryToLock(connection: Libsql.Database): boolean {
  try {
    connection.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}
