import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import type { Decided } from '../model/decisions.js';
import { DedupError } from '../model/errors.js';
import type { Finding } from '../model/findings.js';
import { type Entry, readBaseline } from './baseline-file.js';
import { changeOf } from './changes.js';
import { type Link, linkAudit } from './link.js';
import { type Disagreement, refiled } from './refile.js';

/** By the id of a conflict or of a possible one. */
export type Decisions = ReadonlyMap<string, Decided>;

/** Where entries disagree about one conflict, the one that hides least wins. */
const PRECEDENCE = ['to-fix', 'intended', 'false-alarm'] as const;

/** A decision is about the values that were read. It lapses when one of them changes. */
export function decidedOf(link: Link): Decided | undefined {
  return changeOf(link) ? undefined : lastDecided(link);
}

/** What the linked entries say, whether or not it still holds. An entry of this very conflict goes before the others. */
export function lastDecided({ entries, current }: Link): Decided | undefined {
  const placed = (entry: Entry): string[] => entry.sides.map(({ text, documents }) => JSON.stringify([text, documents]));
  const own = entries.filter((entry) => placed(current).every((side) => placed(entry).includes(side)));
  for (const decision of PRECEDENCE) {
    const agreeing = (own.length > 0 ? own : entries).filter((entry) => (entry.decision ?? 'intended') === decision);
    if (agreeing.length > 0) return { decision, reason: agreeing.find((entry) => entry.reason !== undefined)?.reason };
  }
  return undefined;
}

/** From the baseline at `path`, or else from the one that the audit was run with. */
export function readDecisions(audit: Audit, path = resolve(audit.overview.folder, audit.overview.settings.baseline)): Decisions {
  const { conflicts: entries } = readBaseline(path);
  const decisions = new Map<string, Decided>();
  for (const link of entries.length === 0 ? [] : linkAudit(audit, entries)) {
    const decided = decidedOf(link);
    if (decided) decisions.set(link.conflict.id, decided);
  }
  return decisions;
}

/** A report is still of use where the baseline can't be read, as in the middle of a merge. */
export function decisionsForReport(audit: Audit, path: string | undefined, warn: (message: string) => void): Decisions {
  try {
    return readDecisions(audit, path);
  } catch (error) {
    if (!(error instanceof DedupError)) throw error;
    warn(`No decisions are shown. ${error.message}`);
    return new Map();
  }
}

/** The audit in which each false alarm is an explained finding, with the reason `dismissed`. */
export function withoutFalseAlarms(audit: Audit, decisions: Decisions): Audit {
  const dismissed = new Set([...decisions].flatMap(([id, { decision }]) => (decision === 'false-alarm' ? [id] : [])));
  return dismissed.size === 0 ? audit : refiled(audit, (finding) => (dismissed.has(finding.id) ? dismiss(finding) : finding));
}

function dismiss({ id, why, similarity, sides }: Disagreement): Finding {
  const unmarked = sides.map((side) => ({
    ...side,
    superseded: false,
    sources: side.sources.map(({ supersededBy: _, ...source }) => source),
  }));
  return { verdict: 'explained', reason: 'dismissed', id, why, similarity, sides: unmarked };
}
