import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toJsonLines, workspace } from '../support/workspace.js';

const purge = (seconds) => `Purge the boiler flue for ${seconds} seconds before lighting the burner.`;
const manual = (model, seconds) => `# Boiler ${model}\n\n## Lighting\n\nOpen the gas cock fully. ${purge(seconds)}\n`;
const documentsOf = (side) => side.sources.map(({ document }) => document);
const name = (number) => String(number).replace(/\d/g, (digit) => 'bcdfghjkmp'[digit]);

describe('a conflict', () => {
  it('is found across documents in a sentence that is nearly all values and rules', () => {
    const rule = (bound) => `The load must ${bound} 90 kg on the upper shelf.`;
    const { conflicts } = workspace({ 'store.md': rule('not exceed'), 'yard.md': rule('be at least') }).audit('.');
    expect(conflicts).toMatchObject([{ kinds: ['bound'] }]);
  });

  it('has one side for each value, with all its sources', () => {
    const { audit, output } = workspace({
      'boiler-310-v3.md': manual(310, 'ninety'),
      'boiler-310-v4.md': manual(310, 'forty'),
      'boiler-420-v4.md': manual(420, 'forty'),
    });
    const { conflicts } = audit('.');
    expect(conflicts).toMatchObject([
      {
        kinds: ['number'],
        relation: 'version',
        orderedBy: 'path',
        sides: [
          {
            text: purge('ninety'),
            changed: ['ninety'],
            superseded: true,
            sources: [
              { document: 'boiler-310-v3.md', line: 5, heading: 'Boiler 310 > Lighting', supersededBy: 'boiler-310-v4.md' },
            ],
          },
          { text: purge('forty'), changed: ['forty'], superseded: false, sourceCount: 2 },
        ],
      },
    ]);
    expect(documentsOf(conflicts[0].sides[1])).toEqual(['boiler-310-v4.md', 'boiler-420-v4.md']);
    expect(output('report')).toContain('v3 < v4');
  });

  it('puts another spelling of a value on its side, in its own words', () => {
    const [conflict, ...others] = workspace({
      'cellar.md': purge('forty'),
      'kitchen.md': purge('forty'),
      'loft.md': purge('40'),
      'yard.md': purge('90'),
    }).audit('.').conflicts;
    expect(conflict.sides.map(({ sources }) => sources.map(({ document, text }) => [document, text]))).toEqual([
      [
        ['cellar.md', undefined],
        ['kitchen.md', undefined],
        ['loft.md', purge('40')],
      ],
      [['yard.md', undefined]],
    ]);
    expect([conflict.relation, conflict.orderedBy, others]).toEqual(['cross-document', null, []]);
  });

  it('leaves a side current while one of its sources is', () => {
    const files = { 'boiler-v1.md': purge(90), 'boiler-v2.md': purge(40), 'faq.md': purge(90) };
    const [{ sides }] = workspace(files).audit('.').conflicts;
    expect(sides.map(({ superseded }) => superseded)).toEqual([false, false]);
    expect(sides[0].sources.map(({ supersededBy }) => supersededBy)).toEqual(['boiler-v2.md', undefined]);
  });

  it('supersedes only the middle version where the newest went back', () => {
    const files = { 'boiler-v1.md': purge(90), 'boiler-v2.md': purge(40), 'boiler-v3.md': purge(90) };
    const [{ sides }] = workspace(files).audit('.').conflicts;
    expect(sides.map((side) => [side.superseded, documentsOf(side)])).toEqual([
      [true, ['boiler-v2.md']],
      [false, ['boiler-v1.md', 'boiler-v3.md']],
    ]);
  });

  it('spans thirty versions, from old to new', () => {
    const versions = Array.from({ length: 30 }, (_, version) => [`boiler-v${version + 1}.md`, purge(200 - version)]);
    const { conflicts, explained } = workspace(Object.fromEntries(versions)).audit('.', '--all');
    expect(conflicts.map(({ sides }) => sides.map(({ text }) => text))).toEqual([versions.map(([, text]) => text)]);
    expect(conflicts[0].sides.filter(({ superseded }) => superseded)).toHaveLength(29);
    expect(explained).toEqual([]);
  });

  it('stays one when twenty more documents each give another value', () => {
    const files = Object.fromEntries(Array.from({ length: 20 }, (_, number) => [`${name(number)}-v1.md`, purge(number + 10)]));
    const { conflicts } = workspace({ ...files, 'c-v2.md': purge(99) }).audit('.');
    expect(conflicts.map(({ sides }) => sides.length)).toEqual([21]);
    expect(conflicts[0].sides.filter(({ superseded }) => superseded).map(documentsOf)).toEqual([['c-v1.md']]);
  });

  it('is found where an FAQ restates the handbook in other words', () => {
    const { conflicts } = workspace({
      'handbook.md': '# Handbook\n\nExpense claims must be submitted within 30 days.\n',
      'faq.md': '# FAQ\n\nSubmit your expense claims within 45 days.\n',
    }).audit('.');
    expect(conflicts.map(({ sides }) => sides.map(({ changed }) => changed.join()).sort())).toEqual([['30', '45']]);
  });

  it('is found between records that name no source', () => {
    const records = [{ text: purge(40) }, { text: purge(90) }];
    expect(workspace({ 'chunks.jsonl': toJsonLines(records) }).audit('chunks.jsonl').conflicts).toHaveLength(1);
  });

  it('comes first where it is surest, and last where only a telephone number changed', () => {
    const { conflicts } = workspace({
      'boiler-v1.md': purge(90),
      'boiler-v2.md': purge(40),
      'office-v1.md': 'Call the office on 0113 496 0123 to book a visit.',
      'office-v2.md': 'Call the office on 0113 496 0877 to book a visit.',
      'gate.md': 'Visitors may park beside the loading ramp.',
      'lobby.md': 'Visitors may not park beside the loading ramp.',
    }).audit('.');
    expect(conflicts.map(({ sides }) => sides[0].changed.join())).toEqual(['90', 'may', '0113 496 0123']);
    expect(conflicts[0].confidence).toBeGreaterThan(conflicts[1].confidence);
  });

  it('shows the wordings of its surest pair, though another is commoner', () => {
    const reworded = 'Purge the flue of the boiler for 90 seconds before lighting its burner.';
    const { conflicts } = workspace({
      'boiler-v1.md': purge(90),
      'boiler-v2.md': purge(40),
      'cellar.md': reworded,
      'porter.md': reworded,
    }).audit('.');
    expect(conflicts.map(({ sides }) => sides.map(({ text, sourceCount }) => [text, sourceCount]).sort())).toEqual([
      [
        [purge(40), 1],
        [purge(90), 3],
      ],
    ]);
  });

  it('marks an address whole, and lists it last, though it has no word for a street', () => {
    const page = (address, limit) => `Write to us at ${address}.\n\nWe pay the greater of (1) ${limit} or (2) your fees.`;
    const { conflicts } = workspace({
      'terms-v1.md': page('810 Embarcadero, Suite 40, Oakland, CA 94606', '£500'),
      'terms-v2.md': page('1275 Camino Alto, Vallejo, CA 94589', '£900'),
    }).audit('.');
    expect(conflicts.map(({ sides }) => sides.flatMap(({ changed }) => changed))).toEqual([
      ['£500', '£900'],
      ['810 Embarcadero, Suite 40, Oakland, CA 94606', '1275 Camino Alto, Vallejo, CA 94589'],
    ]);
  });
});

