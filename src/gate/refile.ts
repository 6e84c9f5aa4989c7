import type { Audit, Query } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import type { Conflict, Finding, FindingOf, FindingVerdict, Possible } from '../model/findings.js';
import { viewOf } from './audit-view.js';

/** A finding that people decide on: a conflict, or a possible one. */
export type Disagreement = Conflict | Possible;

export function isDisagreement(finding: Finding): finding is Disagreement {
  return finding.verdict === 'conflict' || finding.verdict === 'possible';
}

export function* disagreements(audit: Audit, query?: Query): Iterable<Disagreement> {
  yield* audit.findings('conflict', query);
  yield* audit.findings('possible', query);
}

/** The audit with some of its disagreements filed under another verdict. Those that move up come last, and others first. */
export function refiled(audit: Audit, refile: (finding: Disagreement) => Finding): Audit {
  const { summary, counts, reasons } = audit.overview;
  const overview = { ...audit.overview, summary: { ...summary }, counts: { ...counts }, reasons: { ...reasons } };
  for (const finding of disagreements(audit)) {
    const moved = refile(finding);
    overview.counts[finding.verdict]--;
    overview.counts[moved.verdict]++;
    if (moved.verdict === 'explained') overview.reasons[moved.reason] = (overview.reasons[moved.reason] ?? 0) + 1;
  }
  overview.summary.conflicts = overview.counts.conflict;

  function* candidates(verdict: FindingVerdict, query: Query): Iterable<Finding> {
    const isDisputed = verdict === 'conflict' || verdict === 'possible';
    if (isDisputed || verdict === 'explained') for (const finding of disagreements(audit, query)) yield refile(finding);
    if (!isDisputed) yield* audit.findings(verdict, query);
  }
  const view: Pick<Audit, 'overview' | 'findings' | 'lookUp'> = {
    overview,
    *findings<V extends FindingVerdict>(verdict: V, { limit = Number.POSITIVE_INFINITY, ...query }: Query = {}) {
      let left = Math.min(limit, overview.counts[verdict]);
      if (left === 0) return;
      for (const finding of candidates(verdict, query)) {
        if (finding.verdict !== verdict) continue;
        yield finding as FindingOf<V>;
        if (--left === 0) return;
      }
    },
    lookUp: (prefix) =>
      audit.lookUp(prefix).map((entry) => ('verdict' in entry && isDisagreement(entry) ? refile(entry) : entry)),
  };
  return viewOf(audit, view);
}

/** Moves the line between conflicts and possible ones, by the confidences that were saved. */
export function withMinConfidence(audit: Audit, minConfidence: number): Audit {
  return refiled(audit, (finding) => {
    // Drift rests on history, not on a score.
    if (finding.relation === 'drift') return finding;
    if (finding.confidence === undefined) {
      throw new DedupError('The saved audit is from a release without confidences. Run dedup audit again.');
    }
    return { ...finding, verdict: finding.confidence >= minConfidence ? 'conflict' : 'possible' };
  });
}
