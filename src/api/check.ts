import type { Skipped } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { type AuditOptions, type Input, toReport, withAudit } from './audit.js';
import type { Conflict, Report } from './report-types.js';

export interface CheckOptions extends AuditOptions {
  /** A git commit whose conflicts are accepted. */
  since?: string;
  allowSkipped?: boolean;
}

export interface CheckResult extends Report<Conflict & { status: 'new' | 'accepted' | 'maintained' }> {
  /** No new conflict fails the gate, and nothing is unread. */
  passed: boolean;
  /** What was skipped, and neither accepted nor allowed. */
  unread: Skipped[];
  warnings: string[];
}

/** Audits, and compares the conflicts with the baseline, as `dedup check` does. */
export async function check(
  input: Input,
  { top, all, since, allowSkipped, ...options }: CheckOptions = {},
): Promise<CheckResult> {
  const [{ checkAudit }, { runAudit }] = await Promise.all([import('../gate/check.js'), import('../pipeline/audit.js')]);
  return withAudit(input, options, async (audit) => {
    if (audit.overview.summary.chunks === 0) throw new DedupError('There are no chunks to check.');
    if (since !== undefined && audit.overview.paths.length === 0)
      throw new DedupError('"since" needs paths, not chunks in memory.');
    const earlier = since === undefined ? undefined : { ref: since, runAudit };
    const { audit: checked, passed, conflicts, unread, warnings } = await checkAudit(audit, { allowSkipped, since: earlier });
    const statuses = new Map(conflicts.map(({ id, status }) => [id, status]));
    const report = await toReport<CheckResult['conflicts'][number]>(checked, {
      top,
      all,
      statusOf: ({ id }) => statuses.get(id) ?? 'new',
    });
    return { ...report, passed, unread, warnings: [...audit.overview.warnings, ...warnings] };
  });
}
