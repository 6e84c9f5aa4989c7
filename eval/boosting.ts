import type { Tree } from '../src/score/forest.js';
import { SIGNALS, type SignalName } from '../src/score/signals.js';

export interface Example {
  signals: number[];
  isReal: boolean;
  weight: number;
}

/** Many shallow trees, each of which sees only some of the signals, so that no one signal is relied on alone. */
export const BOOSTING = { trees: 300, depth: 6, step: 0.08, shareOfSignals: 0.4, damping: 1.5, leastWeight: 0.15, bins: 24 };

/** These say what kind of pair it is, and every other signal means something else in each kind. */
const ALWAYS_SEEN: SignalName[] = ['place.relation', 'value.fit', 'polarity.negation', 'polarity.obligation'];

interface Node {
  rows: Uint32Array;
  gradient: number;
  curvature: number;
  /** What its value must lie between, so that a rising signal never lowers the score. */
  least: number;
  most: number;
}

/** Gradient boosting on the log loss. The same examples always give the same trees. */
export function fitTrees(examples: Example[]): Tree[] {
  const columns = SIGNALS.map((_, signal) => toBins(examples.map(({ signals }) => signals[signal])));
  const weightOf = (some: Example[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const real = weightOf(examples.filter(({ isReal }) => isReal));
  const prior = round(Math.log(real / (weightOf(examples) - real)));
  const logOdds = new Float64Array(examples.length).fill(prior);
  const [gradients, curvatures] = [new Float64Array(examples.length), new Float64Array(examples.length)];
  const everyRow = Uint32Array.from(examples.keys());
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };

  const grow = (node: Node, signals: number[], depth: number): Tree => {
    const value = round(BOOSTING.step * bestValue(node.gradient, node.curvature, node));
    const split = depth < BOOSTING.depth ? bestSplit(node, signals, columns, gradients, curvatures) : undefined;
    if (!split) {
      for (const row of node.rows) logOdds[row] += value;
      return [value];
    }
    const [low, high] = split.children.map((child) => grow(child, signals, depth + 1));
    return [value, SIGNALS[split.signal].name, split.threshold, low, high];
  };

  const trees: Tree[] = [[prior]];
  for (let tree = 0; tree < BOOSTING.trees; tree++) {
    const root: Node = { rows: everyRow, gradient: 0, curvature: 0, least: -Infinity, most: Infinity };
    examples.forEach(({ isReal, weight }, row) => {
      const confidence = 1 / (1 + Math.exp(-logOdds[row]));
      gradients[row] = weight * (Number(isReal) - confidence);
      curvatures[row] = weight * confidence * (1 - confidence);
      root.gradient += gradients[row];
      root.curvature += curvatures[row];
    });
    trees.push(
      grow(
        root,
        [...SIGNALS.keys()].filter((signal) => random() < BOOSTING.shareOfSignals || ALWAYS_SEEN.includes(SIGNALS[signal].name)),
        0,
      ),
    );
  }
  return trees;
}

interface Column {
  /** By row. A value in bin n is at most thresholds[n]. */
  bins: Uint8Array;
  thresholds: number[];
}

function toBins(values: number[]): Column {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  // Most rows of most signals are 0, and the quantiles are those of the others.
  const sorted = Float64Array.from(values.filter((value) => value !== 0)).sort();
  const quantiles = Array.from({ length: BOOSTING.bins }, (_, bin) => sorted[Math.floor((bin * sorted.length) / BOOSTING.bins)]);
  const tops = distinct.length <= BOOSTING.bins ? distinct : distinct.filter((value) => value === 0 || quantiles.includes(value));
  const thresholds = tops.flatMap((top) => {
    const next = distinct[distinct.indexOf(top) + 1];
    return next === undefined ? [] : [round((top + next) / 2)];
  });
  const binOf = new Map(distinct.map((value) => [value, thresholds.filter((threshold) => threshold < value).length]));
  return { bins: Uint8Array.from(values, (value) => binOf.get(value) as number), thresholds };
}

function bestSplit(
  node: Node,
  signals: number[],
  columns: Column[],
  gradients: Float64Array,
  curvatures: Float64Array,
): { signal: number; threshold: number; children: Node[] } | undefined {
  const { rows } = node;
  const gainOf = (gradient: number, curvature: number): number => {
    const value = bestValue(gradient, curvature, node);
    return 2 * gradient * value - (curvature + BOOSTING.damping) * value * value;
  };
  let best = { gain: gainOf(node.gradient, node.curvature) + 0.5, signal: -1, bin: 0, gradient: 0, curvature: 0 };
  const sums = new Float64Array(2 * (BOOSTING.bins + 2));
  for (const signal of signals) {
    const { bins, thresholds } = columns[signal];
    sums.fill(0);
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      sums[2 * bins[row]] += gradients[row];
      sums[2 * bins[row] + 1] += curvatures[row];
    }
    for (let bin = 0, gradient = 0, curvature = 0; bin < thresholds.length; bin++) {
      gradient += sums[2 * bin];
      curvature += sums[2 * bin + 1];
      const [highGradient, highCurvature] = [node.gradient - gradient, node.curvature - curvature];
      const rise = bestValue(highGradient, highCurvature, node) - bestValue(gradient, curvature, node);
      if (Math.min(curvature, highCurvature) < BOOSTING.leastWeight || rise * SIGNALS[signal].direction < 0) continue;
      const gain = gainOf(gradient, curvature) + gainOf(highGradient, highCurvature);
      if (gain > best.gain) best = { gain, signal, bin, gradient, curvature };
    }
  }
  if (best.signal < 0) return undefined;

  const { signal, bin, gradient, curvature } = best;
  const { bins, thresholds } = columns[signal];
  const low = { ...node, rows: rows.filter((row) => bins[row] <= bin), gradient, curvature };
  const high = {
    ...node,
    rows: rows.filter((row) => bins[row] > bin),
    gradient: node.gradient - gradient,
    curvature: node.curvature - curvature,
  };
  const middle = (bestValue(low.gradient, low.curvature, node) + bestValue(high.gradient, high.curvature, node)) / 2;
  if (SIGNALS[signal].direction > 0) low.most = high.least = middle;
  if (SIGNALS[signal].direction < 0) low.least = high.most = middle;
  return { signal, threshold: thresholds[bin], children: [low, high] };
}

function bestValue(gradient: number, curvature: number, { least, most }: Node): number {
  return Math.min(most, Math.max(least, gradient / (curvature + BOOSTING.damping)));
}

const round = (number: number): number => Math.round(number * 1000) / 1000 + 0;
