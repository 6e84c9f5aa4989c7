import type { NameProposal } from '../merge/proposed-names.js';
import type { Overview, Replacement, Skipped, Summary } from '../model/audit.js';
import type { Decision } from '../model/decisions.js';
import type { ConflictKind, Contribution, OrderedBy, Reason, Relation, Source } from '../model/findings.js';
import type { Unmarked } from '../versions/unmarked.js';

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
  /** From the baseline. A false alarm stands in `explained`, with the reason `dismissed`. */
  decision?: Decision;
  decisionReason?: string;
  why: string;
  sides: Side[];
}

export interface Conflict extends Finding {
  kinds: ConflictKind[];
  relation: Relation;
  orderedBy: OrderedBy | null;
  /** From 0 to 1: of those at 0.9, about nine in ten are real. */
  confidence?: number;
  /** What speaks for a real conflict (a weight above 0) and against it, weightiest first. */
  evidence?: Contribution[];
  /** The id of the first conflict that makes the same change in the same document. */
  recurs?: string;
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
  /** How long each list is when it is filled. */
  counts: Record<'conflicts' | 'possible' | 'explained' | 'reworded' | 'variants' | 'quotations', number>;
  top: RepeatedText[];
  passages: RepeatedText[];
  conflicts: C[];
  /** Worth a look, but under `minConfidence`. Best first, and filled only with `all`. */
  possible: Conflict[];
  /** Only after a semantic pass. */
  paraphrases?: (Finding & { similarity: number; valuesDiffer: boolean })[];
  /** This list and the next three are filled only with `all`. */
  explained: (Finding & { reason: Reason })[];
  reworded: Finding[];
  variants: Finding[];
  quotations: Finding[];
  replacements: Replacement[];
  /** Documents that look like earlier editions, and why they are not marked as replaced. */
  notReplaced: Unmarked[];
  /** Product names that would let more texts merge if `names` confirmed them. */
  proposedNames: NameProposal[];
  identicalDocuments: string[][];
  /** Pairs of documents that share chunks, most first. */
  overlaps: Overview['overlaps'];
  removed: Overview['removed'];
  skipped: Skipped[];
  /** The files that hold no prose, such as pictures and source code. */
  otherFiles: string[];
}
