import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/score/judge.js';
import { valueKey } from '../../src/terms/value-key.js';
import { ACROSS, outcome, VERSIONS } from './pairs.js';

const RUNS = { seed: 7, numRuns: 3000 };
const WORDS =
  `the a pump valve Acme is of and or not no don't never must may enabled disabled at least more than up to section Fig. page
  one two twenty hundred half third 1 2 15 1.5 1,500 -3 2024 3/4 10:30 ² ½ $ % kg mW hours day per March Monday pm © v2 X5 ( ) , . : | - [ ]
  nicht der dreißig ne pas 不 三 十 年 ません ٣ e\u0301 \u200b 😀`.split(/\s+/);
const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 });
const circumstances = fc.constantFrom(ACROSS, VERSIONS);
/** Two texts that share their start and end. */
const nearPair = fc
  .tuple(words, words, words, words, fc.constantFrom(' ', ' ', ''))
  .map(([start, a, b, end, space]) => [a, b].map((middle) => ({ text: [...start, ...middle.slice(0, 3), ...end].join(space) })));

test('a verdict is the same in both directions, and its spans lie within the texts', () => {
  fc.assert(
    fc.property(nearPair, circumstances, ([a, b], given) => {
      const forward = judge(a, b, given);
      const backward = judge(b, a, given);
      expect({ ...backward, changed: backward.changed.toReversed() }).toEqual(forward);
      expect(forward.why).not.toBe('');
      for (const [side, { text }] of [a, b].entries()) {
        expect(forward.changed[side].filter(([start, end]) => !(start >= 0 && start < end && end <= text.length))).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('changing a digit never gives a duplicate or a variant, wherever it stands', () => {
  const digits = fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(words, words, digits, fc.constantFrom(' ', ''), circumstances, (start, end, [x, y], space, given) => {
      const [a, b] = [x, y].map((digit) => ({ text: [...start, digit, ...end].join(space) }));
      expect(judge(a, b, given).verdict).not.toMatch(/duplicate|variant/);
    }),
    RUNS,
  );
});

test('two quantities are a conflict unless they are equal, however each is written', () => {
  const spellings = [String, (amount) => amount.toLocaleString('en-US'), (amount) => amount.toFixed(2)];
  const quantity = fc.record({
    amount: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(1000, 2000, 1_000_000), fc.integer({ min: 1, max: 1e7 })),
    unit: fc.constantFrom(['mg', 1], ['g', 1000], ['grams', 1000], ['kg', 1e6]),
    spell: fc.constantFrom(...spellings),
  });
  fc.assert(
    fc.property(quantity, quantity, circumstances, (x, y, given) => {
      const [a, b] = [x, y].map(({ amount, unit, spell }) => ({
        text: `Trim the ballast by ${spell(amount)} ${unit[0]} before the dive.`,
      }));
      const areEqual = x.amount * x.unit[1] === y.amount * y.unit[1];
      expect(outcome(a, b, given)).toMatch(areEqual ? /duplicate|variant/ : /conflict/);
      expect(valueKey(a) === valueKey(b)).toBe(areEqual);
    }),
    RUNS,
  );
});
