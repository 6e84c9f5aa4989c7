import type { Overview, Replacement, Skipped, Summary } from '../model/audit.js';
import type { ConflictKind, OrderedBy, Reason, Relation, Source } from '../model/findings.js';

export interface Side {
  text: string;
  /** The words that name a short statement or a table row. */
  context?: string;
  changed: string[];
  superseded: boolean;
  sourceCount: number;
  /** The first fifty. */
  sources: Source[];
}

export interface Finding {
  id: string;
  why: string;
  sides: Side[];
}

export interface Conflict extends Finding {
  kinds: ConflictKind[];
  relation: Relation;
  orderedBy: OrderedBy | null;
}

export interface RepeatedText {
  id: string;
  text: string;
  count: number;
  documents: number;
  /** The first fifty. */
  sources: Source[];
}

/** What `--format json` prints. */
export interface Report<C extends Conflict = Conflict> {
  schemaVersion: 1;
  summary: Summary;
  top: RepeatedText[];
  passages: RepeatedText[];
  conflicts: C[];
  /** Only after a semantic pass. */
  paraphrases?: (Finding & { similarity: number; valuesDiffer: boolean })[];
  /** This list and the next three are filled only with `all`. */
  explained: (Finding & { reason: Reason })[];
  reworded: Finding[];
  variants: Finding[];
  quotations: Finding[];
  replacements: Replacement[];
  identicalDocuments: string[][];
  removed: Overview['removed'];
  skipped: Skipped[];
}
