import { extname, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Audit } from '../model/audit.js';
import { STANCES, type Stance } from '../model/decisions.js';
import { DEFAULT_SETTINGS } from '../model/settings.js';
import {
  DEFAULT_TOP,
  REPORT_FORMATS,
  REPORT_KINDS,
  type ReportFormat,
  type ReportOptions,
  type TerminalOptions,
} from '../report/options.js';
import { warn } from './messages.js';
import { collect } from './options.js';
import { resolveSettings } from './settings.js';

/** The flags that say where the saved audit and the baseline are. */
const PLACE_FLAGS = ['baseline', 'state', 'config'] as const;
export type PlaceFlags = Partial<Record<(typeof PLACE_FLAGS)[number], string>>;

export interface ReportFlags extends PlaceFlags {
  format?: ReportFormat;
  output?: string;
  top?: number;
  all?: boolean;
  document?: string[];
  kind?: string[];
  owner?: string[];
  decision?: Stance[];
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
  command
    .addOption(new Option('--format <format>', "by default what --output's extension says, else text").choices(REPORT_FORMATS))
    .option('-o, --output <file>', 'write the report to this file')
    .option('--top <count>', 'how many of the most frequent texts to list', wholeNumberFrom(0), DEFAULT_TOP)
    .option('--all', 'list every conflict, and the possible, explained, reworded, variant and quotation findings');
  return addBaselineOption(addNarrowingOptions(command));
}

export function addNarrowingOptions(command: Command, kinds: readonly string[] = REPORT_KINDS): Command {
  return command
    .option('--document <glob>', 'only what has a source in these documents (repeatable)', collect)
    .option('--owner <name>', "only what has a source in this owner's documents (repeatable)", collect)
    .option('--kind <kinds>', `only these, separated by commas: ${kinds.join(', ')}`, someOf(kinds))
    .option('--decision <decisions>', `only conflicts with these, separated by commas: ${STANCES.join(', ')}`, someOf(STANCES));
}

export function addBaselineOption(command: Command): Command {
  return command.option(
    '--baseline <file>',
    `the file of decisions (default: that of the audit, or ${DEFAULT_SETTINGS.baseline})`,
  );
}

export function wholeNumberFrom(lowest: number): (value: string) => number {
  return (value) => {
    if (/^\d{1,15}$/.test(value) && Number(value) >= lowest) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${lowest} or more.`);
  };
}

function someOf(known: readonly string[]): (value: string, earlier?: string[]) => string[] {
  return (value, earlier = []) => {
    const chosen = value.split(',').map((word) => word.trim().toLowerCase());
    if (!chosen.every((word) => known.includes(word))) throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
    return [...earlier, ...chosen];
  };
}

/** The width and colour for standard output, or for a file where `output` names one. */
export function terminalOptions(output?: string): TerminalOptions {
  const { COLUMNS, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const isTerminal = output === undefined && process.stdout.isTTY === true;
  const width = Number.parseInt(COLUMNS ?? '', 10) || (isTerminal ? Math.min(process.stdout.columns, WIDEST) : 0);
  const wantsColor = FORCE_COLOR === undefined ? isTerminal && TERM !== 'dumb' : !['0', 'false'].includes(FORCE_COLOR);
  return { width: width > 0 ? width : undefined, color: wantsColor && !NO_COLOR && output === undefined };
}

function placeFlagsOf(flags: PlaceFlags): string[] {
  return PLACE_FLAGS.flatMap((flag) => (flags[flag] === undefined ? [] : [`--${flag}`, flags[flag]]));
}

export function reportOptions(flags: ReportFlags): ReportOptions {
  const { format, output, top = DEFAULT_TOP, all, document, kind, owner, decision } = flags;
  const implied = FORMAT_BY_EXTENSION[extname(output ?? '').toLowerCase()];
  return {
    format: format ?? implied ?? 'text',
    top,
    all,
    document,
    kind,
    owner,
    decision,
    placeFlags: placeFlagsOf(flags),
    ...terminalOptions(output),
  };
}

/** Prints, or writes to `output` unless that is one of the audited files. */
export async function emitReport(audit: Audit, pieces: Iterable<string>, output?: string): Promise<void> {
  if (output !== undefined) (await import('../report/protect-inputs.js')).refuseToOverwrite(audit, output);
  const { emit } = await import('./output.js');
  await emit(pieces, output);
}

/** The baseline that a flag or the config names, or else the one that the audit was run with. */
export async function baselineOf(audit: Audit, { baseline, config }: PlaceFlags): Promise<{ path: string; flag?: string }> {
  const { folder, settings } = audit.overview;
  const { baseline: named } = await resolveSettings({ baseline, config });
  const isNamed = baseline !== undefined || named !== DEFAULT_SETTINGS.baseline || named === settings.baseline;
  return isNamed ? { path: named, flag: baseline } : { path: resolve(folder, settings.baseline), flag: settings.baseline };
}

/** Prints with the baseline's decisions. A warning about the baseline comes last, so that a refusal stays one line. */
export async function printWithDecisions(
  audit: Audit,
  flags: PlaceFlags & { output?: string },
  render: (options: Pick<ReportOptions, 'decisions' | 'placeFlags'>) => Iterable<string> | Promise<Iterable<string>>,
): Promise<void> {
  const [{ path, flag }, { decisionsForReport }] = await Promise.all([baselineOf(audit, flags), import('../gate/decisions.js')]);
  const warnings: string[] = [];
  const decisions = decisionsForReport(audit, path, (warning) => warnings.push(warning));
  await emitReport(audit, await render({ decisions, placeFlags: placeFlagsOf({ ...flags, baseline: flag }) }), flags.output);
  for (const warning of warnings) warn(warning);
}

export async function printReport(audit: Audit, flags: ReportFlags): Promise<void> {
  const { renderReport } = await import('../report/render.js');
  await printWithDecisions(audit, flags, (decided) => renderReport(audit, { ...reportOptions(flags), ...decided }));
}