describe('parallel statements', () => {
  it('are those that disagree within one document', () => {
    const { conflicts, explained } = workspace({ 'boiler.md': `${purge(40)}\n\n${purge(90)}\n` }).audit('.', '--all');
    expect(conflicts).toEqual([]);
    expect(explained.map(({ reason, sides }) => [reason, sides.length])).toEqual([['parallel', 2]]);
  });

  it('stay so where two documents each hold both', () => {
    const rules = (title) =>
      `# ${title}\n\n## Old wing\n\nGuests should not prop the fire doors open.\n\n## New wing\n\nGuests must not prop the fire doors open.\n`;
    const { conflicts, possible, explained } = workspace({ 'desk.md': rules('Desk'), 'porter.md': rules('Porter') }).audit(
      '.',
      '--all',
    );
    expect([conflicts, possible, explained.map(({ reason }) => reason)]).toEqual([[], [], ['parallel']]);
  });

  it('are one group for 2,000 fillings of a template', () => {
    const records = Array.from({ length: 2000 }, (_, number) => ({
      text: `Order ${number + 100}: ${purge((number % 500) + 2)}`,
      source: `plant${name(number)}.md`,
    }));
    const { conflicts, explained } = workspace({ 'chunks.jsonl': toJsonLines(records) }).audit('chunks.jsonl', '--all');
    expect(conflicts).toEqual([]);
    expect(explained).toHaveLength(1);
  });

  it('are one group where the fillings differ in names as well', () => {
    const records = Array.from({ length: 400 }, (_, number) => ({
      text: `The Lark${name(number)}o heater from our spring catalogue weighs ${number + 2} kg when crated for shipping.`,
      source: `item${name(number + 7)}.md`,
    }));
    const { conflicts, explained } = workspace({ 'chunks.jsonl': toJsonLines(records) }).audit('chunks.jsonl', '--all');
    expect([conflicts, explained.map(({ reason }) => reason)]).toEqual([[], ['parallel']]);
  });
});

