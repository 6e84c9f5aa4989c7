import { describe, expect, test } from 'vitest';
import { ownNames } from '../../src/compare/own-names.js';
import { judge } from '../../src/score/judge.js';
import { valueKey } from '../../src/terms/value-key.js';
import { ACROSS, outcome, pairs, VERSIONS } from './pairs.js';

test.each([
  ['Vent the tank for {ninety→forty} seconds each morning.', ['ninety'], ['forty']],
  ['Vent the tank for 90 {seconds→minutes} each morning.', ['90 seconds'], ['90 minutes']],
  ['Vent the tank for {2-5→25} seconds each morning.', ['2-5 seconds'], ['25']],
  ['Chill the tank to {-4→4} °C each morning.', ['-4'], ['4']],
  ['Give {sixty (60)→ten (10)} days of notice to the agent.', ['sixty (60)'], ['ten (10)']],
  ['The deposit is {→non-}refundable after a week.', ['refundable'], ['non-refundable']],
  ["{Check→Confirm} that the tank {does→doesn't} drain overnight.", ['does'], ["doesn't"]],
  ['Guests {may→may not} park in the yard.', ['may'], ['may not']],
  ['The policy {covers→does not cover} frost damage.', ['covers'], ['does not cover']],
  ['Le contrat {couvre→ne couvre pas} le gel.', ['couvre'], ['ne couvre pas']],
  ['The ﬁrst ﬁlter of the cafe\u0301 lasts {６→８} weeks.', ['６'], ['８']],
])('only the deciding words of %s are marked', (line, ...expected) => {
  const [texts] = pairs(line);
  const { changed } = judge({ text: texts[0] }, { text: texts[1] }, ACROSS);
  expect(changed.map((spans, side) => spans.map((span) => texts[side].slice(...span)))).toEqual(expected);
});

describe("a document's own product name", () => {
  test.each([
    ['Prime the {4300→4600} pump with clean water.', 'pump-4300-v3.pdf', 'pump-4600-v4.pdf', 'variant'],
    ['Prime pump {4300→4600} with clean water.', 'pump-4300.md', 'pump-4600.md', 'variant'],
    ['Descale the {Aurora→Borealis} kettle every month.', 'aurora.md', 'borealis.md', 'variant'],
    ['The {XR-200→XR-300} has a steel burr.', 'xr-200.md', 'xr-300.md', 'variant'],
    ['Descale the {Aurora→Borealis} kettle every month.', 'one.md', 'two.md', 'reworded'],
    ['Connect the {red→black} wire to the terminal.', 'red.md', 'black.md', 'reworded'],
    ['Costs are paid by the {Buyer→Seller} on delivery.', 'buyer.md', 'seller.md', 'reworded'],
    ['The {Aurora→Borealis} is quieter than the {Borealis→Aurora}.', 'aurora.md', 'borealis.md', 'reworded'],
    ['The plan allows {100→200} requests in a burst.', 'plan-100.md', 'plan-200.md', 'conflict number'],
    ['The heater draws {1500→2500} W at full power.', 'heater-1500.md', 'heater-2500.md', 'conflict number'],
    ['Prime the {4300→4600} pump for {40→90} seconds.', 'pump-4300.md', 'pump-4600.md', /explained parallel|possible/],
  ])('%s in %s and %s is %s', (line, nameA, nameB, expected) => {
    const [[a, b]] = pairs(line);
    const passage = (text, name) => ({ text, names: ownNames({ name }, []) });
    expect(outcome(passage(a, nameA), passage(b, nameB), ACROSS)).toMatch(expected);
  });

  test.each([[['zephyr', 'Gale Pro']], [{ 'a.md': ['zephyr'], 'b.md': ['Gale Pro'] }]])(
    'may be configured as %j',
    (configured) => {
      const passage = (text, name) => ({ text, names: ownNames({ name }, configured) });
      expect(outcome(passage('Zephyr runs on two cells.', 'a.md'), passage('Gale Pro runs on two cells.', 'b.md'), ACROSS)).toBe(
        'variant',
      );
    },
  );

  test('is never a version mark', () => {
    expect(ownNames({ name: 'docs/1.9/pump-4300-v3-2024-05-01.pdf', title: 'Pump manual rev B' }, [])).toEqual(['pump', '4300']);
  });
});

