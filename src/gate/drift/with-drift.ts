import type { Audit, Query } from '../../model/audit.js';
import type { Conflict, FindingOf, FindingVerdict } from '../../model/findings.js';
import { readDrift } from '../../state/saved-drift.js';
import { withListedSources } from '../../state/sides.js';
import { viewOf } from '../audit-view.js';

/** The audit with the drift that the last `check --since` found in it, if any. */
export function withSavedDrift(audit: Audit, state: string): Audit {
  return withDrift(audit, readDrift(state, audit));
}

/** Drift comes first among the conflicts. Where the audit has a conflict of the same id, the drift takes its place. */
export function withDrift(audit: Audit, drift: Conflict[]): Audit {
  if (drift.length === 0) return audit;
  const ids = new Set(drift.map(({ id }) => id));
  const others = <V extends FindingVerdict>(verdict: V, query?: Query): FindingOf<V>[] =>
    [...audit.findings(verdict, query)].filter(({ id }) => !ids.has(id));
  const conflicts = drift.length + others('conflict').length;
  const { summary, counts } = audit.overview;
  return viewOf(audit, {
    overview: { ...audit.overview, summary: { ...summary, conflicts }, counts: { ...counts, conflict: conflicts } },
    findings<V extends FindingVerdict>(verdict: V, query: Query = {}): Iterable<FindingOf<V>> {
      if (verdict !== 'conflict') return audit.findings(verdict, query);
      const { limit, document = () => true } = query;
      const wanted = drift.filter(({ sides }) => sides.some(({ sources }) => sources.some((one) => document(one.document))));
      const listed = query.allSources ? wanted : wanted.map(withListedSources);
      return [...(listed as FindingOf<V>[]), ...others(verdict, { ...query, limit: undefined })].slice(0, limit);
    },
    lookUp: (prefix) => [
      ...drift.filter(({ id }) => id.startsWith(prefix.toLowerCase())),
      ...audit.lookUp(prefix).filter(({ id }) => !ids.has(id)),
    ],
  });
}
