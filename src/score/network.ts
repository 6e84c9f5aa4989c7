import { hasChangedValue, SIGNALS, type SignalName, TOPICS } from './signals.js';

/** A neural network with one hidden layer. Each unit adds up the signals, and counts where its sum is above 0. */
export interface Weights {
  signals: Record<SignalName, SignalWeights>;
  /** By unit: where its sum starts. */
  biases: number[];
  /** By unit: what its sum adds to the log-odds. */
  outputs: number[];
  prior: number;
}

/** All in terms of the squashed signal. */
export interface SignalWeights {
  /** The least and the most that the fit saw. A value beyond them counts as that end, since nothing is known of it. */
  range: [least: number, most: number];
  /**
   * Midway between its mean in conflicts and its mean in other pairs, among pairs without a changed value and among those with one.
   * Evidence is explained as a step from here.
   */
  neutral: [withoutValue: number, withValue: number];
  /** By unit. */
  weights: number[];
}

/** The step from 1 to 2 says more than the one from 31 to 32. */
export function squash(value: number): number {
  return Math.sign(value) * Math.log1p(Math.abs(value));
}

const unsquash = (value: number): number => Math.sign(value) * Math.expm1(Math.abs(value));

export class Network {
  private readonly signals: { least: number; most: number; topic: number; weights: Float64Array }[];
  /** By topic and unit: what the topic's signals add to the unit's sum, for the pair at hand. */
  private readonly parts: Float64Array[];
  private readonly sums: Float64Array;
  /** The same for the two neutral pairs. */
  private readonly neutrals: { parts: Float64Array[]; sums: Float64Array }[];

  constructor(private readonly weights: Weights) {
    const fitted = SIGNALS.map(({ name }) => weights.signals[name]);
    this.signals = fitted.map(({ range: [least, most], weights }, signal) => ({
      least,
      most,
      topic: SIGNALS[signal].topic,
      weights: Float64Array.from(weights),
    }));
    this.parts = TOPICS.map(() => new Float64Array(weights.biases.length));
    this.sums = new Float64Array(weights.biases.length);
    this.neutrals = [0, 1].map((kind) => {
      this.addUp(fitted.map(({ neutral }) => unsquash(neutral[kind])));
      return { parts: this.parts.map((part) => part.slice()), sums: this.sums.slice() };
    });
  }

  /** From 0 to 1. `byTopic` gets each topic's share of the step from a neutral pair, in log-odds. */
  confidence(row: ArrayLike<number>, byTopic?: Float64Array): number {
    const { outputs, prior } = this.weights;
    this.addUp(row);
    let logOdds = prior;
    for (let unit = 0; unit < outputs.length; unit++) logOdds += outputs[unit] * Math.max(0, this.sums[unit]);
    if (byTopic) this.shareOut(byTopic, Number(hasChangedValue(row)));
    return 1 / (1 + Math.exp(-logOdds));
  }

  private addUp(row: ArrayLike<number>): void {
    const { signals, parts, sums } = this;
    for (const part of parts) part.fill(0);
    for (let signal = 0; signal < signals.length; signal++) {
      if (row[signal] === 0) continue;
      const { least, most, topic, weights } = signals[signal];
      const value = Math.min(most, Math.max(least, squash(row[signal])));
      const part = parts[topic];
      for (let unit = 0; unit < part.length; unit++) part[unit] += value * weights[unit];
    }
    sums.set(this.weights.biases);
    for (const part of parts) for (let unit = 0; unit < part.length; unit++) sums[unit] += part[unit];
  }

  /** What a unit adds beyond its neutral amount is split among the topics as they moved its sum. */
  private shareOut(byTopic: Float64Array, kind: number): void {
    const { parts, sums } = this;
    const { parts: neutralParts, sums: neutralSums } = this.neutrals[kind];
    for (let unit = 0; unit < sums.length; unit++) {
      const counted = Math.max(0, sums[unit]) - Math.max(0, neutralSums[unit]);
      if (counted === 0) continue;
      const rate = (this.weights.outputs[unit] * counted) / (sums[unit] - neutralSums[unit]);
      for (let topic = 0; topic < parts.length; topic++)
        byTopic[topic] += rate * (parts[topic][unit] - neutralParts[topic][unit]);
    }
  }
}
