import { decisionsForReport } from '../gate/decisions.js';
import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { DEFAULT_TOP, type ReportOptions } from '../report/options.js';
import { renderReport } from '../report/render.js';
import type { Embedder } from '../semantic/embedder.js';
import type { Conflict, Report } from './report-types.js';
import { type Options, settingsFrom } from './settings.js';

/** Files, folders and globs; or chunks in memory, in any shape that an export may have. */
export type Input = string | readonly string[] | readonly object[];

export interface AuditOptions extends Options {
  /** How many of the most frequent texts to list. */
  top?: number;
  /** Also lists the possible, explained, reworded, variant and quotation findings. */
  all?: boolean;
  /** For `semantic`, in place of the default model. */
  embedder?: Embedder;
}

export interface AuditResult extends Report {
  /** What the command would print on standard error. */
  warnings: string[];
}

/** Audits paths and saves the audit, as `dedup audit` does. Chunks in memory leave nothing on disk. */
export async function audit(input: Input, { top, all, ...options }: AuditOptions = {}): Promise<AuditResult> {
  return withAudit(input, options, async (result) => {
    const warnings = [...result.overview.warnings];
    const decisions = decisionsForReport(result, undefined, (warning) => warnings.push(warning));
    return { ...(await toReport(result, { top, all, decisions })), warnings };
  });
}

export async function withAudit<T>(
  input: Input,
  { embedder, ...options }: Omit<AuditOptions, 'top' | 'all'>,
  use: (audit: Audit) => Promise<T>,
): Promise<T> {
  const items: readonly unknown[] = typeof input === 'string' ? [input] : input;
  const paths = Array.isArray(items) ? items.filter((item) => typeof item === 'string') : undefined;
  if (paths === undefined || (paths.length > 0 && paths.length < items.length)) {
    throw new DedupError('Give a path, a list of paths, or a list of chunks such as { text, source }.');
  }
  const [settings, { auditChunks, runAudit }] = await Promise.all([settingsFrom(options), import('../pipeline/audit.js')]);
  const run = { folder: options.cwd, embedder };
  const result = await (paths.length > 0 ? runAudit(paths, settings, run) : auditChunks(items, settings, run));
  return use(result).finally(() => result.close());
}

/** By way of the JSON report, so that the library and the command can't drift apart. */
export async function toReport<C extends Conflict>(
  result: Audit,
  { top = DEFAULT_TOP, ...options }: Partial<Pick<ReportOptions, 'top' | 'all' | 'statusOf' | 'decisions'>>,
): Promise<Report<C>> {
  return JSON.parse([...(await renderReport(result, { format: 'json', top, ...options }))].join(''));
}
