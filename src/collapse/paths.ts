import { type BigIntStats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { DedupError } from '../model/errors.js';

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

export function requireFile(path: string, role: string): void {
  if (!statOf(path)?.isFile()) throw new DedupError(`No such file: ${path} (${role}).`);
}

/** Files are compared by identity, which sees through links and through a disk that ignores case. */
export function requireSafeOutput(output: string, inputs: string[]): void {
  const target = statOf(output);
  if (target === undefined) return;
  if (!target.isFile()) throw new DedupError(`${output} is a folder or a device. Name a file to write.`);
  const isTarget = (stats?: BigIntStats): boolean => stats?.dev === target.dev && stats.ino === target.ino;
  if (inputs.some((input) => isTarget(statOf(input)))) {
    throw new DedupError(`${output} is an input, and would be overwritten. Write to another path.`);
  }
}

export function requireDistinct(outputs: string[]): void {
  const repeated = outputs.find((output, at) => outputs.findIndex((other) => resolve(other) === resolve(output)) < at);
  if (repeated !== undefined) throw new DedupError(`${repeated} would be written twice. Give --output another name.`);
}
