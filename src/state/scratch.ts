import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from './database.js';
import { DATABASE_FILE } from './outputs.js';

const FILE = `${DATABASE_FILE}-scratch`;

/**
 * Gives `work` the schema `scratch`, for what one stage hands to the next. It is a file of its own, so that writing it
 * keeps no thread from reading the packs, and the saved audit doesn't grow by it. An audit in memory has no `state`.
 */
export async function withScratch(database: Database, state: string | undefined, work: () => Promise<void>): Promise<void> {
  const file = state === undefined ? undefined : resolve(state, FILE);
  // A killed audit leaves its own behind.
  if (file) rmSync(file, { force: true });
  database.commit();
  database.run('ATTACH ? AS scratch', file ?? ':memory:');
  try {
    database.execute('PRAGMA scratch.page_size = 16384; PRAGMA scratch.journal_mode = MEMORY; PRAGMA scratch.synchronous = OFF');
    await work();
  } finally {
    database.rollBack();
    database.execute('DETACH scratch');
    if (file) rmSync(file, { force: true });
  }
}
