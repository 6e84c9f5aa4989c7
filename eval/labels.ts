import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export type Label = 'conflict' | 'arguable' | 'none';

/** By the checksum of a pair. A conflict has a kind. */
export type Labels = Map<string, { label: Label; kind?: string }>;

/**
 * Where the labelled pairs came from. Only `candidates` were found without the product, so only they can measure recall.
 * `listed` are further pairs that the product scored high, and `blind` a second reading of a tenth of the candidates.
 */
export type Round = 'candidates' | 'listed' | 'blind';

const fileOf = (set: string, round: Round): string => `eval/labels/${round}/${set}.tsv`;

export function readLabels(set: string, round: Round): Labels {
  const file = fileOf(set, round);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return new Map(lines.map((line) => line.split('\t')).map(([pair, label, kind]) => [pair, { label: label as Label, kind }]));
}

export function writeLabels(set: string, round: Round, labels: Labels): void {
  const lines = [...labels].map(([pair, { label, kind }]) => `${[pair, label, kind].filter(Boolean).join('\t')}\n`);
  writeFileSync(fileOf(set, round), lines.sort().join(''));
}
