import { describe, expect, it } from 'vitest';
import { workspace } from '../support/workspace.js';

const compare = (older, newer) => workspace({ 'v1/page.md': older, 'v2/page.md': newer }).audit('.').conflicts;
const textsOf = (conflicts) => conflicts.map(({ sides }) => sides.map(({ text }) => text)).sort();
const table = (...rows) =>
  `| ${rows[0]} |\n|${rows[0].replace(/[^|]+/g, '---')}|\n${rows
    .slice(1)
    .map((row) => `| ${row} |\n`)
    .join('')}`;
const options = (...entries) =>
  entries.map(([name, value]) => `## ${name}\n\nDefault: ${value}\n\nControls ${name}.\n\n`).join('');

describe('short statements', () => {
  it('are found under their heading, also when options come and go', () => {
    const conflicts = compare(
      options(['retries', 'false'], ['idleLimit', 5000], ['queueDepth', 64], ['tracing', 'false']),
      options(['retries', 'true'], ['warmup', 'false'], ['idleLimit', 72000], ['backlog', 5000], ['tracing', 'false']),
    );
    const found = conflicts
      .map(({ sides }) => sides.map(({ text, sources }) => `${sources.map((s) => s.heading)} ${text}`))
      .sort();
    expect(found).toEqual([
      ['idleLimit Default: 5000', 'idleLimit Default: 72000'],
      ['retries Default: false', 'retries Default: true'],
    ]);
  });

  it('make two conflicts where two options swap their values, or change alike', () => {
    const conflicts = compare(
      options(['soft', 10], ['hard', 20], ['echo', 'false'], ['colour', 'false']),
      options(['soft', 20], ['hard', 10], ['echo', 'true'], ['colour', 'true']),
    );
    expect(conflicts.map(({ sides }) => [sides[0].context, sides[0].text, sides[0].superseded]).sort()).toEqual([
      ['colour', 'Default: false', true],
      ['echo', 'Default: false', true],
      ['hard', 'Default: 20', true],
      ['soft', 'Default: 10', true],
    ]);
    expect(new Set(conflicts.map(({ id }) => id)).size).toBe(4);
  });

  it('are reported with the item that names a bare value', () => {
    const list = (weight) => `- Hand luggage\n  - ${weight} kg\n- Hold luggage\n  - 23 kg\n`;
    const [conflict, ...others] = compare(list(8), list(10));
    expect(conflict.sides.map(({ context, text }) => [context, text])).toEqual([
      ['Hand luggage', '8 kg'],
      ['Hand luggage', '10 kg'],
    ]);
    expect(others).toEqual([]);
  });
});

describe('table rows', () => {
  it('go by their naming cell when rows are added, dropped and sorted', () => {
    const conflicts = compare(
      table('Service | Fee | Days', 'Passport | 80 | 21', 'Visa | 45 | 10', 'Permit | 30 | 5', 'Stamp | 12 | 1'),
      table('Service | Fee | Days', 'Licence | 30 | 6', 'Passport | 95 | 21', 'Stamp | 12 | 1', 'Visa | 45 | 14'),
    );
    expect(textsOf(conflicts)).toEqual([
      ['Passport | 80 | 21', 'Passport | 95 | 21'],
      ['Visa | 45 | 10', 'Visa | 45 | 14'],
    ]);
    expect(conflicts.map(({ sides }) => sides[1].context).sort()).toEqual(['Days', 'Fee']);
  });

  it('are told apart where only numbers name them', () => {
    const conflicts = compare(
      table('Weight | Price', 'up to 2 kg | $5', 'up to 5 kg | $8', 'up to 10 kg | $12'),
      table('Weight | Price', 'up to 1 kg | $5', 'up to 2 kg | $8', 'up to 5 kg | $12', 'up to 10 kg | $15'),
    );
    expect(textsOf(conflicts)).toEqual([
      ['up to 10 kg | $12', 'up to 10 kg | $15'],
      ['up to 2 kg | $5', 'up to 2 kg | $8'],
      ['up to 5 kg | $8', 'up to 5 kg | $12'],
    ]);
  });
});

describe('parallel clauses', () => {
  const clause = (heading, days) => `## ${heading}\n\nThe tenant gives written notice at least ${days} days before leaving.\n\n`;

  it('find a change although the old sentence survives under another heading', () => {
    const conflicts = compare(clause('Flats', 30) + clause('Garages', 30), clause('Flats', 30) + clause('Garages', 14));
    expect(
      conflicts.map(({ sides }) => sides.map(({ superseded, sources }) => [superseded, sources.map((s) => s.heading)])),
    ).toEqual([
      [
        [true, ['Garages']],
        [false, ['Garages']],
      ],
    ]);
  });

  it('are no conflict when they only change places', () => {
    expect(compare(clause('Flats', 30) + clause('Garages', 14), clause('Garages', 14) + clause('Flats', 30))).toEqual([]);
  });
});
