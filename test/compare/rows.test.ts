import { expect, test } from 'vitest';
import { ACROSS, outcome, pairs, VERSIONS } from './pairs.js';

const asRow = (text, columns?) => ({ text, kind: 'row', columns });

const ROWS = {
  'conflict number': `
    Band A | {10→20} | {20→30} | {30→40}
    Dinghy | in: {0→1}, out: {1→2} | wooden
    Late fee | {$35→No charge}
    {501→601} – {2,000→2,500} | {150→160} | 0.20
    Up to {$11,000→$11,600} | {$1,100→$1,160}`,
  'conflict negation': `
    Laundry | {✓→✗} | ✓
    Laundry | {✓→—} | ✓
    Waschraum | {Ja→Nein}`,
  'explained label': `
    {1→2} | Mooring permit | 80
    How do I moor? . . . . . . | {45→49}`,
  'explained stamp': 'Revision | {3→4}',
};

test.each(Object.entries(ROWS).flatMap(([expected, lines]) => pairs(lines).map((pair) => [...pair, expected])))(
  '%s / %s: %s',
  (a, b, expected) => expect(outcome(asRow(a), asRow(b), VERSIONS)).toBe(expected),
);

test('a column that was added, or that moved, changes no value', () => {
  const older = asRow('Pontoon | £18 | £20', ['Berth', '2023', '2024']);
  const rolled = asRow('Pontoon | £20 | £22', ['Berth', '2024', '2025']);
  const widened = asRow('Pontoon | £18 | £20 | £22', ['Berth', '2023', '2024', '2025']);
  for (const newer of [rolled, widened]) expect(outcome(older, newer, VERSIONS)).not.toMatch(/conflict/);
  expect(outcome(older, { ...rolled, text: 'Pontoon | £21 | £22' }, VERSIONS)).toBe('conflict number');
});

test('a date under "Last amended" is no value', () => {
  const [a, b] = ['Order 7 of 3 May 2019', 'Order 9 of 5 June 2022'].map((text) => ({ text, lead: 'Last amended' }));
  expect(outcome(a, b, VERSIONS)).toBe('explained label');
});

test('across documents, a word in any other cell makes another row', () => {
  const [a, b] = [
    'timeout | Use: mailer | Type: duration | Default: 5 s',
    'timeout | Use: printer | Type: duration | Default: 1 h',
  ];
  expect(outcome(asRow(a), asRow(b), ACROSS)).toMatch(/explained parallel|possible/);
  expect(outcome(asRow(a), asRow(b.replace('printer', 'mailer')), ACROSS)).toBe('conflict number');
});

test.each([
  ['Is the hatch sealed? {☑ Yes ☐ No→☐ Yes ☑ No}', 'conflict negation'],
  ['{☑→☐} Gloves are worn in the yard', 'conflict negation'],
])('the boxes of %s', (line, expected) => expect(outcome(...pairs(line)[0], VERSIONS)).toBe(expected));

test('a cross says the same as "No"', () => {
  expect(outcome(asRow('Space heater | No'), asRow('Space heater | ✗'), VERSIONS)).toBe('explained restated');
});

test("another year's row is no conflict", () => {
  expect(outcome(asRow('2023 | $22,500'), asRow('2024 | $23,000'), VERSIONS)).not.toMatch(/conflict/);
});
