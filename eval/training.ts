import { readdirSync } from 'node:fs';
import type { Statement } from '../src/model/corpus.js';
import { Network, type Weights } from '../src/score/network.js';
import { type Example, fitNetwork } from './fit/fit-network.js';
import { type Labels, readLabels } from './labels.js';
import { type Row, readRows } from './rows.js';

/**
 * Beside the 1 of a real conflict. The staged and written rows hold far more conflicts than real documents do, so a real pair that
 * is none weighs more. Without that, the confidences promise too much.
 */
const ROW_WEIGHTS = { staged: 0.5, noConflict: 2.5 };
/** The plain pairs are what the product must get right, and the real sets hold few conflicts across documents. */
const SET_WEIGHTS: Record<string, number> = { 'written-pairs': 3, 'written-across': 2.5, 'written-hard': 0.6 };

/** Rows as they are made, with the statements that they come from. */
export type Rows = (Row & { ends?: [Statement, Statement] })[];

export interface LabelledSet {
  name: string;
  /** Each with its label, if it has one. */
  rows: Row[];
  staged: Row[];
  /** The labels that were made without the product. */
  candidates: Labels;
}

export interface ScoredSet extends LabelledSet {
  /** By row. */
  confidences: number[];
}

export function readEverySet(): LabelledSet[] {
  return readdirSync('eval/rows')
    .sort()
    .map((file) => readSet(file.replace(/\..*/, '')));
}

export function readSet(name: string): LabelledSet {
  const [candidates, listed] = [readLabels(name, 'candidates'), readLabels(name, 'listed')];
  const all = readRows(name);
  const rows = all.filter(({ isStaged }) => !isStaged);
  for (const { pair, label } of rows) if (label) candidates.set(pair, { label });
  const scored = rows.filter(({ signals }) => signals.length > 0);
  return {
    name,
    candidates,
    staged: all.filter(({ isStaged }) => isStaged),
    rows: scored.map((row) => ({ ...row, label: (candidates.get(row.pair) ?? listed.get(row.pair))?.label })),
  };
}

/** Every pair that scores high has been labelled, so one without a label counts as no conflict. */
export function fitScore(sets: LabelledSet[]): Weights {
  return fitNetwork(
    sets.flatMap(({ name, rows, staged }) => {
      const decided = [...rows, ...staged].filter(({ label }) => label !== 'arguable');
      const repeats = new Map<string, number>();
      for (const { pair } of decided) repeats.set(pair, (repeats.get(pair) ?? 0) + 1);
      return decided.map(
        ({ pair, label, isStaged, signals }): Example => ({
          signals,
          isReal: label === 'conflict',
          weight:
            (isStaged ? ROW_WEIGHTS.staged : (SET_WEIGHTS[name] ?? (label === 'conflict' ? 1 : ROW_WEIGHTS.noConflict))) /
            (repeats.get(pair) as number),
        }),
      );
    }),
  );
}

/** Scores each group of sets by a fit on all the other sets. */
export function scoreUnseen(all: LabelledSet[], groups: LabelledSet[][]): ScoredSet[] {
  return groups.flatMap((group) => {
    const network = new Network(fitScore(all.filter((set) => !group.includes(set))));
    return group.map((set) => ({ ...set, confidences: set.rows.map(({ signals }) => network.confidence(signals)) }));
  });
}
