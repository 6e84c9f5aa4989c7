import { existsSync } from 'node:fs';
import type { Audit } from '../model/audit.js';
import { type StateFlags, withSavedAudit } from './saved-audit.js';
import { resolveSettings } from './settings.js';

/** Opens the saved audit to change the baseline. Two such runs take turns, so that neither writes over the other's entries. */
export async function withBaselineLock(flags: StateFlags, change: (audit: Audit) => Promise<void>): Promise<void> {
  const [{ state }, { lockState }] = await Promise.all([resolveSettings(flags), import('../state/lock.js')]);
  const release = existsSync(state) ? await lockState(state, () => {}) : undefined;
  await withSavedAudit(flags, change).finally(release);
}
