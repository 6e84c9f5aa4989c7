import { statSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import type { Audit, Overview } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { CONFIG_FILE, DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import { ownFileTest } from '../read/own-files.js';
import { DATABASE_FILE, RESTORE_SUFFIX } from '../state/outputs.js';

/** The same for every spelling of a path, through links and on a disk that ignores case. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}

function refusal(output: string, what: string): DedupError {
  return new DedupError(`${output} is ${what}, and would be overwritten. Give --output another name.`);
}

/** Also where they don't exist yet, since the next run would read the output as one of them. */
export function refuseToOverwriteSettings(
  { baseline, state, config }: Pick<Settings, 'baseline' | 'state'> & { config?: string },
  folder: string,
  output: string,
): void {
  const target = identityOf(output);
  const isTarget = (path: string | undefined): boolean => path !== undefined && identityOf(resolve(folder, path)) === target;
  if ([baseline, DEFAULT_SETTINGS.baseline].some(isTarget)) throw refusal(output, 'the baseline');
  if ([config, CONFIG_FILE].some(isTarget)) throw refusal(output, 'the config');
  if (isTarget(join(state, DATABASE_FILE))) throw refusal(output, 'the saved audit');
}

export function refuseToOverwrite(audit: Audit, output: string): void {
  const { folder, settings } = audit.overview;
  refuseToOverwriteSettings(settings, folder, output);
  const size = sizeOf(output);
  if (size === undefined) return;
  if (statSync(output).isDirectory()) throw new DedupError(`${output} is a folder. Name a file to write.`);
  const target = identityOf(output);
  if (audit.inputs().some(({ path }) => identityOf(resolve(folder, path)) === target)) {
    throw refusal(output, 'one of the audited files');
  }
  const isOwn = ['.sarif', RESTORE_SUFFIX].includes(extname(output)) || ownFileTest(settings, folder)(resolve(output));
  if (size > 0 && !isOwn && isInCorpus(resolve(output), audit.overview)) throw refusal(output, 'a file of the corpus');
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

/** Whether the audited paths reach it, though it may be excluded, ignored, or newer than the audit. */
function isInCorpus(file: string, { folder, paths }: Overview): boolean {
  const given = new Set(paths.map((path) => identityOf(resolve(folder, path))));
  for (let path = file; ; path = dirname(path)) {
    if (given.has(identityOf(path))) return true;
    if (path === dirname(path)) break;
  }
  const globs = paths.flatMap((path) => [path, `${path}/**`]);
  const names = [relative(folder, file), file].map((name) => name.replaceAll(sep, '/'));
  return globs.length > 0 && names.some((name) => picomatch.isMatch(name, globs, { dot: true, nocase: true }));
}
