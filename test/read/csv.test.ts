import { describe, expect, test } from 'vitest';
import { readCsv } from '../../src/read/csv.js';
import { findChunkTable } from '../../src/read/exports/table.js';
import { fromJsonLines, workspace } from '../support/workspace.js';

const COOL = 'The kiln must cool for 40 minutes before the door is opened.';
const blocksOf = (text) => readCsv(Buffer.from(text)).blocks;

describe('a table', () => {
  const ROWS = [
    ['Plan', 'Seats', 'Monthly price'],
    ['Studio', '5', '€2,99'],
    ['Agency, large', '20', '€7,99'],
  ];
  const saved = (separator, quoted = separator === ',') =>
    ROWS.map((row) => row.map((cell) => (quoted ? `"${cell}"` : cell)).join(separator)).join('\n');

  test.each([
    ['commas', saved(',')],
    ['semicolons', saved(';')],
    ['tabs', saved('\t')],
    ['bars', saved('|')],
    ["Excel's line for the separator", `sep=;\n${saved(';')}`],
    ['a title, empty rows and Windows line ends', `\ufeffPrices, net;;\n;;\n${saved(';')}\n;;\n\n`.replaceAll('\n', '\r\n')],
  ])('with %s has its rows and columns', (_, text) => {
    expect(findChunkTable(text)).toBeUndefined();
    expect(blocksOf(text).slice(-2)).toMatchObject([
      { kind: 'row', text: 'Studio | 5 | €2,99', columns: ROWS[0] },
      { kind: 'row', text: 'Agency, large | 20 | €7,99', columns: ROWS[0] },
    ]);
  });

  test('counts the lines inside a cell, keeps a single column whole, and refuses an open quotation mark', () => {
    expect(blocksOf('Part,Note\nseal,"two\nlines"\nplug,one').map(({ line }) => line)).toEqual([1, 2, 4]);
    expect(blocksOf('Rule\nPay 1,500 first.\nWait a day.')[1].text).toBe('Pay 1,500 first.');
    expect(() => blocksOf('Part,Note\nseal,"two\nplug,one\nnut,three')).toThrow(/line 2: a quotation mark/);
  });
});

test.each([
  [true, `text\n${COOL}`],
  [true, `id,content,tenant\n1,${COOL},acme`],
  [true, `text,label\n${COOL},care`],
  [true, `document,cmetadata\n${COOL},{}`],
  [true, `source,text,price\na.md,${COOL},$4`],
  [false, 'Product,Content,Price\nJuice,500 ml,$2'],
  [false, `Plan,Price,Text\nStudio,$4,${COOL}`],
  [false, 'Document,Owner,Kept for\nThe yearly accounts of the firm,Finance,7 years'],
  [false, `id,question,answer,source\n1,How long?,${COOL},a.md`],
])('holds chunks: %s, in %j', (expected, text) => {
  expect(findChunkTable(text) !== undefined).toBe(expected);
});

test('an export whose text column is not known is not taken for a table', () => {
  for (const text of [`id,body,embedding\n1,${COOL},[0.5]`, `id,source,body\n1,a.md,${COOL}`]) {
    expect(() => findChunkTable(text)).toThrow(/keys found: id, .*--text-field/);
    expect(findChunkTable(text, 'body')).toBeDefined();
  }
});

test('an answer is compared as prose under its question, and tables collapse as documents', () => {
  const work = workspace({
    'faq.csv': `ID,Question,Answer,Topic\n7,When can I unload?,"<p>${COOL.replace('40', '<b>55</b>')} Wear gloves.</p>",Kiln\n`,
    'kiln.md': COOL,
    'prices-v1.csv': 'Plan,Seats,Monthly price\nStudio,5,$299\nAgency,20,$799\n',
    'prices-v2.csv': 'Plan;Seats;Monthly price\nStudio;5;$349\nAgency;20;$799\n',
  });
  const { conflicts } = work.audit('.');
  expect(
    conflicts
      .map(({ sides }) =>
        sides
          .flatMap(({ changed }) => changed)
          .sort()
          .join(' '),
      )
      .sort(),
  ).toEqual([expect.stringMatching(/299.*349/), expect.stringMatching(/40.*55/)]);
  const places = conflicts.flatMap(({ sides }) => sides.flatMap(({ sources }) => sources));
  expect(places).toContainEqual(expect.objectContaining({ document: 'faq.csv', line: 2, heading: 'When can I unload?' }));
  work.output('collapse', '--output', 'out.jsonl');
  expect(fromJsonLines(work.read('out.jsonl')).map(({ text }) => text)).toContain('Topic: Kiln');
});
