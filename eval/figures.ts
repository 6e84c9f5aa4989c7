import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { LEAST_CONFIDENCE } from '../src/score/score.js';
import { DisjointSets } from '../src/text/disjoint-sets.js';
import { groupBy } from '../src/text/group-by.js';
import type { ScoredSet } from './training.js';

/** So many of each set's possible conflicts are taken to be read. */
export const POSSIBLE_READ = 30;

/** Pairs that share a statement, as the product shows them together. */
export interface Listed {
  confidence: number;
  pairs: string[];
  /** Undefined where it is arguable. One without a label counts as false. */
  isReal?: boolean;
}

/** A labelled conflict, with every other labelled form of the same change. */
export interface Change {
  pairs: string[];
  kind?: string;
  isFound: boolean;
  /** Found, or among the first possible ones. */
  isReached: boolean;
}

export interface Outcome {
  name: string;
  changes: Change[];
  conflicts: Listed[];
  possible: Listed[];
}

export function outcomeOf({ name, rows, candidates, confidences }: ScoredSet, least = DEFAULT_SETTINGS.minConfidence): Outcome {
  const scored = rows.map((row, at) => ({ ...row, confidence: confidences[at] }));
  const list = (from: number, under: number): Listed[] =>
    connect(scored.filter(({ confidence }) => confidence >= from && confidence < under))
      .map((group) => {
        const labels = group.map(({ label }) => label);
        const isReal = labels.includes('conflict') || (labels.includes('arguable') ? undefined : false);
        return {
          confidence: Math.max(...group.map(({ confidence }) => confidence)),
          pairs: group.map(({ pair }) => pair),
          isReal,
        };
      })
      .sort((a, b) => b.confidence - a.confidence);
  const [conflicts, possible] = [list(least, 2), list(LEAST_CONFIDENCE, least)];
  const found = new Set(conflicts.flatMap(({ pairs }) => pairs));
  const read = new Set(possible.slice(0, POSSIBLE_READ).flatMap(({ pairs }) => pairs));
  const real = [...candidates].flatMap(([pair, { label, kind }]) => (label === 'conflict' ? [{ pair, kind }] : []));
  const changes = connect(real).map((group) => {
    const pairs = group.map(({ pair }) => pair);
    const isFound = pairs.some((pair) => found.has(pair));
    return { pairs, kind: group[0].kind, isFound, isReached: isFound || pairs.some((pair) => read.has(pair)) };
  });
  return { name, changes, conflicts, possible };
}

function connect<Item extends { pair: string }>(items: Item[]): Item[][] {
  const numbers = new Map(
    [...new Set(items.flatMap(({ pair }) => pair.split('-')))].map((checksum, number) => [checksum, number]),
  );
  const endsOf = ({ pair }: Item): [number, number] =>
    pair.split('-').map((checksum) => numbers.get(checksum)) as [number, number];
  const groups = new DisjointSets(numbers.size);
  for (const item of items) groups.join(...endsOf(item));
  return [...groupBy(items, (item) => groups.find(endsOf(item)[0])).values()];
}

export type Share = [some: number, all: number];

const shareOf = <Item>(items: Item[], test: (item: Item) => boolean | undefined): Share => [
  items.filter(test).length,
  items.length,
];
const precisionOf = (listed: Listed[]): Share =>
  shareOf(
    listed.filter(({ isReal }) => isReal !== undefined),
    ({ isReal }) => isReal,
  );

export function figuresOf(outcomes: Outcome[]): Record<'recall' | 'precision' | 'reach' | 'negations', Share> {
  const changes = outcomes.flatMap((outcome) => outcome.changes);
  return {
    recall: shareOf(changes, ({ isFound }) => isFound),
    precision: precisionOf(outcomes.flatMap(({ conflicts }) => conflicts)),
    reach: shareOf(changes, ({ isReached }) => isReached),
    negations: shareOf(
      changes.filter(({ kind }) => kind === 'negation'),
      ({ isFound }) => isFound,
    ),
  };
}

/** How many of the findings in a band of confidence are real, and how many their confidences promise. */
export function calibrationOf(outcomes: Outcome[], from: number, under: number): { real: Share; promised: number } {
  const inBand = outcomes
    .flatMap(({ conflicts, possible }) => [...conflicts, ...possible])
    .filter(({ confidence, isReal }) => confidence >= from && confidence < under && isReal !== undefined);
  return { real: precisionOf(inBand), promised: inBand.reduce((sum, { confidence }) => sum + confidence, 0) };
}
