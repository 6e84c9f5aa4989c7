import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Gives standard output, or throws with the program's last words. */
export function execute(command, args, cwd) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 29 });
  if (error) throw new Error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed:\n${stderr.slice(-1000)}`);
  return stdout;
}

function measureOnce(command, args, folder) {
  const usagePath = join(folder, 'usage.txt');
  const start = performance.now();
  const stdout = execute('time', ['--format', '%M %U %S', '--output', usagePath, command, ...args], folder);
  const seconds = (performance.now() - start) / 1000;
  const [kilobytes, user, system] = readFileSync(usagePath, 'utf8').split(' ').map(Number);
  return { seconds, megabytes: kilobytes / 1024, cores: (user + system) / seconds, stdout };
}

/** The run of median wall time, with its peak memory and busy cores from GNU time. `prepare` comes before each run. */
export function measure(command, args, { folder, runs, prepare }) {
  const results = Array.from({ length: runs }, () => {
    prepare?.();
    return measureOnce(command, args, folder);
  });
  return results.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)];
}
