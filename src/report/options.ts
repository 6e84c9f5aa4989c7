import type { Decisions } from '../gate/decisions.js';
import type { Stance } from '../model/decisions.js';
import { CONFLICT_KINDS, type Conflict, REASONS } from '../model/findings.js';

export const REPORT_FORMATS = ['text', 'json', 'markdown', 'html', 'csv'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** In the order in which reports list them. */
export const VERDICTS = ['conflict', 'possible', 'paraphrase', 'explained', 'reworded', 'variant', 'quotation'] as const;

/** What `--kind` takes: a kind of conflict, a reason for an explained finding, a whole verdict, or the repeated texts. */
export const REPORT_KINDS = [...CONFLICT_KINDS, ...REASONS, ...VERDICTS, 'repeated'] as const;

export const DEFAULT_TOP = 20;

/** How a conflict stands against the baseline. */
export type Status = 'new' | 'accepted' | 'maintained';

export interface TerminalOptions {
  /** In columns. */
  width?: number;
  /** Without it, carets mark the changed words. */
  color?: boolean;
}

export interface ReportOptions extends TerminalOptions {
  format: ReportFormat;
  /** How many of the most frequent texts to list. */
  top: number;
  /** Also list the findings that are no conflicts. */
  all?: boolean;
  /** Globs. Keeps what has a source in one of these documents. */
  document?: string[];
  /** Some of REPORT_KINDS. */
  kind?: string[];
  /** Keeps what has a source in a document of one of these owners. */
  owner?: string[];
  /** Keeps the conflicts with one of these decisions. */
  decision?: Stance[];
  /** By default those in the baseline that the audit was run with. */
  decisions?: Decisions;
  /** Such as `--state` and its value, as they were typed: what `accept` needs to find the same audit and baseline. */
  placeFlags?: string[];
  statusOf?: (conflict: Conflict) => Status;
}
