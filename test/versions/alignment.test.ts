import { describe, expect, it } from 'vitest';
import { workspace } from '../support/workspace.js';

const compare = (older, newer) => workspace({ 'v1/page.md': older, 'v2/page.md': newer }).audit('.').conflicts;
/** Alignment pairs statements, and may leave the score in doubt. */
const paired = (older, newer) => {
  const { conflicts, possible } = workspace({ 'v1/page.md': older, 'v2/page.md': newer }).audit('.', '--all');
  return [...conflicts, ...possible];
};
const textsOf = (conflicts) => conflicts.map(({ sides }) => sides.map(({ text }) => text)).sort();
const table = (...rows) =>
  `| ${rows[0]} |\n|${rows[0].replace(/[^|]+/g, '---')}|\n${rows
    .slice(1)
    .map((row) => `| ${row} |\n`)
    .join('')}`;
const options = (...entries) =>
  entries.map(([name, value]) => `## ${name}\n\nDefault: ${value}\n\nControls ${name}.\n\n`).join('');

describe('short statements', () => {
  it('of one name are paired only within the entry that they belong to', () => {
    const books = (...entries) => `# Books\n\n${entries.map(([title, pages]) => `${title}\n\nPages: ${pages}\n\n`).join('')}`;
    const knots = 'Knots and splices for the coastal sailor';
    const older = books(['Weather lore of the northern islands', 210], [knots, 96], ['Reading old harbour charts', 340]);
    const newer = books(['Diesel engines under repair at sea', 155], ['Cooking aboard with one burner', 480], [knots, 112]);
    expect(textsOf(compare(older, newer)).filter(([text]) => text !== 'Pages: 96')).toEqual([]);
    expect(textsOf(paired(older, newer))).toContainEqual(expect.arrayContaining(['Pages: 96', 'Pages: 112']));
  });

  it('are found under their heading, also when options come and go', () => {
    const conflicts = compare(
      options(['retries', 'false'], ['idleLimit', 5000], ['queueDepth', 64], ['tracing', 'false']),
      options(['retries', 'true'], ['warmup', 'false'], ['idleLimit', 46000], ['backlog', 5000], ['tracing', 'false']),
    );
    const found = conflicts
      .map(({ sides }) => sides.map(({ text, sources }) => `${sources.map((s) => s.heading)} ${text}`))
      .sort();
    expect(found).toEqual([
      ['idleLimit Default: 5000', 'idleLimit Default: 46000'],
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

  it('are joined to the item or paragraph that names a bare value', () => {
    const page = (weight, fee) =>
      `- Hand luggage\n  - ${weight} kg\n- Hold luggage\n  - 23 kg\n\nLocker\n\n£${fee}\n\nTrolley\n\n£1\n`;
    expect(textsOf(compare(page(8, 4), page(10, 6)))).toEqual([
      ['Hand luggage 8 kg', 'Hand luggage 10 kg'],
      ['Locker £4', 'Locker £6'],
    ]);
  });

  it('follow their neighbours where a list repeats one clause with many values', () => {
    const list = (...limits) =>
      limits.map(([period, limit]) => `- Paid ${period}\n  - in class C more than ${limit} euros\n`).join('');
    const conflicts = compare(list(['weekly', '37.80'], ['daily', '5.40']), list(['weekly', '659.40'], ['daily', '94.20']));
    expect(conflicts.map(({ sides }) => sides.map(({ changed }) => changed.join())).sort()).toEqual([
      ['37.80', '659.40'],
      ['5.40', '94.20'],
    ]);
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

describe('a sentence that became a list', () => {
  it('is compared part by part', () => {
    const start = 'The grant is extended where studies are delayed by';
    const parts = (age) => [
      'a pregnancy',
      `the care of a child until the age of ${age} years`,
      'a long illness of a near relative',
    ];
    const conflicts = paired(
      `${start} ${parts(10).join(', ')}.\n`,
      `${start}:\n\n${parts(14)
        .map((part) => `- ${part}\n`)
        .join('')}`,
    );
    expect(conflicts.map(({ sides }) => sides.map(({ changed }) => changed.join()))).toEqual([['10', '14']]);
  });
});

describe('changes that are no conflicts', () => {
  it('include own versions, renumbered sections, examples and replaced rows', () => {
    const page = (version, section, size, rows) =>
      [
        '# Orbit handbook',
        `Version: ${version}.0`,
        `Date: ${size} March 2024`,
        `Orbit ${version} boots from a memory card.`,
        `The wiki for Orbit ${version} lists known faults.`,
        `Thanks for choosing Orbit ${version} for your workshop.`,
        `## ${section} Fuses`,
        `Spare fuses are covered further down (${section}).`,
        `~~~\ndraw(circle(${size}), red)\n~~~`,
        table('Model | Price | Slots', ...rows),
      ].join('\n\n');
    const conflicts = compare(
      page(12, '2.7.3', 5, ['lark | $3 | 4', 'wren-2 | $5 | 8']),
      page(13, '2.7.7', 6, ['lark | $3 | 4', 'swift | $9 | 2', 'wren-3-mini | $2 | 16', 'tern | $7 | 1']),
    );
    expect(textsOf(conflicts)).toEqual([]);
  });

  it('include a title line that gives the version in the file name', () => {
    const page = (version, days) =>
      `Harbour Mooring Terms ${version}\n\nBerth Holders Charter v. ${version}\n\nPay the mooring fee within ${days} days.\n`;
    const { conflicts } = workspace({ 'terms-1.4.txt': page('1.4', 20), 'terms-2.1.txt': page('2.1', 30) }).audit('.');
    expect(textsOf(conflicts)).toEqual([['Pay the mooring fee within 20 days.', 'Pay the mooring fee within 30 days.']]);
  });
});

describe('text that lost its layout', () => {
  it('is read line by line where it was a table, and its contents lines are no conflicts', () => {
    const page = (at, fee) =>
      `Fees . . . . . . ${at}\nRules . . . . . . ${at + 4}\n\nPassport 80 21\nVisa ${fee} 10\nPermit 30 5\n`;
    const { conflicts } = workspace({ 'fees-v1.txt': page(3, 45), 'fees-v2.txt': page(5, 50) }).audit('.');
    expect(textsOf(conflicts)).toEqual([['Visa 45 10', 'Visa 50 10']]);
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

describe('a lead-in', () => {
  it('turns an item round that moves under it', () => {
    const rules = (allowed, banned) =>
      `# Rules\n\nGuests may:\n\n${allowed}\n- use the garden\n\nGuests must not:\n\n${banned}\n- light fires\n`;
    const conflicts = compare(
      rules('- bring dogs into the lounge', '- smoke indoors'),
      rules('- borrow bicycles', '- smoke indoors\n- bring dogs into the lounge'),
    );
    expect(conflicts.map(({ kinds, sides }) => [kinds, sides.map(({ context }) => context)])).toEqual([
      [['negation'], ['Guests may:', 'Guests must not:']],
    ]);
  });
});

describe('a new column', () => {
  it('contradicts nothing, also where the others were renamed', () => {
    const older = table('Item | Quota', 'Reports | 50', 'Queues | 20');
    const newer = table('Name | Default | Adjustable', 'Reports | 50 | No', 'Queues | 25 | Yes');
    expect(textsOf(compare(older, newer))).toEqual([['Queues | 20', 'Queues | 25 | Yes']]);
  });
});
