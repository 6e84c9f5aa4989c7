import type { Audit } from '../model/audit.js';
import { type Decided, type Decision, isSameDecision, type Mark, type Stance } from '../model/decisions.js';
import { type AcceptedSkip, type Entry, readBaseline, writeBaseline } from './baseline-file.js';
import { choose } from './choose.js';
import { decidedOf, lastDecided } from './decisions.js';
import { documentsOf } from './entries.js';
import { type Link, linkAudit, unlinkedEntries } from './link.js';
import { maintainedTest } from './maintained.js';
import { type Rulings, rewriteEntries } from './rewrite-entries.js';
import { isAcceptedSkip, linkSkips, type SkipLink, unlinkedSkips } from './skips.js';

export interface AcceptRequest {
  baseline: string;
  maintained: string[];
  /** Starts of conflict ids, and names of skipped files. */
  names: string[];
  all?: boolean;
  prune?: boolean;
  /** For what `names` and `all` take in. Without one it is `intended`. */
  decision?: Stance;
  /** An empty one removes the reason. */
  reason?: string;
  marks?: Mark[];
}

export interface Acceptance {
  /** How many conflicts got each decision, or lost theirs. */
  conflicts: Record<Stance, number>;
  skippedFiles: number;
  pruned: number;
  /** Marks for conflicts that the audit no longer has. */
  unknown: Mark[];
  /** Marks for conflicts on which someone has decided otherwise meanwhile. */
  overtaken: Mark[];
}

/** Writes the baseline. With `all`, what was decided before gets today's wording and names, and keeps its decision and reason. */
export function accept(audit: Audit, request: AcceptRequest): Acceptance {
  const baseline = readBaseline(request.baseline);
  const links = linkAudit(audit, baseline.conflicts);
  const skipLinks = linkSkips(audit, baseline.skipped);
  const named = choose(request.names, links, skipLinks, audit.overview.folder);
  const standing = new Map(links.map((link) => [link, decidedOf(link)]));

  const { rulings, unknown, overtaken } = ruleOnMarks(request.marks ?? [], standing);
  const isMaintained = maintainedTest(audit, request.maintained);
  const isTakenInByAll = (link: Link): boolean =>
    request.all === true &&
    link.conflict.verdict === 'conflict' &&
    !rulings.has(link) &&
    !standing.get(link) &&
    !isMaintained(link);
  for (const link of links) {
    if (named.has(link)) rulings.set(link, ruling(request, 'intended', standing.get(link) ?? inherited(link)));
    else if (isTakenInByAll(link)) rulings.set(link, ruling(request, inherited(link)?.decision ?? 'intended', inherited(link)));
  }
  const conflicts = { intended: 0, 'to-fix': 0, 'false-alarm': 0, undecided: 0 };
  for (const [link, decided] of rulings) if (decided || link.entries.length > 0) conflicts[decided?.decision ?? 'undecided']++;
  if (request.all) for (const [link, decided] of standing) if (decided && !rulings.has(link)) rulings.set(link, decided);

  const chosenSkips = skipLinks.filter((link) => named.has(link) || request.all);
  const askedSkips = new Set(chosenSkips.filter((link) => named.has(link) || !isAcceptedSkip(link)));
  const skipEntry = (link: SkipLink): AcceptedSkip => {
    const earlier = link.entries.find((entry) => entry.reason !== undefined)?.reason;
    return { ...link.current, reason: askedSkips.has(link) ? reasonOf(request, earlier) : earlier };
  };
  const skipped = [
    ...unlinkedSkips(baseline.skipped, chosenSkips),
    ...(request.decision === 'undecided' ? [] : chosenSkips.map(skipEntry)),
  ];

  const stale = new Set<Entry | AcceptedSkip>(
    request.prune ? [...staleEntries(audit, baseline.conflicts, links), ...unlinkedSkips(baseline.skipped, skipLinks)] : [],
  );
  writeBaseline(request.baseline, {
    conflicts: rewriteEntries(audit, baseline.conflicts, standing, rulings).filter((entry) => !stale.has(entry)),
    skipped: skipped.filter((entry) => !stale.has(entry)),
  });
  return { conflicts, skippedFiles: askedSkips.size, pruned: stale.size, unknown, overtaken };
}

function reasonOf({ reason }: { reason?: string }, earlier: string | undefined): string | undefined {
  return (reason ?? earlier) || undefined;
}

function ruling(request: AcceptRequest, byDefault: Decision, earlier: Decided | undefined): Decided | undefined {
  const decision = request.decision ?? byDefault;
  return decision === 'undecided' ? undefined : { decision, reason: reasonOf(request, earlier?.reason) };
}

/** What a conflict keeps of its decision after a value has changed. Nobody has called the new value a false alarm. */
function inherited(link: Link): Decided | undefined {
  const last = lastDecided(link);
  return last?.decision === 'false-alarm' ? undefined : last;
}

/** A page may be days old. A mark from it never overwrites a decision that its maker didn't see. */
function ruleOnMarks(marks: Mark[], standing: Rulings): { rulings: Rulings } & Pick<Acceptance, 'unknown' | 'overtaken'> {
  const byId = new Map([...standing.keys()].map((link) => [link.conflict.id, link]));
  const outcome = { rulings: new Map() as Rulings, unknown: [] as Mark[], overtaken: [] as Mark[] };
  for (const mark of marks) {
    const { id, decision, reason, replaces } = mark;
    const link = byId.get(id);
    if (!link) outcome.unknown.push(mark);
    else if (![replaces, mark].some((seen) => isSameDecision(seen, standing.get(link)))) outcome.overtaken.push(mark);
    else outcome.rulings.set(link, decision === 'undecided' ? undefined : { decision, reason: reason || undefined });
  }
  return outcome;
}

/** A conflict in a file that could not be read this time may well be there still. */
function staleEntries(audit: Audit, entries: Entry[], links: Link[]): Entry[] {
  const unread = new Set(audit.overview.skipped.map(({ document }) => document));
  return unlinkedEntries(entries, links).filter((entry) => !documentsOf(entry).some((document) => unread.has(document)));
}
