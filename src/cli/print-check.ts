import { appendFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { CheckResult } from '../gate/check.js';
import { messageOf } from '../model/errors.js';
import { acceptCommand, acceptLines, type SharedFlags } from '../report/ci/accept-command.js';
import { checkMarkdown } from '../report/ci/check-markdown.js';
import { verdictPhrase } from '../report/ci/check-phrases.js';
import { CheckView } from '../report/ci/check-view.js';
import { type CheckFormat, SPOKEN_FORMATS } from '../report/ci/formats.js';
import { renderCheck } from '../report/ci/render-check.js';
import { skippedPhrase } from '../report/phrases.js';
import { printError, warn } from './messages.js';
import { emitReport, type ReportFlags, reportOptions } from './print-report.js';

export interface CheckFlags extends SharedFlags, Pick<ReportFlags, 'output' | 'all' | 'top'> {
  format?: CheckFormat;
  since?: string;
  allowSkipped?: boolean;
}

/** The report goes to standard output or a file. Whatever its format, a log ends with the verdict and what to do. */
export async function printCheck(result: CheckResult, flags: CheckFlags): Promise<void> {
  const { audit } = result;
  const { output, all, since } = flags;
  const options = reportOptions({ ...flags, format: undefined });
  const format = flags.format ?? (extname(output ?? '').toLowerCase() === '.sarif' ? 'sarif' : options.format);
  const command = result.passed ? undefined : acceptCommand(result, flags);
  const view = new CheckView(audit, result, { ...options, all, since, acceptCommand: command });

  for (const warning of result.warnings) warn(warning);
  if (result.unread.length > 0) printError(unreadMessage(result));
  if (format === 'github') appendJobSummary(view);
  await emitReport(audit, await renderCheck(view, format, options), output);
  if (output === undefined && SPOKEN_FORMATS.includes(format)) return;
  if (!result.passed) process.stderr.write(`${[verdictPhrase(result), ...acceptLines(command)].join('\n')}\n`);
}

function unreadMessage({ unread }: CheckResult): string {
  const more = unread.length > 1 ? `, and ${unread.length - 1} more` : '';
  return `Skipped ${skippedPhrase(unread[0])}${more}. Mend it, accept it, or give --allow-skipped.`;
}

function appendJobSummary(view: CheckView): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  try {
    appendFileSync(path, [...checkMarkdown(view)].join(''));
  } catch (error) {
    warn(`Could not write the job summary: ${messageOf(error)}`);
  }
}
