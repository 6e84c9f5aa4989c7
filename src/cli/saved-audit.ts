import type { Audit } from '../model/audit.js';
import { resolveSettings } from './settings.js';

export interface StateFlags {
  state?: string;
  config?: string;
}

/** Opens the audit that the flags or the config point at, for as long as `use` runs. */
export async function withSavedAudit(flags: StateFlags, use: (audit: Audit) => Promise<void>): Promise<void> {
  const [settings, { openAudit }] = await Promise.all([resolveSettings(flags), import('../state/saved-audit.js')]);
  const audit = openAudit(settings.state);
  try {
    await use(audit);
  } finally {
    audit.close();
  }
}
