import { readDecisions } from '../gate/decisions.js';
import type { Audit } from '../model/audit.js';
import type { ReportFormat, ReportOptions } from './options.js';
import { Selection } from './selection.js';

type Reporter = (selection: Selection) => Iterable<string>;

/** Loaded on demand, so that no format pays for another's libraries. */
const REPORTERS: Record<ReportFormat, () => Promise<Reporter>> = {
  text: async () => (await import('./text/text-report.js')).textReport,
  json: async () => (await import('./json/json-report.js')).jsonReport,
  markdown: async () => (await import('./markdown/markdown-report.js')).markdownReport,
  html: async () => (await import('./html/html-report.js')).htmlReport,
  csv: async () => (await import('./csv.js')).csvReport,
};

/** The report in pieces, which are read from the audit as they are consumed. */
export async function renderReport(audit: Audit, options: ReportOptions): Promise<Iterable<string>> {
  const reporter = await REPORTERS[options.format]();
  return reporter(new Selection(audit, { ...options, decisions: options.decisions ?? readDecisions(audit) }));
}
