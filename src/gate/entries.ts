import type { Audit } from '../model/audit.js';
import type { Conflict, Side } from '../model/findings.js';
import type { Entry, EntrySide } from './baseline-file.js';
import type { OpeningsOf } from './openings.js';
import type { Disagreement } from './refile.js';

const WORDINGS_KEPT = 20;

export function allConflicts(audit: Audit): Conflict[] {
  return [...audit.findings('conflict', { allSources: true })];
}

/** What the baseline keeps of a conflict. Lines, pages and chunks are left out, since they shift. */
export function toEntry(conflict: Disagreement, openingsOf?: OpeningsOf): Entry {
  return { sides: conflict.sides.map((side) => ({ ...toEntrySide(side), openings: openingsOf?.(side) })) };
}

function toEntrySide({ text, context, changed, sources }: Side): EntrySide {
  return {
    text,
    context,
    changed,
    wordings: distinct(sources.map((source) => source.text))?.slice(0, WORDINGS_KEPT),
    documents: distinct(sources.map((source) => source.document)) ?? [],
    supersededBy: distinct(sources.map((source) => source.supersededBy)),
  };
}

function distinct(values: (string | undefined)[]): string[] | undefined {
  const present = [...new Set(values)].filter((value) => value !== undefined);
  return present.length === 0 ? undefined : present.sort();
}

export function documentsOf(entry: Entry): string[] {
  return entry.sides.flatMap((side) => side.documents);
}
