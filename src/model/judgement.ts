import type { Span } from './blocks.js';
import type { Statement } from './corpus.js';
import type { ConflictKind, Contribution, Reason } from './findings.js';

/** A text to compare, with whatever is known about where it stands. A Statement is one. */
export interface Passage extends Partial<Omit<Statement, 'index' | 'place'>> {
  text: string;
  /** Its document's own product names, as ownNames gives them. */
  names?: string[];
}

export interface Judged {
  /** Why it got its verdict, in a sentence without its full stop. The changed words are quoted behind it. */
  why: string;
  /** From 0 to 1, by shared words. */
  similarity: number;
  /** The words that decide the verdict, in the first text and in the second. Left out where any differing word does. */
  changed?: [Span[], Span[]];
}

/** Two texts that don't disagree. */
export type Agreement = Judged &
  ({ verdict: 'duplicate' | 'variant' | 'reworded' | 'quotation' } | { verdict: 'explained'; reason: Reason });

/** Two texts that may disagree. Whether that is listed as a conflict depends on the confidence. */
export interface Disagreement extends Judged {
  verdict: 'disagreement';
  kinds: ConflictKind[];
  confidence: number;
  evidence: Contribution[];
  /** Only an address, a telephone or a registration number changed. */
  isContact: boolean;
  /** A quantity with a unit changed: a limit, a price or a period. */
  isMeasured: boolean;
}

export type Judgement = Agreement | Disagreement;

/** How well two statements fit as the old and the new form of one. */
export interface Alignment {
  /** Each is the other's partner, and not just a further match. */
  isSole: boolean;
  /** Of their TF-IDF vectors. */
  cosine: number;
  /** The statements before them, or behind them, are a pair. */
  follows: boolean;
  precedes: boolean;
  /** How alike those statements are, from 0 to 1. */
  neighbours: number;
  /** The share of the statements round about the one whose partners stand round about the other. */
  inStep: number;
  /** In statements, from where the unchanged ones around it would put it. */
  distance: number;
  /** By how much they fit better than the best other match of either, and that rival's cosine. */
  margin: number;
  rivalCosine: number;
}
