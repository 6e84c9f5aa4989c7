import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { writeAtomically } from './atomic-file.js';

export const RESTORE_SUFFIX = '.restore';
export const PLAN_MARKER = '.dedup-plan';

const FILE = 'outputs.json';

/** Paths from the state folder, each with the size that it was written with. */
type Outputs = Record<string, number>;

function readOutputs(state: string): Outputs {
  const file = join(state, FILE);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** Notes a file that a command wrote, so that the next audit of its folder leaves it out. */
export function rememberOutput(state: string, output: string): void {
  if (!existsSync(state)) return;
  const sizes = [...rememberedOutputs(state), output].map((path) => [relative(state, path), sizeOf(path)]);
  writeAtomically(join(state, FILE), [JSON.stringify(Object.fromEntries(sizes))]);
}

/** Absolute paths. A file that has been replaced since is the user's again. */
export function rememberedOutputs(state: string): string[] {
  const outputs = Object.entries(readOutputs(state));
  return outputs.filter(([path, size]) => sizeOf(resolve(state, path)) === size).map(([path]) => resolve(state, path));
}
