import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** The absolute paths of the files below `root` that git tracks. None where there is no repository, or no git. */
export function trackedFiles(root: string): Set<string> {
  // A repository's own config could name a program to run as the monitor.
  const listing = spawnSync('git', ['-c', 'core.fsmonitor=false', 'ls-files', '-z'], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const names = listing.status === 0 ? listing.stdout.split('\0').filter(Boolean) : [];
  return new Set(names.map((name) => resolve(root, name)));
}
