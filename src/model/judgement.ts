import type { BlockKind, Span } from './blocks.js';
import type { ConflictKind, Reason, Relation } from './findings.js';

/** A text to judge, with whatever is known about where it stands. A Statement is one. */
export interface Passage {
  text: string;
  kind?: BlockKind;
  lead?: string;
  columns?: string[];
  /** It may be cut short by the edge of a chunk. */
  cut?: boolean;
  /** Code within the text, which is compared exactly. */
  code?: Span[];
  /** Its document's own product names, as ownNames gives them. */
  names?: string[];
}

export interface Circumstances {
  /** Between versions more rewording is allowed than across documents. */
  relation: Relation;
  /** Heading and neighbours show that the two are the same statement, so they may be short or much reworded. */
  pinned?: boolean;
}

interface Comparison {
  /** Why, in a sentence. */
  why: string;
  /** From 0 to 1, by shared words. */
  similarity: number;
  /** The words that decide the verdict, in the first text and in the second. */
  changed: [Span[], Span[]];
}

export type Judgement = Comparison &
  (
    | { verdict: 'duplicate' | 'variant' | 'reworded' | 'quotation' }
    | { verdict: 'conflict'; kinds: ConflictKind[] }
    | { verdict: 'explained'; reason: Reason }
  );
