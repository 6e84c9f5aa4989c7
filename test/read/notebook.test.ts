import { expect, test } from 'vitest';
import { readNotebook } from '../../src/read/notebook.js';
import { expectToldApartByTraces, failure, outline } from './outline.js';

const read = (...cells) => readNotebook(Buffer.from(JSON.stringify({ cells, nbformat: 4 })));
const markdown = (source) => ({ cell_type: 'markdown', source });
const code = (source, ...outputs) => ({ cell_type: 'code', source, outputs });

test('text, code and what the code printed', () => {
  const table = '<table><tr><th>Kiln<th>Power<tr><td>Ember<td>2400</table>';
  const notebook = read(
    { cell_type: 'raw', source: '---\naudience: staff\n---' },
    markdown(['# Load\n', 'Fill it to **80%** at\n', 'most.']),
    code(['limit = 0.8\n', 'print(limit)'], { text: ['\x1b[31m0.8\x1b[0m\n'] }),
    code('kilns', { data: { 'text/html': table, 'text/plain': 'Ember 2400' } }, { ename: 'KeyError', evalue: 'vent' }),
  );
  expect(outline(notebook)).toEqual([
    'h1 Load',
    'p Fill it to 80% at most.',
    'c limit = 0.8\nprint(limit)',
    'c 0.8',
    'c kilns',
    'r Kiln | Power',
    'r Ember | 2400',
    'c KeyError: vent',
  ]);
  expect(notebook.metadata).toEqual({ audience: 'staff' });
});

test('a plot and a pasted picture leave traces', () => {
  expectToldApartByTraces((name) => read(code('plot()', { data: { 'image/png': name, 'text/plain': '<Figure>' } })));
  expectToldApartByTraces((name) =>
    read({ ...markdown('Press ![](attachment:a.png).'), attachments: { 'a.png': { 'image/png': name } } }),
  );
});

test.each(['{"cells": [', '{"name": "kiln"}'])('%s is refused', (source) => {
  expect(() => readNotebook(Buffer.from(source))).toThrow(failure('corrupt'));
});