describe('across documents', () => {
  it('a default takes its subject from its page, and a statement that names its own is a conflict', () => {
    const page = (title, size, days) =>
      `# ${title}\n\n## Notes\n\nThe default size is ${size} bytes.\n\n## Refunds\n\nRefunds are issued within ${days} days.\n`;
    const { conflicts } = workspace({ 'a.md': page('Buffers', 16, 14), 'b.md': page('Tokens', 8, 30) }).audit('.');
    expect(conflicts.map(({ sides }) => sides[0].text)).toEqual(['Refunds are issued within 14 days.']);
  });

  it('five documents of which one changed are one conflict', () => {
    const files = Object.fromEntries([40, 40, 40, 90, 40].map((seconds, number) => [`plant${name(number)}.md`, purge(seconds)]));
    const { conflicts } = workspace(files).audit('.');
    expect(conflicts.map(({ sides }) => sides.map(({ sourceCount }) => sourceCount))).toEqual([[4, 1]]);
  });
});

describe('innocent differences', () => {
  it('include the entries of two releases in a changelog, but not two wordings of one entry', () => {
    const log = (release, limit) => `# Changelog\n\n## Tern ${release}\n\nThe resolver now stops after ${limit} referrals.\n`;
    const conflictsOf = (older, newer) => workspace({ 'v1/log.md': older, 'v2/log.md': newer }).audit('.').conflicts;
    expect(conflictsOf(log('1.8.4', 150), log('2.0.1', 50))).toEqual([]);
    expect(conflictsOf(log('1.8.4', 150), log('1.8.4', 50))).toHaveLength(1);
  });

  it('include the yearly volumes of a changelog', () => {
    const log = (year, limit) => `# Changelog ${year}\n\nThe resolver now stops after ${limit} referrals.\n`;
    expect(workspace({ '2021-news.md': log(2021, 150), '2022-news.md': log(2022, 50) }).audit('.').conflicts).toEqual([]);
  });

  it('are listed with --all, and are no conflicts', () => {
    const pairs = [
      ['Ticket 410 awaits review by the night desk.', 'Ticket 411 awaits review by the night desk.'],
      ['Last updated on 3 March 2024 by the web team.', 'Last updated on 9 June 2025 by the web team.'],
      ['Drain the sump of pump-2 when frost is forecast.', 'Drain the sump of pump-3 when frost is forecast.'],
      ['Copy the ledger from the vault to the mirror.', 'Copy the ledger from the mirror to the vault.'],
    ];
    const files = Object.fromEntries(
      [0, 1].map((side) => [`${['east', 'west'][side]}.md`, pairs.map((pair) => pair[side]).join('\n\n')]),
    );
    const { conflicts, explained, reworded, variants } = workspace(files).audit('.', '--all');
    expect([conflicts, variants]).toEqual([[], []]);
    expect([...explained, ...reworded].map(({ sides }) => sides.map(({ text }) => text).sort()).sort()).toEqual(
      pairs.map((pair) => pair.toSorted()).sort(),
    );
  });

  it('are not seen in unrelated Chinese or Arabic paragraphs', () => {
    const { conflicts, explained, reworded, variants } = workspace({
      'a.md': '图书馆周末开放，读者可以在大厅归还书籍。\n\nتفتح المكتبة أبوابها صباح السبت لاستقبال الطلاب والباحثين.',
      'b.md': '山区今晨出现浓雾，高速公路入口暂时封闭。\n\nوصلت السفينة إلى الميناء محملة بالقمح والزيت والأخشاب.',
    }).audit('.', '--all');
    expect([...conflicts, ...explained, ...reworded, ...variants]).toEqual([]);
  });
});

