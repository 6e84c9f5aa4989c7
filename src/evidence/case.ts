import type { Discrepancy } from '../compare/relate.js';
import type { Statement } from '../model/corpus.js';
import type { Agreement } from '../model/judgement.js';
import type { Pair } from '../terms/term.js';
import type { DocumentSignals } from './documents.js';
import type { Evidence } from './evidence.js';

/** Two statements that were compared: with their verdict where the texts or a rule settle it, and else with the evidence. */
export type Case = { ends: Pair<Statement> } & ({ settled: Agreement } | Weighed);

export interface Weighed {
  discrepancy: Discrepancy;
  evidence: Evidence;
  /** Signals that take a reading of both documents, and can only lower the score. A hopeless pair is spared them. */
  doubts?: () => Partial<DocumentSignals>;
}

export function wholeEvidence({ evidence, doubts }: Pick<Weighed, 'evidence' | 'doubts'>): Evidence {
  return doubts ? { ...evidence, documents: { ...evidence.documents, ...doubts() } } : evidence;
}
