import { expect, test } from 'vitest';
import { readPairs } from '../../eval/written-pairs.js';
import { agreementAtAGlance, glanceAt } from '../../src/compare/glance.js';
import { ACROSS, outcome, VERSIONS } from './pairs.js';

const [anywhere, inVersions] = ['conflicts', 'revised'].map((file) =>
  readPairs(file).filter(({ section }) => section !== 'hard'),
);

test.each([...anywhere, ...inVersions])('$a / $b is a conflict in a $section between versions', ({ a, b, section }) => {
  expect(outcome(a, b, VERSIONS)).toBe(`conflict ${section}`);
});

test('in unrelated documents at least 97 in 100 of them are conflicts too, and the rest are possible ones', () => {
  const missed = anywhere.filter(({ a, b, section }) => outcome(a, b, ACROSS) !== `conflict ${section}`);
  expect(missed.filter(({ a, b }) => outcome(a, b, ACROSS) !== 'possible')).toEqual([]);
  expect(missed.length / anywhere.length, JSON.stringify(missed)).toBeLessThan(0.03);
});

test('none of them is taken for a rewording at a glance, and a plain rewording is', () => {
  const atAGlance = (...texts) =>
    agreementAtAGlance(
      texts.map((text) => ({ text })),
      texts.map(glanceAt),
    );
  expect([...anywhere, ...inVersions].filter(({ a, b }) => atAGlance(a, b))).toEqual([]);
  expect(atAGlance('Moor the skiff for 3 days.', 'Tie the dinghy up for 3 days.')?.verdict).toBe('reworded');
  expect(atAGlance('4.2. Moor the skiff for 3 days.', '5.1. Moor the skiff for 3 days.')?.reason).toBe('label');
});
