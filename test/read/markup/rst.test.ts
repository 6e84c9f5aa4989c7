import { expect, test } from 'vitest';
import { readRst } from '../../../src/read/markup/rst.js';
import { codeSpans, lineOf, outline } from '../outline.js';

const read = (text) => readRst(Buffer.from(text));

test.each([
  [
    'titles',
    '====\nBook\n====\n\n.. _care:\n\nCare\n----\n\nSee :ref:`care`.\n\n----\n\nUse\n---',
    ['h1 Book', 'h2 Care', 'p See Care.', 'h2 Use'],
  ],
  [
    'inline markup',
    '**Boil** `it <http://a.test>`_ for 10\\ :sup:`2` s [#a]_, 2 * 3 * 4.\n\n.. [#a] Roughly.',
    ['p Boil it for 10² s, 2 * 3 * 4.', 'p Roughly.'],
  ],
  ['substitutions', 'It uses |power|.\n\n.. |power| replace:: 2 kW', ['p It uses 2 kW.']],
  [
    'lists',
    '#. Open\n   it.\n\n   - Slowly\n#. Fill\n\nLid\n\tSteel.',
    ['i1 1. Open it.', 'i2 Slowly', 'i1 2. Fill', 'i1 Lid', 'i2 Steel.'],
  ],
  ['listings', 'Run::\n\n  boil *a*\n\n.. code-block:: sh\n   :linenos:\n\n   stop', ['p Run:', 'c boil *a*', 'c stop']],
  [
    'directives',
    '.. warning:: It gets\n   hot.\n\n.. It was 5 kW.\n\n.. figure:: a.png\n   :width: 40\n\n   The lid.\n\n.. toctree::\n\n   care',
    ['p It gets hot.', 'p The lid.'],
  ],
  [
    'a signature',
    '.. function:: boil(t=90)\n\n   Heats it.\n\n   .. versionadded:: 2.1',
    ['i1 boil(t=90)', 'i2 Heats it.', 'p New in version 2.1.'],
  ],
  ['a line block', '| 2 kW\n| 75 cm', ['p 2 kW', 'p 75 cm']],
])('%s', (_name, text, expected) => {
  expect(outline(read(text))).toEqual(expected);
});

test.each([
  '=====  =====\nModel  Power\n=====  =====\nK1     2 kW\n       max\n=====  =====',
  '+-------+-------+\n| Model | Power |\n+=======+=======+\n| K1    | 2 kW  |\n|       | max   |\n+-------+-------+',
  '.. list-table::\n   :header-rows: 1\n\n   * - Model\n     - Power\n   * - K1\n     - 2 kW\n       max',
  '.. csv-table::\n   :header: "Model", "Power"\n\n   K1, "2 kW max"',
])('the table %j', (table) => {
  const result = read(`${table}\n\nDone.`);
  expect(outline(result)).toEqual(['r Model | Power', 'r K1 | 2 kW max', 'p Done.']);
  expect(result.blocks[1].columns).toEqual(['Model', 'Power']);
});

test('metadata, lines and code', () => {
  const result = read(':Version: 1.10\n\n.. note::\n\n   Run ``boil\n   -R`` for\n   ninety seconds.');
  expect(result.metadata).toEqual({ version: '1.10' });
  expect(['Run', 'for', 'ninety'].map((words) => lineOf(result, words))).toEqual([5, 6, 7]);
  expect(codeSpans(result)).toEqual(['boil -R']);
});