describe('the order and the names of files', () => {
  const records = [
    { source: 'boiler-v1.md', text: `${purge(90)} Wipe the sight glass with a dry cloth.` },
    { source: 'boiler-v2.md', text: `${purge(40)} Wipe the sight glass with a damp cloth.` },
    { source: 'faq.md', text: `${purge('forty')} Visitors may park beside the loading ramp.` },
    { source: 'gate.md', text: 'Visitors may not park beside the loading ramp.' },
    { source: 'yard.md', text: 'Visitors may park beside the loading ramp at night.' },
  ].map((record, id) => ({ id: `r${id}`, ...record }));
  const findingsOf = (shuffled) => {
    const { conflicts, explained, reworded, variants } = workspace({ 'c.jsonl': toJsonLines(shuffled) }).audit(
      'c.jsonl',
      '--all',
    );
    return JSON.stringify([conflicts, explained, reworded, variants], (key, value) => (key === 'line' ? undefined : value));
  };

  it('change no finding', () => {
    const expected = findingsOf(records);
    expect(JSON.parse(expected)[0]).toHaveLength(2);
    const shuffles = fc.shuffledSubarray(records, { minLength: records.length });
    fc.assert(
      fc.property(shuffles, (shuffled) => findingsOf(shuffled) === expected),
      { seed: 7, numRuns: 3 },
    );
  });

  it('change no id', () => {
    const idsOf = (files) =>
      workspace(files)
        .audit('.')
        .conflicts.map(({ id }) => id);
    const ids = idsOf({ 'a.md': purge(40), 'b.md': purge(90) });
    expect(ids).toHaveLength(1);
    expect(idsOf({ 'z/y.md': `Read this first.\n\n${purge(40)}`, 'x.md': purge(90) })).toEqual(ids);
  });
});

it('a corpus that is compared in several threads gives the bytes that one thread gives', () => {
  const sentence = (page, line, edition) =>
    `The ${name(page)}ona ${name(line)}ule valve stays open for ${line + 2 + (line === page % 60 ? edition : 0)} minutes.`;
  const records = [1, 2].flatMap((edition) =>
    Array.from({ length: 200 }, (_, page) => ({
      source: `v${edition}/${name(page)}.md`,
      text: Array.from({ length: 60 }, (_, line) => sentence(page, line, edition)).join(' '),
    })),
  );
  const [one, three] = ['1', '3'].map((threads) => {
    const { conflicts, possible, explained } = workspace({ 'c.jsonl': toJsonLines(records) }).audit(
      'c.jsonl',
      '--all',
      '--threads',
      threads,
    );
    return JSON.stringify([conflicts, possible, explained]);
  });
  expect(JSON.parse(one)[0].filter(({ relation }) => relation === 'version').length).toBeGreaterThan(190);
  expect(three === one).toBe(true);
});
