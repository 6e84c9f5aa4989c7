import { expect, test } from 'vitest';
import { readAsciidoc } from '../../../src/read/markup/asciidoc.js';
import { codeSpans, lineOf, outline } from '../outline.js';

const read = (text) => readAsciidoc(Buffer.from(text));

test.each([
  [
    'inline markup',
    '*Boil* https://a.test[it] for 10^2^ s.footnote:[Roughly.] See <<care,_Care_>>, max_heat_level.',
    ['p Boil it for 10² s. See Care, max_heat_level.', 'p Roughly.'],
  ],
  ['attributes', ':power: 2 kW\n\nIt uses [.line-through]#3# {power}.', ['p It uses 2 kW.']],
  [
    'lists',
    '. Open\nit.\n.. Slowly\n. Fill\n\nThen:\n\nLid:: Steel',
    ['i1 1. Open it.', 'i2 a. Slowly', 'i1 2. Fill', 'p Then:', 'i1 Lid', 'i2 Steel'],
  ],
  [
    'blocks',
    '[source,sh]\n----\nboil *a*\n----\n\n.Heat\n[NOTE]\n====\nIt hums.\n====\n\nTIP: Wait.',
    ['c boil *a*', 'p Heat', 'p It hums.', 'p Wait.'],
  ],
  ['comments and macros', '// 5 kW\n////\n6 kW\n////\nimage::a.png[]\ninclude::b.adoc[]\nDry it.', ['p Dry it.']],
  ['an unclosed block', '////\n\nDry it.', ['p Dry it.']],
])('%s', (_name, text, expected) => {
  expect(outline(read(text))).toEqual(expected);
});

test.each([
  '|===\n|Family |Cord\n\n.2+|Steel |1 m\n|2 m\n|===',
  '[cols="1,2",options="header"]\n|===\n|Family\n|Cord\n|Steel\na|1 m\n\n|Steel |2 m\n|===',
  ',===\nFamily,Cord\n\nSteel,1 m\nSteel,2 m\n,===',
])('the table %j', (table) => {
  const result = read(table);
  expect(outline(result)).toEqual(['r Family | Cord', 'r Steel | 1 m', 'r Steel | 2 m']);
  expect(result.blocks[2].columns).toEqual(['Family', 'Cord']);
});

test('the header, lines and code', () => {
  const result = read('= Kettle\nDocs team\nv1.10, 2025-03-01\n\n== Use\n\nRun `boil -R` for\n// not 60\nninety seconds.');
  expect(result).toMatchObject({ title: 'Kettle', metadata: { version: '1.10', date: '2025-03-01' } });
  expect(outline(result)).toEqual(['h1 Kettle', 'h2 Use', 'p Run boil -R for ninety seconds.']);
  expect(lineOf(result, 'ninety')).toBe(9);
  expect(codeSpans(result)).toEqual(['boil -R']);
});
