import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';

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
  if (audit.inputs().some((input) => fileIdentity(resolve(audit.overview.folder, input.path)) === target)) {
    throw new DedupError(`${output} is one of the audited files, and would be overwritten. Give --output another name.`);
  }
}
