export { type AuditOptions, type AuditResult, audit } from './api/audit.js';
export { type CheckOptions, type CheckResult, check } from './api/check.js';
export {
  type CollapseOptions,
  type CollapseResult,
  collapse,
  type RestoreOptions,
  type RestoreResult,
  restore,
} from './api/collapse.js';
export { type Comparison, compare } from './api/compare.js';
export type { Conflict, Finding, RepeatedText, Side } from './api/report-types.js';
export type { Config } from './model/config.js';
export { DedupError } from './model/errors.js';
export type { Source } from './model/findings.js';
export { type Deduplication, Deduplicator, type DeduplicatorOptions } from './semantic/deduplicator.js';
export type { Embedder } from './semantic/embedder.js';