test('a text inside another is a quotation, unless the rest negates it', () => {
  const text = 'Drain the tank before a frost.';
  expect(outcome(text, `The handbook says: "${text}" We agree.`, ACROSS)).toBe('quotation');
  expect(outcome(text, 'Never drain the tank before a frost.', ACROSS)).toBe('conflict negation');
});

test('a cut passage is no conflict with its whole self, but a change inside it still is', () => {
  const whole = 'Do not run the pump dry for more than 90 seconds.';
  for (const text of [
    'run the pump dry for more than 90 seconds.',
    'Do not run the pump dry for more than 9',
    'Do not run the pump dry',
  ]) {
    expect(outcome({ text, cut: true }, whole, VERSIONS)).toBe('quotation');
  }
  expect(outcome({ text: 'run the pump dry for more than 40 seconds.', cut: true }, whole, VERSIONS)).toBe('conflict number');
});

test('a column of references holds labels', () => {
  const row = (text) => ({ text, kind: 'row', columns: ['Part', 'Torque', 'Page'] });
  expect(outcome(row('Axle nut | 40 Nm | 12'), row('Axle nut | 45 Nm | 12'), VERSIONS)).toBe('conflict number');
  expect(outcome(row('Axle nut | 40 Nm | 12'), row('Axle nut | 40 Nm | 14'), VERSIONS)).toBe('explained label');
});

test('code never makes a variant', () => {
  const marked = (code) => ({ text: `Set ${code} in the theme file.`, code: [[4, 4 + code.length]] });
  expect(outcome(marked('colour'), marked('color'), ACROSS)).toBe('reworded');
  expect(outcome(marked('1.0'), marked('1'), ACROSS)).not.toMatch(/duplicate|variant/);
});

test('long texts are still variants, and unrelated ones are reworded', () => {
  const long = (word) => `${word} ${'The tide turns and the boats swing round. '.repeat(500)}${word}`;
  expect(outcome(long('Colour'), long('Color'), ACROSS)).toBe('variant');
  expect(outcome(long('Five'), 'Moths gather at 4 lamps after dusk. '.repeat(500), VERSIONS)).toBe('reworded');
});

describe('valueKey', () => {
  test.each(
    pairs(`
      {Vent→Air} the tank for {thirty→30} seconds, as in section {4→6}.
      A team {must have no more than→must have at most} five players.
      The cache is {not enabled→disabled} by default.
      Pick the ripe plums and leave the green {one→plum}.
      Copyright {2021→2024} Fernhill Tools`),
  )('is equal for %s / %s', (a, b) => {
    expect(valueKey({ text: a })).toBe(valueKey({ text: b }));
  });

  test.each(
    pairs(`
      Mix {2→1} parts resin with {1→2} parts hardener.
      Keep {one→two} in the office.
      The cache is {enabled→disabled} by default.
      The lens is {compatible→incompatible}.
      Drivers {must→should} sign.
      Use at {least→most} 3 anchors.`),
  )('differs for %s / %s', (a, b) => {
    expect(valueKey({ text: a })).not.toBe(valueKey({ text: b }));
  });
});

test('opposites that are the names of two functions or commands turn nothing round', () => {
  expect(outcome('Call lock() on the handle first.', 'Call unlock() on the handle first.', VERSIONS)).toBe('reworded');
  const page = (verb) => ({ text: `The ${verb} command logs a warning for old ledgers.`, names: [verb.toLowerCase()] });
  expect(outcome(page('ENABLE'), page('DISABLE'), ACROSS)).not.toMatch(/conflict|possible/);
});

test('the brackets of a call start no clause', () => {
  expect(outcome('You must not call flush anymore.', 'You must not call flush() anymore.', VERSIONS)).not.toMatch(
    /conflict|possible/,
  );
});
