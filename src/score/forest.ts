import { SIGNALS, type SignalName } from './signals.js';

/** What a node adds to the log-odds. A branch goes to `low` where its signal is at most the threshold. */
export type Tree = [value: number] | [value: number, signal: SignalName, threshold: number, low: Tree, high: Tree];

const LEAF = -1;

/** A sum of small decision trees. */
export class Forest {
  private readonly roots: number[];
  private readonly values: number[] = [];
  private readonly signals: number[] = [];
  private readonly thresholds: number[] = [];
  /** A node's low child follows it. */
  private readonly highs: number[] = [];

  constructor(trees: Tree[]) {
    const columns = new Map(SIGNALS.map(({ name }, column) => [name, column]));
    const add = ([value, signal, threshold, low, high]: Tree): number => {
      const node = this.values.push(value) - 1;
      this.signals.push(signal ? (columns.get(signal) as number) : LEAF);
      this.thresholds.push(threshold ?? 0);
      this.highs.push(0);
      if (low && high) {
        add(low);
        this.highs[node] = add(high);
      }
      return node;
    };
    this.roots = trees.map(add);
  }

  /** From 0 to 1. Each step down a tree is credited to the topic of its signal in `byTopic`, in log-odds. */
  confidence(row: ArrayLike<number>, byTopic?: Float64Array): number {
    const { values, signals, thresholds, highs } = this;
    let logOdds = 0;
    for (let node of this.roots) {
      for (let signal = signals[node]; signal !== LEAF; signal = signals[node]) {
        const next = row[signal] <= thresholds[node] ? node + 1 : highs[node];
        if (byTopic) byTopic[SIGNALS[signal].topic] += values[next] - values[node];
        node = next;
      }
      logOdds += values[node];
    }
    return 1 / (1 + Math.exp(-logOdds));
  }
}
