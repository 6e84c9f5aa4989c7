import type { Discrepancy } from '../compare/relate.js';
import type { Statement } from '../model/corpus.js';
import type { Agreement } from '../model/judgement.js';
import type { Pair } from '../terms/term.js';
import type { Evidence } from './evidence.js';

/** Two statements that were compared: with their verdict where the texts or a rule settle it, and else with the evidence. */
export type Case = { ends: Pair<Statement> } & ({ settled: Agreement } | { discrepancy: Discrepancy; evidence: Evidence });
