import { describe, expect, test } from 'vitest';
import { widthOf, wrap } from '../../support/pdf.js';
import { edits, read, rule, stack, texts, withRaised } from './reading.js';

const CLAUSE =
  'The hirer keeps the kiln on a stone floor, well away from curtains and from anything else that could catch fire, and lets it cool for 40 minutes before the lid is opened by anyone who has been trained to do so, and then writes the time in the book that hangs beside the door of the workshop, where the owner can find it at any hour of the day or of the night, and keeps that book for 3 years after the hire has ended.';

describe('line numbers', () => {
  const lines = stack(wrap(CLAUSE, 330));
  test.each([
    ['on every line', 40, 1],
    ['on every second line', 40, 2],
    ['in the right margin', 540, 1],
  ])('%s are removed', async (_, x, step) => {
    const numbers = lines.map(({ y }, index) => ({ text: `${index + 1}`, x, y })).filter(({ text }) => text % step === 0);
    const { blocks, removed } = await read([[...lines, ...numbers]]);
    expect(blocks.map(({ text }) => text)).toEqual([CLAUSE]);
    expect(removed).toMatchObject([{ kind: 'line-number', count: numbers.length }]);
  });

  test('they are known in German, where each line may start with a noun', async () => {
    const german = [
      'Der Mieter zahlt die Miete am dritten Werktag eines Monats auf das',
      'Konto des Vermieters und trägt bei Verzug für jede volle Woche eine',
      'Gebühr von 25 Euro.',
    ];
    const numbers = stack(['1', '2', '3'], { x: 40 });
    expect(await texts([[...stack(german), ...numbers]])).toEqual([german.join(' ')]);
  });

  test('the first column of a table stays', async () => {
    const rows = [
      'Open the lid and the vent, and sweep the floor of the chamber.',
      'Load the lowest shelf first.',
      'Close the lid.',
    ];
    const page = stack(rows, { x: 100 }).flatMap((row, index) => [{ text: `${index + 1}`, y: row.y }, row]);
    expect(await texts([page])).toEqual(rows.map((row, index) => `${index + 1} ${row}`));
  });
});

describe('a list in two columns', () => {
  const ITEMS = ['Kiln shelves', 'Props', 'Witness cones', 'Gloves', 'Dark goggles', 'Tongs'];
  const columnsOf = (items) => [stack(items.slice(0, 3), { y: 145 }), stack(items.slice(3), { x: 310, y: 145 })];
  const byColumn = (items) => columnsOf(items).flat();
  const byLine = (items) => byColumn(items).sort((a, b) => a.y - b.y);

  test.each([
    ['bullets, drawn by column', byColumn(ITEMS.map((item) => `• ${item}`))],
    ['bullets, drawn by line', byLine(ITEMS.map((item) => `• ${item}`))],
    ['numbers, drawn by line', byLine(ITEMS.map((item, index) => `${index + 1}. ${item}`))],
    ['no marks, drawn by column', byColumn(ITEMS)],
  ])('with %s is read item by item', async (_, list) => {
    const page = [...stack(['The hire includes:']), ...list, { text: 'Nothing else does.', y: 205 }];
    expect(await texts([page])).toEqual(['The hire includes:', ...ITEMS, 'Nothing else does.']);
  });

  test('labels and their values stay rows, though drawn by column', async () => {
    const page = byColumn(['Fuse', 'Cable', 'Plug', '16 A', '3 m', '230 V']);
    expect(await texts([page])).toEqual(['Fuse | 16 A', 'Cable | 3 m', 'Plug | 230 V']);
  });
});

describe('ruling lines', () => {
  test('a border parts cells that are a mere space apart', async () => {
    const x = 72 + widthOf('1200 ');
    const page = [stack(['1200 300', '1500 450', '1800 600'])];
    expect(await texts(page, edits(rule(x - 1.5, 108, x - 1.5, 152)))).toEqual(['1200 | 300', '1500 | 450', '1800 | 600']);
  });

  test('lines between the rows tell which lines make one cell', async () => {
    const cells = [
      ['Part', 'Supplier'],
      ['Shelf', 'Northern'],
      ['', 'Kilns'],
      ['Fuse', 'Sparks and Daughters Electrical'],
      ['Cone', 'Clayworks'],
    ];
    const page = cells.flatMap((row, index) => row.map((text, column) => ({ text, x: 72 + 100 * column, y: 120 + 16 * index })));
    const rules = [108, 124, 156, 172, 188].map((y) => rule(68, y, 420, y));
    const rows = ['Part | Supplier', 'Shelf | Northern Kilns', 'Fuse | Sparks and Daughters Electrical', 'Cone | Clayworks'];
    // A row that is drawn line by line ends with the last cell of its first line.
    const wide = page.concat(stack(['Stock', 'Yes', '', 'No', 'Yes'], { x: 370, leading: 16 })).sort((a, b) => a.y - b.y);
    const stock = ['Stock', 'Yes', 'No', 'Yes'];
    expect(await texts([wide], edits(...rules))).toEqual(rows.map((row, index) => `${row} | ${stock[index]}`));
  });
});

test.each([
  ['1', '2', 'Turn it 1½ times.'],
  ['5', '16', 'Turn it 1 5/16 times.'],
])('a raised %s over a lowered %s is a fraction', async (above, below, text) => {
  const runs = withRaised(['Turn it 1', above, '/', below, ' times.']);
  runs[3].y = 122;
  expect(await texts([runs])).toEqual([text]);
});
