import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Removes what killed runs left in a folder. The first group of `names` is the id of the process that made the entry. */
export function removeLeftovers(folder: string, names: RegExp): void {
  try {
    for (const name of readdirSync(folder)) {
      const owner = names.exec(name)?.[1];
      if (owner !== undefined && !isRunning(Number(owner))) rmSync(join(folder, name), { recursive: true, force: true });
    }
  } catch {
    // Another user's leftovers are no reason to stop.
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
