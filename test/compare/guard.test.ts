import { expect, test } from 'vitest';
import { differsMaterially } from '../../src/compare/guard.js';
import { MATERIAL, PARAPHRASES } from '../semantic/pairs.js';
import { pairs } from './pairs.js';

const LABELS = pairs(`
  Fit the belt as shown in Figure {3→4}.
  The {XR-200→XR-300} has a steel burr.
  Last updated on 3 May {2024→2025}`);

test.each([...Object.values(MATERIAL).flat(), ...LABELS])('%s differs from %s', (a, b) => {
  expect([differsMaterially(a, b), differsMaterially(b, a)]).toEqual([true, true]);
});

test('paraphrases pass, but for two whose wording looks like an obligation or a bound', () => {
  const inDoubt = PARAPHRASES.filter(([a, b]) => differsMaterially(a, b) || differsMaterially(b, a));
  expect(inDoubt.map(([, text]) => text)).toEqual([expect.stringContaining('need 5'), expect.stringContaining('starting at 7')]);
});
