import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { CONFIG_FILE } from '../model/settings.js';

/** The same for every spelling of a path, through links and on a disk that ignores case. */
function fileIdentity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function refuseToOverwrite(audit: Audit, output: string): void {
  const target = fileIdentity(output);
  if (target === undefined) return;
  const { folder, settings } = audit.overview;
  const isTarget = (path: string): boolean => fileIdentity(resolve(folder, path)) === target;
  const refusal = (what: string): DedupError =>
    new DedupError(`${output} is ${what}, and would be overwritten. Give --output another name.`);
  if (isTarget(settings.baseline)) throw refusal('the baseline');
  if (isTarget(CONFIG_FILE)) throw refusal('the config');
  if (audit.inputs().some((input) => isTarget(input.path))) throw refusal('one of the audited files');
}
