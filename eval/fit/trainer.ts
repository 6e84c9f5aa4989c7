import { SIGNALS } from '../../src/score/signals.js';
import { Adam } from './adam.js';

/** An example's signals that are not 0, squashed. Most are 0. */
export interface SparseExample {
  signals: Uint16Array;
  values: Float64Array;
  isReal: boolean;
  weight: number;
}

export interface Scale {
  centre: number;
  spread: number;
}

export interface Unit {
  /** By signal. */
  weights: number[];
  bias: number;
  output: number;
}

/** `dropout` is the share of an example's signals that are hidden from each step. Like `shrinkage`, it spreads the trust over many. */
const TRAINING = { units: 48, passes: 22, batch: 128, rate: 0.003, shrinkage: 0.0007, dropout: 0.1 };

/** Fits one network by gradient descent on the log loss. It learns on standardised signals, and hands back weights for plain ones. */
export class Trainer {
  /** By signal, then unit. */
  private readonly weights: Adam;
  private readonly biases: Adam;
  private readonly outputs: Adam;
  private readonly prior = new Adam(new Float64Array(1), 0);
  /** The same layer for signals that are not standardised, so that a signal of 0 costs nothing. */
  private readonly plainWeights: Float64Array;
  private readonly plainBiases = new Float64Array(TRAINING.units);

  constructor(
    private readonly scales: Scale[],
    private seed: number,
  ) {
    const { units, shrinkage } = TRAINING;
    const start = (): number => (2 * this.random() - 1) / Math.sqrt(scales.length);
    this.weights = new Adam(Float64Array.from({ length: scales.length * units }, start), shrinkage);
    this.biases = new Adam(new Float64Array(units), 0);
    this.outputs = new Adam(
      Float64Array.from({ length: units }, (_, unit) => signOf(unit) / Math.sqrt(units)),
      shrinkage,
    );
    this.plainWeights = new Float64Array(scales.length * units);
  }

  train(examples: SparseExample[]): { units: Unit[]; prior: number } {
    const { units, passes, batch, rate } = TRAINING;
    for (let pass = 0; pass < passes; pass++) {
      const shuffled = this.shuffle(examples);
      for (let from = 0; from < examples.length; from += batch) {
        this.settle();
        this.findGradients(shuffled.slice(from, from + batch));
        const left = 1 - (pass + from / examples.length) / passes;
        for (const part of [this.weights, this.biases, this.outputs, this.prior]) part.step(rate * left);
      }
    }
    this.settle();
    return {
      units: Array.from(this.plainBiases, (bias, unit) => ({
        weights: this.scales.map((_, signal) => this.plainWeights[signal * units + unit]),
        bias,
        output: this.outputs.values[unit],
      })),
      prior: this.prior.values[0],
    };
  }

  /** Keeps each unit to its side, and each signal to its direction. Then works out the plain layer. */
  private settle(): void {
    const { units } = TRAINING;
    const { plainWeights, plainBiases } = this;
    const [weights, outputs] = [this.weights.values, this.outputs.values];
    for (let unit = 0; unit < units; unit++) if (outputs[unit] * signOf(unit) < 0) outputs[unit] = 0;
    plainBiases.set(this.biases.values);
    this.scales.forEach(({ centre, spread }, signal) => {
      const { direction } = SIGNALS[signal];
      for (let unit = 0, at = signal * units; unit < units; unit++, at++) {
        if (direction * weights[at] * signOf(unit) < 0) weights[at] = 0;
        plainWeights[at] = weights[at] / spread;
        plainBiases[unit] -= centre * plainWeights[at];
      }
    });
  }

  private findGradients(examples: SparseExample[]): void {
    const { units, batch } = TRAINING;
    const { plainWeights } = this;
    const [outputs, ofWeights, ofBiases] = [this.outputs.values, this.weights.gradients, this.biases.gradients];
    const sums = new Float64Array(units);
    for (const { signals, values: whole, isReal, weight } of examples) {
      const values = whole.map((value, at) => (this.random() < TRAINING.dropout ? this.scales[signals[at]].centre : value));
      sums.set(this.plainBiases);
      for (let at = 0; at < signals.length; at++) {
        const [value, first] = [values[at], signals[at] * units];
        for (let unit = 0; unit < units; unit++) sums[unit] += value * plainWeights[first + unit];
      }
      let logOdds = this.prior.values[0];
      for (let unit = 0; unit < units; unit++) logOdds += outputs[unit] * Math.max(0, sums[unit]);
      const error = (weight * (1 / (1 + Math.exp(-logOdds)) - Number(isReal))) / batch;
      this.prior.gradients[0] += error;
      for (let unit = 0; unit < units; unit++) {
        if (sums[unit] <= 0) continue;
        const blame = error * outputs[unit];
        this.outputs.gradients[unit] += error * sums[unit];
        ofBiases[unit] += blame;
        for (let at = 0; at < signals.length; at++) ofWeights[signals[at] * units + unit] += blame * values[at];
      }
    }
    this.scales.forEach(({ centre, spread }, signal) => {
      for (let unit = 0, at = signal * units; unit < units; unit++, at++)
        ofWeights[at] = (ofWeights[at] - centre * ofBiases[unit]) / spread;
    });
  }

  private shuffle(examples: SparseExample[]): SparseExample[] {
    return examples
      .map((example) => ({ example, rank: this.random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ example }) => example);
  }

  private random(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }
}

/** Every other unit speaks for a conflict, and the rest against. That is what lets a signal be held to one direction. */
const signOf = (unit: number): number => (unit % 2 === 0 ? 1 : -1);
