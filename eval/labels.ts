import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export type Label = 'conflict' | 'arguable' | 'none';

/** By the checksum of a pair. A conflict has a kind. */
export type Labels = Map<string, { label: Label; kind?: string }>;

const fileOf = (set: string): string => `eval/labels/${set}.tsv`;

export function readLabels(set: string): Labels {
  const lines = existsSync(fileOf(set)) ? readFileSync(fileOf(set), 'utf8').trim().split('\n') : [];
  return new Map(lines.map((line) => line.split('\t')).map(([pair, label, kind]) => [pair, { label: label as Label, kind }]));
}

export function writeLabels(set: string, labels: Labels): void {
  const lines = [...labels].map(([pair, { label, kind }]) => `${[pair, label, kind].filter(Boolean).join('\t')}\n`);
  writeFileSync(fileOf(set), lines.sort().join(''));
}
