import type { Repeat } from '../model/repeats.js';
import type { Database } from './database.js';
import type { RankedFindings } from './ranked-findings.js';
import { encodeRepeats } from './repeat-table.js';
import { type JsonSections, Sections } from './sections.js';

export interface AuditContent extends Omit<JsonSections, 'names'> {
  findings: RankedFindings;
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
  findings.save();
}
