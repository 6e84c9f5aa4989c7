import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { compareText } from '../text/order.js';
import { Decisions } from './decisions.js';
import { Destination, type RecordFormat } from './destination.js';
import { earlierSurvivors } from './earlier-survivors.js';
import { originsOf } from './originals.js';
import { requireDistinct, requireFile, requireSafeOutput } from './paths.js';
import { type Plan, type PlanCounts, planPaths, startPlan } from './plan.js';
import { RecordWriter } from './record-writer.js';
import { CollapsedFiles, restorePathOf } from './restore-file.js';
import type { Separation } from './rules.js';
import { requireUnchanged } from './unchanged.js';
import { type Tally, writeRecords } from './write-records.js';

export interface CollapseOptions extends Separation, RecordFormat {
  /** The JSON Lines file to write. Its restore file is written beside it. */
  output: string;
  /** Starts each text with its note, so that it reaches the prompt. */
  label?: boolean;
  /** A folder for the upserts, updates and deletes. */
  plan?: string;
  /** The collapsed file or the store's dump that the plan starts from. By default the audited store, or an empty one. */
  previous?: string;
}

export interface CollapseResult extends Tally {
  chunks: number;
  restoreFile: string;
  /** The metadata field that says whether a record is current. */
  currentField: 'dedup.current' | 'dedup_current';
  /** Metadata fields in which merged records differed, and of which only the survivor's value is kept. */
  differingFields: string[];
  /** Metadata fields that kept equal texts apart, and that `mergeFields` could release. Most merges first. */
  heldBack: { field: string; merges: number }[];
  plan?: PlanCounts;
  warnings: string[];
}

/** Writes each text once with all its sources. Nothing is written unless all of it can be. */
export async function collapseAudit(audit: Audit, options: CollapseOptions): Promise<CollapseResult> {
  checkPaths(audit, options);
  await requireUnchanged(audit);
  const origins = await originsOf(audit);
  const destination = new Destination(audit, options);
  const writer = new RecordWriter(options, destination);
  const plan = await startPlan(audit, destination, options);
  const { textField } = audit.overview.settings;
  const survivors = await earlierSurvivors(options.previous, typeof textField === 'string' ? { textField } : {});
  const decisions = new Decisions(audit, options, survivors);
  const files = new CollapsedFiles(options.output, origins.length === 1 ? origins[0].encoding : 'UTF-8');
  try {
    const tally = await writeRecords(origins, decisions, { writer, files, plan, destination });
    // The plan comes first: if the run is killed in between, the previous file is still there to plan from again.
    const planned = plan?.finish() ?? [];
    files.finish();
    for (const file of planned) file.commit();
    files.commit();
    const { differingFields, heldBack } = decisions.survivors;
    return {
      chunks: audit.overview.summary.chunks,
      ...tally,
      restoreFile: restorePathOf(options.output),
      currentField: destination.isFlat ? 'dedup_current' : 'dedup.current',
      differingFields: [...differingFields].filter((field) => !decisions.mergeFields.includes(field)).sort(compareText),
      heldBack: Array.from(heldBack, ([field, merges]) => ({ field, merges })).sort(
        (a, b) => b.merges - a.merges || compareText(a.field, b.field),
      ),
      plan: plan?.counts,
      warnings: [...warningsOf(audit, writer, plan), ...decisions.warnings],
    };
  } finally {
    files.discard();
    plan?.discard();
  }
}

export function outputsOf({ output, plan }: Pick<CollapseOptions, 'output' | 'plan'>): string[] {
  return [output, restorePathOf(output), ...(plan === undefined ? [] : planPaths(plan))];
}

function checkPaths(audit: Audit, { output, plan, previous }: CollapseOptions): void {
  if (previous !== undefined && plan === undefined)
    throw new DedupError('--previous needs --plan, the folder to write the changes to.');
  if (previous !== undefined) requireFile(previous, "the previous collapsed file, or the store's dump");
  const inputs = audit.inputs().map(({ path }) => resolve(audit.overview.folder, path));
  const planned = plan === undefined ? [] : planPaths(plan);
  const outputs = outputsOf({ output, plan });
  requireDistinct(plan === undefined ? outputs : [...outputs, plan]);
  for (const path of outputs) requireSafeOutput(path, inputs);
  if (previous !== undefined) for (const path of planned) requireSafeOutput(path, [previous]);
}

function warningsOf(audit: Audit, { fits }: RecordWriter, plan?: Plan): string[] {
  const { skipped } = audit.overview;
  const mayBeDeleted =
    plan && !plan.startsFromStore && plan.counts.deletes > 0 ? ', so the plan deletes whatever the store has from them' : '';
  const warnings: [count: number, message: string][] = [
    [skipped.length, `files or records that the audit skipped are not in the output${mayBeDeleted}`],
    [fits.shortened, 'records whose lists were cut to fit 40 KB of metadata'],
    [fits['too-large'], 'records whose own metadata is over 40 KB, which a store may refuse'],
  ];
  const counted = warnings.filter(([count]) => count > 0).map(([count, message]) => `${message}: ${count}`);
  return [...counted, ...(plan?.warnings ?? [])];
}
