import { readBaseline } from '../../gate/baseline-file.js';
import { readDecisions } from '../../gate/decisions.js';
import { linkAudit } from '../../gate/link.js';
import { maintainedTest } from '../../gate/maintained.js';
import { withMinConfidence } from '../../gate/refile.js';
import type { Audit } from '../../model/audit.js';
import type { Decided } from '../../model/decisions.js';
import { VERDICTS } from '../../report/options.js';
import { Selection } from '../../report/selection.js';
import { baselineOf, type ReportFlags, reportOptions } from '../print-report.js';
import { resolveSettings } from '../settings.js';

export interface ReviewFlags extends ReportFlags {
  minConfidence?: number;
}

/** One question: a conflict, or the conflicts that make one change. */
export interface Item {
  ids: string[];
  /** What the baseline said at the start. */
  decided?: Decided;
}

/** What a review asks about. */
export interface Agenda {
  baseline: string;
  items: Item[];
  isWanted: Selection['isWanted'];
  /** How many undecided conflicts it leaves out. */
  unasked: { possible: number; maintained: number };
}

export async function agendaOf(saved: Audit, flags: ReviewFlags): Promise<Agenda> {
  const audit = flags.minConfidence === undefined ? saved : withMinConfidence(saved, flags.minConfidence);
  const { path: baseline } = await baselineOf(audit, flags);
  const options = reportOptions({ ...flags, decision: flags.decision ?? ['undecided'] });
  const selection = new Selection(audit, { ...options, decisions: readDecisions(audit, baseline) });
  const maintained = maintainedIds(audit, baseline, flags.decision ? [] : (await resolveSettings(flags)).maintained);
  const changes = VERDICTS.filter((verdict) => selection.lists(verdict)).flatMap((verdict) => [...selection.changes(verdict)]);
  const items = changes
    .map((change) => ({
      ids: change.map(({ id }) => id).filter((id) => !maintained.has(id)),
      decided: selection.decidedOf(change[0]),
    }))
    .filter(({ ids }) => ids.length > 0);
  const unasked = {
    possible: selection.lists('possible') ? 0 : [...selection.findings('possible')].length,
    maintained: changes.flat().filter(({ id }) => maintained.has(id)).length,
  };
  return { baseline, items, isWanted: selection.isWanted, unasked };
}

/** The config has already said that these may differ. */
function maintainedIds(audit: Audit, baseline: string, maintained: string[]): Set<string> {
  const links = maintained.length === 0 ? [] : linkAudit(audit, readBaseline(baseline).conflicts);
  return new Set(links.filter(maintainedTest(audit, maintained)).map(({ conflict }) => conflict.id));
}
