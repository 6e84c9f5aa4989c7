import { squash, type Weights } from '../../src/score/network.js';
import { hasChangedValue, SIGNALS } from '../../src/score/signals.js';
import { type Scale, type SparseExample, Trainer } from './trainer.js';

export interface Example {
  signals: number[];
  isReal: boolean;
  weight: number;
}

/** Several small networks from different starts, averaged, vary less from fit to fit than one large one. */
const NETWORKS = 3;

/** The same examples always give the same weights. */
export function fitNetwork(examples: Example[]): Weights {
  const columns = SIGNALS.map((_, signal) => Float64Array.from(examples, ({ signals }) => squash(signals[signal])));
  const sparse = examples.map(({ signals, isReal, weight }, row): SparseExample => {
    const present = [...signals.keys()].filter((signal) => signals[signal] !== 0);
    return {
      signals: Uint16Array.from(present),
      values: Float64Array.from(present, (signal) => columns[signal][row]),
      isReal,
      weight,
    };
  });
  const scales = columns.map(scaleOf);
  const fitted = Array.from({ length: NETWORKS }, (_, seed) => new Trainer(scales, seed + 1).train(sparse));
  // The mean of their log-odds is one wider network. A unit that the fit has let die is left out.
  const units = fitted.flatMap(({ units }) => units).filter(({ output }) => Math.abs(output) >= 0.01);
  const signals = SIGNALS.map(({ name }, signal) => {
    const column = columns[signal];
    const meanWhere = (isReal: boolean, hasValue: boolean): number =>
      mean(column.filter((_, row) => examples[row].isReal === isReal && hasChangedValue(examples[row].signals) === hasValue));
    const range = [Math.min, Math.max].map((end) => round(column.reduce((a, b) => end(a, b), 0)));
    const neutral = [false, true].map((hasValue) => round((meanWhere(true, hasValue) + meanWhere(false, hasValue)) / 2));
    return [name, { range, neutral, weights: units.map(({ weights }) => round(weights[signal])) }];
  });
  return {
    signals: Object.fromEntries(signals),
    biases: units.map(({ bias }) => round(bias)),
    outputs: units.map(({ output }) => round(output / NETWORKS)),
    prior: round(mean(Float64Array.from(fitted, ({ prior }) => prior))),
  };
}

function scaleOf(column: Float64Array): Scale {
  const centre = mean(column);
  // The addition keeps a rare signal from being blown up.
  return { centre, spread: Math.sqrt(mean(column.map((value) => (value - centre) * (value - centre)))) + 0.1 };
}

const mean = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const round = (number: number): number => Math.round(number * 1000) / 1000 + 0;
