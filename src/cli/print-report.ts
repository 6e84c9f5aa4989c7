import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Audit } from '../model/audit.js';
import {
  DEFAULT_TOP,
  REPORT_FORMATS,
  REPORT_KINDS,
  type ReportFormat,
  type ReportOptions,
  type TerminalOptions,
} from '../report/options.js';

export interface ReportFlags {
  format?: ReportFormat;
  output?: string;
  top?: number;
  all?: boolean;
  document?: string[];
  kind?: string[];
}

const FORMAT_BY_EXTENSION: Record<string, ReportFormat> = {
  '.json': 'json',
  '.md': 'markdown',
  '.html': 'html',
  '.htm': 'html',
  '.csv': 'csv',
};
/** Longer lines are hard to read, however wide the window. */
const WIDEST = 140;

export function addReportOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', "by default what --output's extension says, else text").choices(REPORT_FORMATS))
    .option('-o, --output <file>', 'write the report to this file')
    .option('--top <count>', 'how many of the most frequent texts to list', wholeNumberFrom(0), DEFAULT_TOP)
    .option('--all', 'list every conflict, and the possible, explained, reworded, variant and quotation findings')
    .option('--document <glob>', 'only what has a source in these documents (repeatable)', addGlob)
    .option('--kind <kinds>', `only these, separated by commas: ${REPORT_KINDS.join(', ')}`, addKinds);
}

export function wholeNumberFrom(lowest: number): (value: string) => number {
  return (value) => {
    if (/^\d{1,15}$/.test(value) && Number(value) >= lowest) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${lowest} or more.`);
  };
}

function addGlob(glob: string, earlier: string[] = []): string[] {
  return [...earlier, glob];
}

function addKinds(value: string, earlier: string[] = []): string[] {
  const kinds = value.split(',').map((kind) => kind.trim().toLowerCase());
  const known: readonly string[] = REPORT_KINDS;
  if (!kinds.every((kind) => known.includes(kind))) throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
  return [...earlier, ...kinds];
}

/** The width and colour for standard output, or for a file where `output` names one. */
export function terminalOptions(output?: string): TerminalOptions {
  const { COLUMNS, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const isTerminal = output === undefined && process.stdout.isTTY === true;
  const width = Number.parseInt(COLUMNS ?? '', 10) || (isTerminal ? Math.min(process.stdout.columns, WIDEST) : 0);
  const wantsColor = FORCE_COLOR === undefined ? isTerminal && TERM !== 'dumb' : !['0', 'false'].includes(FORCE_COLOR);
  return { width: width > 0 ? width : undefined, color: wantsColor && !NO_COLOR && output === undefined };
}

export function reportOptions({ format, output, top = DEFAULT_TOP, all, document, kind }: ReportFlags): ReportOptions {
  const implied = FORMAT_BY_EXTENSION[extname(output ?? '').toLowerCase()];
  return { format: format ?? implied ?? 'text', top, all, document, kind, ...terminalOptions(output) };
}

/** Prints, or writes to `output` unless that is one of the audited files. */
export async function emitReport(audit: Audit, pieces: Iterable<string>, output?: string): Promise<void> {
  if (output !== undefined) (await import('../report/protect-inputs.js')).refuseToOverwrite(audit, output);
  const { emit } = await import('./output.js');
  await emit(pieces, output);
}

export async function printReport(audit: Audit, flags: ReportFlags): Promise<void> {
  const { renderReport } = await import('../report/render.js');
  await emitReport(audit, await renderReport(audit, reportOptions(flags)), flags.output);
}
