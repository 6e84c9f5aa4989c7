import { expect, test } from 'vitest';
import { calibrationOf, figuresOf, outcomeOf } from '../../eval/figures.js';
import { readSets } from '../../eval/sets.js';
import { fitScore, readEverySet, scoreUnseen } from '../../eval/training.js';
import { WEIGHTS } from '../../src/score/weights.js';

const sets = readEverySet();
const share = ([some, all]) => some / all;

test('the weights are those that the committed rows and labels give', () => {
  expect(fitScore(sets), 'Run: npm run eval -- fit').toEqual(WEIGHTS);
});

test('the figures hold on sets that the fit has not seen', () => {
  const real = sets.filter(({ name }) => readSets().some((set) => set.name === name));
  const thirds = [0, 1, 2].map((third) => real.filter((_, at) => at % 3 === third));
  const outcomes = scoreUnseen(sets, thirds).map((set) => outcomeOf(set));
  const { recall, precision, reach } = figuresOf(outcomes);
  expect(recall[1]).toBeGreaterThan(900);
  expect(share(recall)).toBeGreaterThan(0.72);
  expect(share(precision)).toBeGreaterThan(0.86);
  expect(share(reach)).toBeGreaterThan(0.81);
  expect(share(calibrationOf(outcomes, 0.85, 1).real)).toBeGreaterThan(0.9);
});
