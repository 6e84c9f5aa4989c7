import type { Audit } from '../model/audit.js';
import { resolveSettings } from './settings.js';

export interface StateFlags {
  state?: string;
  config?: string;
}

/** Opens the audit that the flags or the config point at, for as long as `use` runs. */
export async function withSavedAudit<T>(flags: StateFlags, use: (audit: Audit) => Promise<T>): Promise<T> {
  const [settings, { openAudit }, { withSavedDrift }] = await Promise.all([
    resolveSettings(flags),
    import('../state/saved-audit.js'),
    import('../gate/drift/with-drift.js'),
  ]);
  const audit = openAudit(settings.state);
  try {
    return await use(withSavedDrift(audit, settings.state));
  } finally {
    audit.close();
  }
}
