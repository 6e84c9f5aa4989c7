import { expect, test } from 'vitest';
import { widthOf } from '../../support/pdf.js';
import { read, texts } from './reading.js';

const STARTS = [72, 220, 420];
const HEADER = [['Property'], ['Condition'], ['Value']];
const ROWS = [
  [['Supply voltage'], ['Measured at the terminal block with', 'all the elements switched on and the', 'lid closed'], ['230 V']],
  [['Highest continuous working', 'temperature'], ['Chamber'], ['1280 °C']],
  [['Weight'], [], ['85 kg']],
  [['Fuse'], ['Slow blow'], ['16 A']],
];
const joined = (row) => row.map((cell) => cell.join(' ')).join(' | ');

/** Cell by cell. `align` is 0 for the top of the row and 1 for its bottom. */
function table(rows, { y = 150, padding = 8, align = 0, bold = true } = {}) {
  return rows.flatMap((row) => {
    const height = Math.max(...row.map((cell) => cell.length));
    const top = y;
    y += 13 * height + padding;
    const font = bold && row === HEADER ? 'bold' : 'plain';
    return row.flatMap((cell, column) =>
      cell.map((text, line) => ({ text, font, x: STARTS[column], y: top + 13 * (line + align * (height - cell.length)) })),
    );
  });
}

const ALL = [HEADER, ...ROWS];
test.each([
  ['aligned at the top', table(ALL)],
  ['centred', table(ALL, { align: 0.5 })],
  ['aligned at the bottom', table(ALL, { align: 1 })],
  ['with no padding', table(ALL, { padding: 0 })],
  ['with wide padding', table(ALL, { padding: 28 })],
  ['under a plain header', table(ALL, { bold: false })],
  ['drawn line by line', table(ALL).sort((a, b) => a.y - b.y)],
  ['drawn column by column', table(ALL).sort((a, b) => a.x - b.x)],
  ['aligned right', table(ALL).map((cell) => (cell.x === 420 ? { ...cell, x: 480 - widthOf(cell.text, 11, cell.font) } : cell))],
])('cells %s make whole rows that know their columns', async (_, cells) => {
  const after = { text: 'These hold at sea level.', y: Math.max(...cells.map((cell) => cell.y)) + 24 };
  const { blocks } = await read([[{ text: 'The ratings are:', y: 130 }, ...cells, after]]);
  expect(blocks.map(({ kind, text, columns }) => [kind, text, columns])).toEqual([
    ['paragraph', 'The ratings are:', undefined],
    ['row', joined(HEADER), undefined],
    ...ROWS.map((row) => ['row', joined(row), HEADER.flat()]),
    ['paragraph', after.text, undefined],
  ]);
});

test.each([
  ['with its header repeated', [HEADER]],
  ['with no header', []],
])('a table goes on overleaf %s', async (_, header) => {
  const { blocks, removed } = await read([
    table([HEADER, ...ROWS.slice(0, 3)], { y: 70 }),
    table([...header, ROWS[3]], { y: 70 }),
  ]);
  expect(blocks.map((block) => block.text)).toEqual(ALL.map(joined));
  expect(blocks.at(-1)).toMatchObject({ page: 2, columns: HEADER.flat(), group: blocks[0].group });
  expect(removed).toEqual([]);
});

test('a row that a page break cuts is one row', async () => {
  const [name, condition, value] = ROWS[0];
  const pages = [
    table([HEADER, [name, condition.slice(0, 2), value]], { y: 700 }),
    table([HEADER, [[], condition.slice(2), []], ROWS[3]]),
  ];
  expect(await texts(pages)).toEqual([HEADER, ROWS[0], ROWS[3]].map(joined));
});

test('a captioned table at the top of a page does not cut the sentence around it', async () => {
  const pages = [
    [{ text: 'Before the first firing, compare the supply in your workshop with the', y: 760 }],
    [
      { text: 'Table 1: Ratings', y: 90 },
      ...table([HEADER, ROWS[3]], { y: 115 }),
      { text: 'figures on the rating plate.', y: 190 },
    ],
  ];
  const [sentence, ...rest] = (await read(pages)).blocks;
  expect(sentence.text).toBe(
    'Before the first firing, compare the supply in your workshop with the figures on the rating plate.',
  );
  expect(sentence.breaks).toEqual([{ offset: sentence.text.indexOf('figures'), page: 2 }]);
  expect(rest.map((block) => block.text)).toEqual(['Table 1: Ratings', joined(HEADER), joined(ROWS[3])]);
});

test('a label that spans rows names each of them', async () => {
  const rows = [HEADER, [['Current'], ['Heating'], ['14 A']], [[], ['Idle'], ['1 A']]];
  expect((await texts([table(rows)])).slice(1)).toEqual(['Current | Heating | 14 A', 'Current | Idle | 1 A']);
});

test('a first row that holds a value is no header', async () => {
  const { blocks } = await read([
    table([
      [['Weight'], ['85 kg']],
      [['Fuse'], ['16 A']],
    ]),
  ]);
  expect(blocks.map(({ text, columns }) => [text, columns])).toEqual([
    ['Weight | 85 kg', undefined],
    ['Fuse | 16 A', undefined],
  ]);
});

test('a single row under a header keeps its columns', async () => {
  expect((await read([table([HEADER, ROWS[3]])])).blocks[1]).toMatchObject({ text: joined(ROWS[3]), columns: HEADER.flat() });
});
