import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { writeAtomically } from './atomic-file.js';

export const DATABASE_FILE = 'audit.db';
export const RESTORE_SUFFIX = '.restore';
export const PLAN_MARKER = '.dedup-plan';

const FILE = 'outputs.json';

/** Paths from the state folder, each with the size that it was written with. */
type Outputs = Record<string, number>;

/** A damaged list is as good as none: its files are then read like any others. */
function readOutputs(state: string): Outputs {
  try {
    return { ...JSON.parse(readFileSync(join(state, FILE), 'utf8')) };
  } catch {
    return {};
  }
}

const sizeOf = (path: string): number | undefined => (existsSync(path) ? statSync(path).size : undefined);

/** Notes a file that a command wrote, so that the next audit of its folder leaves it out. */
export function rememberOutput(state: string, output: string): void {
  if (!isWritable(state)) return;
  const sizes = [...rememberedOutputs(state), output].map((path) => [relative(state, path), sizeOf(path)]);
  writeAtomically(join(state, FILE), [JSON.stringify(Object.fromEntries(sizes))]);
}

/** Absolute paths. A file that has been replaced since is the user's again. */
export function rememberedOutputs(state: string): string[] {
  const outputs = Object.entries(readOutputs(state));
  return outputs.filter(([path, size]) => sizeOf(resolve(state, path)) === size).map(([path]) => resolve(state, path));
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
