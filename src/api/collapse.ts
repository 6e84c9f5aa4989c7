import { resolve } from 'node:path';
import type { CollapseOptions as CollapseJob, CollapseResult } from '../collapse/collapse.js';
import type { RestoreOptions as RestoreJob, RestoreResult } from '../collapse/restore.js';
import { DedupError } from '../model/errors.js';
import { DEFAULT_SETTINGS } from '../model/settings.js';
import { PLAN_MARKER } from '../state/outputs.js';
import { type Options, settingsFrom } from './settings.js';

export type { CollapseResult, RestoreResult };

export interface CollapseOptions
  extends Pick<CollapseJob, 'output' | 'label' | 'flat' | 'idFormat' | 'llamaindex' | 'mergeFields' | 'plan' | 'previous'>,
    Pick<Options, 'cwd' | 'config' | 'state' | 'baseline' | 'scopeField' | 'scopes' | 'keepApart'> {}

export interface RestoreOptions extends RestoreJob, Pick<Options, 'cwd'> {}

/** Writes the saved audit's chunks, each text once with all its sources, as `dedup collapse` does. */
export async function collapse(options: CollapseOptions): Promise<CollapseResult> {
  requireOutput(options);
  const { output, label, flat, idFormat, llamaindex, mergeFields, plan, previous, ...rest } = options;
  const [settings, { openAudit }, { collapseAudit, outputsOf }, { refuseToOverwrite }, { readDecisions, withoutFalseAlarms }] =
    await Promise.all([
      settingsFrom(rest),
      import('../state/saved-audit.js'),
      import('../collapse/collapse.js'),
      import('../report/protect-inputs.js'),
      import('../gate/decisions.js'),
    ]);
  const { cwd } = rest;
  const { scopeField, scopes, keepApart } = settings;
  const paths = { output: from(cwd, output), plan: plan && from(cwd, plan), previous: previous && from(cwd, previous) };
  const fields = { mergeFields, configuredMergeFields: settings.mergeFields };
  const audit = openAudit(from(cwd, settings.state));
  try {
    for (const path of outputsOf(paths)) if (!path.endsWith(PLAN_MARKER)) refuseToOverwrite(audit, path);
    const isNamed = rest.baseline !== undefined || settings.baseline !== DEFAULT_SETTINGS.baseline;
    const decisions = readDecisions(audit, isNamed ? from(cwd, settings.baseline) : undefined);
    return await collapseAudit(withoutFalseAlarms(audit, decisions), {
      ...paths,
      ...fields,
      label,
      flat,
      idFormat,
      llamaindex,
      scopeField,
      scopes,
      keepApart,
    });
  } finally {
    audit.close();
  }
}

/** Undoes a collapse, as `dedup restore` does. */
export async function restore(collapsedFile: string, options: RestoreOptions): Promise<RestoreResult> {
  requireOutput(options);
  const { cwd, output, restoreFile: named } = options;
  const { restoreFile } = await import('../collapse/restore.js');
  return restoreFile(from(cwd, collapsedFile), { output: from(cwd, output), restoreFile: named && from(cwd, named) });
}

function requireOutput(options: { output: string } | undefined): void {
  if (typeof options?.output !== 'string') throw new DedupError('Give the option "output", the file to write.');
}

/** Without a folder a path stays as it was given, which is how messages should show it. */
const from = (cwd: string | undefined, path: string): string => (cwd === undefined ? path : resolve(cwd, path));
