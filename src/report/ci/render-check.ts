import type { ReportOptions } from '../options.js';
import { renderReport } from '../render.js';
import { checkMarkdown } from './check-markdown.js';
import { checkText } from './check-text.js';
import type { CheckView } from './check-view.js';
import type { CheckFormat } from './formats.js';
import { githubAnnotations } from './github.js';
import { gitlabReport } from './gitlab.js';
import { sarifReport } from './sarif.js';

const RENDERERS = {
  text: checkText,
  markdown: checkMarkdown,
  github: githubAnnotations,
  gitlab: gitlabReport,
  sarif: sarifReport,
};

/** JSON, CSV and HTML are the audit's own reports, with a status on each conflict. */
export async function renderCheck(view: CheckView, format: CheckFormat, options: ReportOptions): Promise<Iterable<string>> {
  if (format !== 'json' && format !== 'csv' && format !== 'html') return RENDERERS[format](view);
  const statuses = new Map(view.result.conflicts.map(({ id, status }) => [id, status]));
  return renderReport(view.audit, { ...options, format, statusOf: ({ id }) => statuses.get(id) ?? 'new' });
}
