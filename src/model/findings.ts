import type { Span } from './blocks.js';

export const CONFLICT_KINDS = ['number', 'date', 'negation', 'obligation', 'bound'] as const;
export type ConflictKind = (typeof CONFLICT_KINDS)[number];

export const REASONS = ['label', 'stamp', 'parallel', 'restated', 'dismissed'] as const;
export type Reason = (typeof REASONS)[number];

/** `drift` comes from the gate alone: two statements were equal at an earlier commit, and one has changed since. */
export type Relation = 'version' | 'cross-document' | 'drift';
export type OrderedBy = 'path' | 'metadata' | 'config';

/** Where a text stands. */
export interface Source {
  document: string;
  line?: number;
  page?: number;
  heading?: string;
  /** The chunk's id. */
  chunk?: string;
  /** Its own wording, where that differs from its side's. */
  text?: string;
  /** The newest version of its document, where that says otherwise. */
  supersededBy?: string;
}

/** A source with the numbers that find it in the saved audit. The numbers never appear in a report. */
export interface Place extends Source {
  documentIndex: number;
  chunkIndex: number;
}

export interface Side {
  text: string;
  /** The words that name a short statement or a row: its lead-in, or the changed column. */
  context?: string;
  changed: string[];
  /** Where the changed words are in `text`. */
  spans: Span[];
  superseded: boolean;
  sourceCount: number;
  /** The first LISTED_SOURCES of them, unless all were asked for. */
  sources: Place[];
}

export const LISTED_SOURCES = 50;

interface Group {
  /** Sixteen hexadecimal digits, from content alone. Reports may show the first eight. */
  id: string;
  sides: Side[];
  /** Why it got its verdict, in a sentence. */
  why: string;
  similarity: number;
}

/** One piece of evidence, in a phrase. A weight above 0 speaks for a real conflict, and one below against it. */
export interface Contribution {
  signal: string;
  weight: number;
}

/** Sides go from old to new where the order is known. */
interface Dispute extends Group {
  /** From 0 to 1. An audit saved in format 1 has none. */
  confidence?: number;
  /** Weightiest first. */
  evidence?: Contribution[];
  /** The id of the first conflict that makes the same change in the same document, where that is another one. */
  recurs?: string;
  kinds: ConflictKind[];
  relation: Relation;
  orderedBy: OrderedBy | null;
}

export interface Conflict extends Dispute {
  verdict: 'conflict';
}

/** Worth a look, but under the confidence that a conflict needs. */
export interface Possible extends Dispute {
  verdict: 'possible';
}

export interface Explained extends Group {
  verdict: 'explained';
  reason: Reason;
}

export interface Reworded extends Group {
  verdict: 'reworded';
}

export interface Variant extends Group {
  verdict: 'variant';
}

/** The first side is the quoted chunk, and the others contain it. */
export interface Quotation extends Group {
  verdict: 'quotation';
}

/** Found by the semantic pass; `similarity` is the cosine. */
export interface Paraphrase extends Group {
  verdict: 'paraphrase';
  valuesDiffer: boolean;
}

export type Finding = Conflict | Possible | Explained | Reworded | Variant | Quotation | Paraphrase;

/** A finding that is no conflict, as it is saved: each side is the numbers of its statements. */
export type Outline = (Omit<Explained, 'sides'> | Omit<Reworded, 'sides'> | Omit<Variant, 'sides'>) & {
  outlined: { statements: number[]; spans?: Span[] }[];
};
export type FindingVerdict = Finding['verdict'];
export type FindingOf<V extends FindingVerdict> = Extract<Finding, { verdict: V }>;

/** A chunk, or a passage inside larger chunks, that stands in two places or more. */
export interface RepeatedText {
  id: string;
  text: string;
  count: number;
  documents: number;
  sources: Place[];
}
