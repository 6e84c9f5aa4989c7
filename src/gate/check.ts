import { resolve } from 'node:path';
import type { Audit, Skipped } from '../model/audit.js';
import type { Decided } from '../model/decisions.js';
import type { Conflict } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import { saveDrift } from '../state/saved-drift.js';
import { readBaseline } from './baseline-file.js';
import { type Change, changeOf } from './changes.js';
import { decidedOf } from './decisions.js';
import { placeDrift } from './drift/place-drift.js';
import { withDrift } from './drift/with-drift.js';
import { entriesAt, type Since } from './git/entries-at.js';
import { linkAudit, relink, unlinkedEntries } from './link.js';
import { maintainedTest } from './maintained.js';
import { isAcceptedSkip, linkSkips, unlinkedSkips } from './skips.js';

const UNMATCHED_SHOWN = 3;
const EXAMPLE_LENGTH = 100;

/** `baseline`, `failOn` and `maintained` default to the audit's own settings. */
export interface CheckOptions extends Partial<Pick<Settings, 'baseline' | 'failOn' | 'maintained'>> {
  allowSkipped?: boolean;
  /** Also accepts the conflicts of this commit, and fails on what has drifted apart since. */
  since?: Since;
}

export interface CheckedConflict extends Conflict {
  status: 'new' | 'accepted' | 'maintained';
  /** It is new, and of a relation that `failOn` takes in. */
  fails: boolean;
  /** Given where it is new. */
  change?: Change;
  /** Given where the baseline accepts it. */
  decision?: Decided['decision'];
}

export interface CheckResult {
  /** What was checked: the audit, with any drift among its conflicts. */
  audit: Audit;
  /** No conflict fails, and nothing is unread. */
  passed: boolean;
  conflicts: CheckedConflict[];
  /** What was skipped, and neither accepted nor allowed. */
  unread: Skipped[];
  /** Such as entries of the baseline that match nothing. */
  warnings: string[];
}

/** Compares an audit with the baseline, which it never writes. A missing baseline accepts nothing. */
export async function checkAudit(plain: Audit, options: CheckOptions = {}): Promise<CheckResult> {
  const { folder, settings, skipped } = plain.overview;
  const { baseline: path = settings.baseline, failOn = settings.failOn, maintained = settings.maintained, since } = options;
  const baseline = readBaseline(resolve(folder, path));
  const earlier = since && (await entriesAt(plain, since));
  const drifts = new Map(placeDrift(plain, earlier?.drift ?? []).map((drift) => [drift.conflict.id, drift]));
  const drifted = Array.from(drifts.values(), ({ conflict }) => conflict);
  saveDrift(resolve(folder, settings.state), plain, drifted);
  const audit = withDrift(plain, drifted);
  const links = linkAudit(audit, baseline.conflicts);
  const sinceLinks = earlier && relink(links, earlier.entries);
  const isMaintained = maintainedTest(audit, maintained);

  const conflicts = links.flatMap(({ conflict }, index): CheckedConflict | [] => {
    if (conflict.verdict !== 'conflict') return [];
    const drift = drifts.get(conflict.id);
    const { relation } = drift ?? conflict;
    const ownLinks = sinceLinks ? [sinceLinks[index], links[index]] : [links[index]];
    const changes = ownLinks.map(changeOf);
    // The commit had these statements equal, so only the baseline can accept their drift.
    const isAccepted = drift ? changes.at(-1) === undefined : changes.includes(undefined);
    if (isAccepted) return { ...conflict, status: 'accepted', fails: false, decision: decidedOf(links[index])?.decision };
    if (ownLinks.some((link) => isMaintained({ ...link, conflict: { ...conflict, relation } }))) {
      return { ...conflict, status: 'maintained', fails: false };
    }
    const change: Change | undefined = drift
      ? { cause: 'drift', sources: drift.edited }
      : (changes.find((candidate) => candidate?.cause !== 'not-accepted') ?? changes[0]);
    return { ...conflict, status: 'new', fails: failOn === 'any' || failOn === relation, change };
  });

  const skipLinks = linkSkips(audit, baseline.skipped);
  const unaccepted = new Set(skipLinks.filter((link) => !isAcceptedSkip(link)).map((link) => link.current.document));
  const unread = options.allowSkipped ? [] : skipped.filter(({ document }) => unaccepted.has(document));
  const unmatched = [
    ...unlinkedEntries(baseline.conflicts, links).map((entry) => entry.sides[0].text),
    ...unlinkedSkips(baseline.skipped, skipLinks).map((entry) => entry.document),
  ];
  const warnings = [earlier?.warning, unmatchedWarning(unmatched, path)].filter((warning) => warning !== undefined);
  return { audit, passed: unread.length === 0 && !conflicts.some(({ fails }) => fails), conflicts, unread, warnings };
}

function unmatchedWarning(texts: string[], path: string): string | undefined {
  if (texts.length === 0) return undefined;
  const examples = texts.slice(0, UNMATCHED_SHOWN).map((text) => `"${text.slice(0, EXAMPLE_LENGTH)}"`);
  const what = texts.length === 1 ? `An entry of ${path} matches` : `${texts.length} entries of ${path} match`;
  const more = texts.length > examples.length ? ' and more' : '';
  return `${what} nothing: ${examples.join(', ')}${more}. Remove stale entries with: dedup accept --prune`;
}
