import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Audit } from '../model/audit.js';
import type { Conflict } from '../model/findings.js';
import { hashText } from '../text/hash.js';
import { writeAtomically } from './atomic-file.js';

const FILE = 'drift.json';

/** Another audit may have been saved between a check's own and its drift. */
const keyOf = (audit: Audit): string => hashText(JSON.stringify([audit.inputs(), audit.overview.summary]));

/** Only history shows drift, so `check --since` leaves it here for `accept`, `show` and `report`, until the next audit. */
export function saveDrift(state: string, audit: Audit, conflicts: Conflict[]): void {
  if (conflicts.length > 0) writeAtomically(join(state, FILE), [JSON.stringify({ audit: keyOf(audit), conflicts })]);
}

export function readDrift(state: string, audit: Audit): Conflict[] {
  try {
    const saved = JSON.parse(readFileSync(join(state, FILE), 'utf8'));
    return saved.audit === keyOf(audit) ? saved.conflicts : [];
  } catch {
    return [];
  }
}

export function forgetDrift(state: string): void {
  rmSync(join(state, FILE), { force: true });
}
