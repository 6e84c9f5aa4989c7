import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { SIGNALS } from '../src/score/signals.js';
import type { Label } from './labels.js';

/** The evidence on one pair of statements. It holds no text. */
export interface Row {
  /** The checksums of the two statements, with a hyphen between them. */
  pair: string;
  /** Only a written sample or a staged pair has its label here. */
  label?: Label;
  isStaged?: boolean;
  /** Empty for a written conflict that the product never came to score. */
  signals: number[];
}

const HEADER = ['pair', 'label', 'staged', ...SIGNALS.map(({ name }) => name)].join('\t');
const fileOf = (set: string): string => `eval/rows/${set}.tsv.gz`;

export function readRows(set: string): Row[] {
  const [header, ...lines] = gunzipSync(readFileSync(fileOf(set)))
    .toString()
    .trimEnd()
    .split('\n');
  if (header !== HEADER)
    throw new Error(`The signals have changed since ${fileOf(set)} was made. Run: npm run eval -- rows FOLDER`);
  return lines.map((line) => {
    const [pair, label, staged, ...signals] = line.split('\t');
    return { pair, label: (label || undefined) as Label | undefined, isStaged: staged === '1', signals: signals.map(Number) };
  });
}

export function writeRows(set: string, rows: Row[]): void {
  const lines = new Set(
    rows.map(({ pair, label, isStaged, signals }) => [pair, label, isStaged ? 1 : '', ...signals].join('\t')),
  );
  writeFileSync(fileOf(set), gzipSync(`${[HEADER, ...[...lines].sort()].join('\n')}\n`, { level: 9 }));
}
