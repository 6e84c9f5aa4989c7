import type { Audit } from '../model/audit.js';
import { type AcceptedSkip, type Entry, readBaseline, writeBaseline } from './baseline-file.js';
import { changeOf, knownSides } from './changes.js';
import { choose } from './choose.js';
import { allConflicts, documentsOf } from './entries.js';
import { type Link, linkEntries, unlinkedEntries } from './link.js';
import { maintainedTest } from './maintained.js';
import { isAcceptedSkip, linkSkips, type SkipLink, unlinkedSkips } from './skips.js';

export interface AcceptRequest {
  baseline: string;
  maintained: string[];
  /** Starts of conflict ids, and names of skipped files. */
  names: string[];
  all?: boolean;
  prune?: boolean;
  reason?: string;
}

export interface Acceptance {
  conflicts: number;
  skippedFiles: number;
  pruned: number;
}

type ReasonFor<L> = (link: L) => string | undefined;

/** Writes the baseline. With `all`, what was accepted before gets today's wording and names, and keeps its reason. */
export function accept(audit: Audit, request: AcceptRequest): Acceptance {
  const baseline = readBaseline(request.baseline);
  const links = linkEntries(allConflicts(audit), baseline.conflicts);
  const skipLinks = linkSkips(audit, baseline.skipped);
  const accepted = new Set<Link | SkipLink>([...links.filter((link) => !changeOf(link)), ...skipLinks.filter(isAcceptedSkip)]);
  const named = choose(request.names, links, skipLinks, audit.overview.folder);
  const isMaintained = maintainedTest(audit, request.maintained);

  const chosen = links.filter((link) => named.has(link) || (request.all && (accepted.has(link) || !isMaintained(link))));
  const chosenSkips = skipLinks.filter((link) => named.has(link) || request.all);
  const isAsked = (link: Link | SkipLink): boolean => named.has(link) || !accepted.has(link);
  const reasonFor: ReasonFor<Link | SkipLink> = (link) =>
    (isAsked(link) ? request.reason : undefined) ?? link.entries.find((entry) => entry.reason !== undefined)?.reason;

  const stale = new Set<Entry | AcceptedSkip>(
    request.prune ? [...staleEntries(audit, baseline.conflicts, links), ...unlinkedSkips(baseline.skipped, skipLinks)] : [],
  );
  const conflicts = mergeConflicts(audit, baseline.conflicts, { links, chosen: new Set(chosen), accepted }, reasonFor);
  const skipped = [
    ...unlinkedSkips(baseline.skipped, chosenSkips),
    ...chosenSkips.map((link) => ({ ...link.current, reason: reasonFor(link) })),
  ];
  writeBaseline(request.baseline, {
    conflicts: conflicts.filter((entry) => !stale.has(entry)),
    skipped: skipped.filter((entry) => !stale.has(entry)),
  });
  return { conflicts: chosen.filter(isAsked).length, skippedFiles: chosenSkips.filter(isAsked).length, pruned: stale.size };
}

/** A conflict in a file that could not be read this time may well be there still. */
function staleEntries(audit: Audit, entries: Entry[], links: Link[]): Entry[] {
  const unread = new Set(audit.overview.skipped.map(({ document }) => document));
  return unlinkedEntries(entries, links).filter((entry) => !documentsOf(entry).some((document) => unread.has(document)));
}

/** A chosen conflict takes the place of its entries, unless another conflict that is still new needs one of them. */
function mergeConflicts(
  audit: Audit,
  entries: Entry[],
  { links, chosen, accepted }: { links: Link[]; chosen: Set<Link>; accepted: Set<unknown> },
  reasonFor: ReasonFor<Link>,
): Entry[] {
  const stillNeeded = new Set(links.flatMap((link) => (chosen.has(link) || accepted.has(link) ? [] : link.entries)));
  const replaced = new Set([...chosen].flatMap((link) => link.entries).filter((entry) => !stillNeeded.has(entry)));
  const rewritten = links.filter((link) => chosen.has(link) || link.entries.some((entry) => replaced.has(entry)));
  const restated = new Set(rewritten.flatMap((link) => knownSides(link).flat()));
  const audited = new Set(audit.documents().map(({ name }) => name));
  // A value whose documents are all outside this audit stays accepted: another run may cover other folders.
  const outsideSides = (entry: Entry): Entry['sides'] =>
    entry.sides.filter((side) => !restated.has(side) && !side.documents.some((document) => audited.has(document)));
  return [
    ...entries.filter((entry) => !replaced.has(entry)),
    ...rewritten.map((link) => ({
      reason: reasonFor(link),
      sides: [...link.entries.filter((entry) => replaced.has(entry)).flatMap(outsideSides), ...link.current.sides],
    })),
  ];
}
