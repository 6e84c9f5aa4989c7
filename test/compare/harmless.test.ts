import { expect, test } from 'vitest';
import { readPairs } from '../../eval/written-pairs.js';
import { ACROSS, outcome, VERSIONS } from './pairs.js';

const harmless = readPairs('harmless').filter(({ section }) => section !== 'hard');

test.each(harmless.filter(({ section }) => section !== 'any other'))('$a / $b is $section', ({ a, b, section }) => {
  expect([outcome(a, b, VERSIONS), outcome(a, b, ACROSS)]).toEqual([section, section]);
});

test.each(harmless.filter(({ section }) => section === 'any other'))('$a / $b do not disagree', ({ a, b }) => {
  expect(outcome(a, b, VERSIONS)).not.toMatch(/conflict/);
});

test('in unrelated documents, no more than four of the pairs about different things are conflicts', () => {
  const parallel = readPairs('parallel').filter(({ section }) => section !== 'hard');
  const listed = parallel.filter(({ a, b }) => outcome(a, b, ACROSS).startsWith('conflict'));
  expect(parallel).toHaveLength(20);
  expect(listed.length, JSON.stringify(listed)).toBeLessThanOrEqual(4);
});
