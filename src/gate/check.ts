import { resolve } from 'node:path';
import type { Audit, Skipped } from '../model/audit.js';
import type { Conflict } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import { readBaseline } from './baseline-file.js';
import { type Change, changeOf } from './changes.js';
import { allConflicts } from './entries.js';
import { entriesAt, type Since } from './git/entries-at.js';
import { linkEntries, unlinkedEntries } from './link.js';
import { maintainedTest } from './maintained.js';
import { isAcceptedSkip, linkSkips, unlinkedSkips } from './skips.js';

const UNMATCHED_SHOWN = 3;
const EXAMPLE_LENGTH = 100;

/** `baseline`, `failOn` and `maintained` default to the audit's own settings. */
export interface CheckOptions extends Partial<Pick<Settings, 'baseline' | 'failOn' | 'maintained'>> {
  allowSkipped?: boolean;
  /** Also accepts the conflicts of this commit. */
  since?: Since;
}

export interface CheckedConflict extends Conflict {
  status: 'new' | 'accepted' | 'maintained';
  /** It is new, and of a relation that `failOn` takes in. */
  fails: boolean;
  /** Given where it is new. */
  change?: Change;
}

export interface CheckResult {
  /** No conflict fails, and nothing is unread. */
  passed: boolean;
  conflicts: CheckedConflict[];
  /** What was skipped, and neither accepted nor allowed. */
  unread: Skipped[];
  /** Such as entries of the baseline that match nothing. */
  warnings: string[];
}

/** Compares an audit with the baseline, which it never writes. A missing baseline accepts nothing. */
export async function checkAudit(audit: Audit, options: CheckOptions = {}): Promise<CheckResult> {
  const { folder, settings, skipped } = audit.overview;
  const { baseline: path = settings.baseline, failOn = settings.failOn, maintained = settings.maintained, since } = options;
  const baseline = readBaseline(resolve(folder, path));
  const found = allConflicts(audit);
  const links = linkEntries(found, baseline.conflicts);
  const earlier = since && (await entriesAt(audit, since));
  const sinceLinks = earlier && linkEntries(found, earlier.entries);
  const isMaintained = maintainedTest(audit, maintained);

  const conflicts = found.map((conflict, index): CheckedConflict => {
    const ownLinks = sinceLinks ? [sinceLinks[index], links[index]] : [links[index]];
    const changes = ownLinks.map(changeOf);
    if (changes.includes(undefined)) return { ...conflict, status: 'accepted', fails: false };
    if (ownLinks.some(isMaintained)) return { ...conflict, status: 'maintained', fails: false };
    const change = changes.find((candidate) => candidate?.cause !== 'not-accepted') ?? changes[0];
    return { ...conflict, status: 'new', fails: failOn === 'any' || failOn === conflict.relation, change };
  });

  const skipLinks = linkSkips(audit, baseline.skipped);
  const unaccepted = new Set(skipLinks.filter((link) => !isAcceptedSkip(link)).map((link) => link.current.document));
  const unread = options.allowSkipped ? [] : skipped.filter(({ document }) => unaccepted.has(document));
  const unmatched = [
    ...unlinkedEntries(baseline.conflicts, links).map((entry) => entry.sides[0].text),
    ...unlinkedSkips(baseline.skipped, skipLinks).map((entry) => entry.document),
  ];
  const warnings = [earlier?.warning, unmatchedWarning(unmatched, path)].filter((warning) => warning !== undefined);
  return { passed: unread.length === 0 && !conflicts.some(({ fails }) => fails), conflicts, unread, warnings };
}

function unmatchedWarning(texts: string[], path: string): string | undefined {
  if (texts.length === 0) return undefined;
  const examples = texts.slice(0, UNMATCHED_SHOWN).map((text) => `"${text.slice(0, EXAMPLE_LENGTH)}"`);
  const what = texts.length === 1 ? `An entry of ${path} matches` : `${texts.length} entries of ${path} match`;
  const more = texts.length > examples.length ? ' and more' : '';
  return `${what} nothing: ${examples.join(', ')}${more}. Remove stale entries with: dedup accept --prune`;
}
