import { type Finding, type FindingVerdict, LISTED_SOURCES, type Outline } from '../model/findings.js';
import type { Repeat } from '../model/repeats.js';
import type { Database } from './database.js';
import { encodeRepeats } from './repeat-table.js';
import { firstRank, type JsonSections, Sections } from './sections.js';

export interface AuditContent extends Omit<JsonSections, 'names'> {
  /** Ranked within each verdict. */
  findings: (Finding | Outline)[];
  placements: Uint32Array;
  repeated: Repeat[];
  underFloor: Repeat[];
  passages: Repeat[];
  copyGroups: Uint32Array;
}

/** Replaces the saved audit within the open transaction, so that until the commit every reader sees the previous one. */
export function saveAudit(database: Database, content: AuditContent): void {
  const { findings, placements, repeated, underFloor, passages, copyGroups, ...json } = content;
  // An edition comes into force with no change to any file, so such an audit is never reused.
  const isPending = json.families.some(({ doubts = [] }) => doubts.some((doubt) => doubt.isPending));
  new Sections(database).write(
    { ...json, signature: isPending ? '' : json.signature, names: json.documents.map(({ name }) => name) },
    {
      placements,
      copyGroups,
      repeated: encodeRepeats(repeated),
      underFloor: encodeRepeats(underFloor),
      passages: encodeRepeats(passages),
    },
  );

  database.markFormat();
  database.execute('DELETE FROM findings');
  const ranks = new Map<FindingVerdict, number>();
  for (const finding of findings) {
    const rank = ranks.get(finding.verdict) ?? firstRank(finding.verdict);
    ranks.set(finding.verdict, rank + 1);
    const whole = JSON.stringify(finding);
    const isLong = 'sides' in finding && finding.sides.some(({ sources }) => sources.length > LISTED_SOURCES);
    const [brief, rest] = isLong ? [JSON.stringify(withListedSources(finding)), whole] : [whole, null];
    database.run('INSERT INTO findings VALUES (?, ?, ?, ?)', rank, finding.id, brief, rest);
  }
}

export function withListedSources<F extends Finding>(finding: F): F {
  return { ...finding, sides: finding.sides.map((side) => ({ ...side, sources: side.sources.slice(0, LISTED_SOURCES) })) };
}
