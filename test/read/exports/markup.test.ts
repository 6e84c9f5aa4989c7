import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOutDocument } from '../../../src/chunk/lay-out-document.js';
import { layOutRecords } from '../../../src/chunk/lay-out-records.js';
import { DEFAULT_SETTINGS } from '../../../src/model/settings.js';
import { readHtml } from '../../../src/read/markup/html.js';
import { readMarkdown } from '../../../src/read/markup/markdown.js';
import { toJsonLines, workspace } from '../../support/workspace.js';

const HTML = `<h2>Kiln care</h2>
<p class="lead">Let the kiln cool for <b>40</b>&nbsp;minutes. Then run <code>vent -R</code> and <a href="/help/door">open the door</a>.</p>
<p>Guests must not:</p>
<ol><li>touch the shelves</li><li>stack more than 3 trays</li></ol>
<table><tr><th>Glaze</th><th>Heat</th></tr><tr><td>Tenmoku</td><td>1280 °C</td></tr><tr><td>Celadon</td><td>1240 °C</td></tr></table>
<p>A firing costs $49 &amp; takes a day.</p>`;
const MARKDOWN = `## Kiln care

Let the kiln cool for **40** minutes. Then run \`vent -R\` and [open the door](/help/door).

Guests must not:

1. touch the shelves
2. stack more than 3 trays

| Glaze | Heat |
|---|---|
| Tenmoku | 1280 °C |
| Celadon | 1240 °C |

A firing costs $49 and takes a day.`;

const asRecords = (texts, more = {}) =>
  texts.map((text, index) => ({ number: index + 1, text, document: 'kiln.txt', index, metadata: {}, ...more }));
const statementsOf = ({ text, statements }) =>
  statements.map(({ start, end, kind, heading, lead, columns, markup }) => {
    return { text: text.slice(start, end), kind, heading, lead, columns, markup };
  });
const textsOf = ({ text, chunks }) => chunks.map(({ start, end }) => text.slice(start, end));
const sentencesOf = (layout) => statementsOf(layout).map(({ text }) => text);

describe.each([
  ['HTML', HTML, readHtml],
  ['Markdown', MARKDOWN, readMarkdown],
])('%s in records', (_, source, read) => {
  const expected = statementsOf(layOutDocument(read(Buffer.from(source)).blocks, DEFAULT_SETTINGS));

  test('has the statements of the same file, wherever windows cut it', () => {
    const check = (size, overlap) => {
      const records = [];
      for (let start = 0; start === 0 || start + overlap < source.length; start += size - overlap) {
        records.push({ ...asRecords([source.slice(start, start + size)])[0], number: records.length + 1, start });
      }
      const layout = layOutRecords(records);
      expect(statementsOf(layout)).toEqual(expected);
      // The record that is named for a value, and would be marked stale for it, has that value.
      const { chunk } = layout.statements.find(({ start, end }) => layout.text.slice(start, end).includes('1240'));
      if (overlap >= 50) expect(layout.chunks[chunk].record.text).toContain('1240');
    };
    fc.assert(fc.property(fc.integer({ min: 80, max: 600 }), fc.integer({ min: 20, max: 70 }), check), { seed: 3, numRuns: 60 });
  });

  test('gives each record its own text, code and line', () => {
    const lines = source.split(source === HTML ? /(?<=\n)/ : /(?<=\n\n)/);
    let line = 1;
    const records = asRecords(lines).map((record) => {
      line += record.text.split('\n').length - 1;
      return { ...record, line: line - record.text.split('\n').length + 1 };
    });
    const layout = layOutRecords(records);
    const text = textsOf(layout)[1];
    expect(text.replace('\u00a0', ' ')).toBe('Let the kiln cool for 40 minutes. Then run vent -R and open the door.');
    expect(layout.chunks[1].code.map((span) => text.slice(...span))).toEqual(['vent -R']);
    expect(layout.statements.at(-1).line).toBe(source.split('\n').length);
  });
});

test('records that read the same have equal traces only where their markup is mere style', () => {
  const tracesOf = (text) => layOutRecords(asRecords([text])).chunks[0].traces;
  expect(tracesOf('<p>Book a <b>slot</b> first.</p>')).toBeUndefined();
  expect(tracesOf('Book a **slot** first.')).toBeUndefined();
  for (const pair of [
    ['Book [a slot](/staff) first.', 'Book [a slot](/guests) first.'],
    ['<p>Book a slot.<!-- 40 --></p>', '<p>Book a slot.<!-- 55 --></p>'],
    ['<p data-for="staff">Book a slot.</p>', '<p data-for="guests">Book a slot.</p>'],
  ]) {
    expect(tracesOf(pair[0])).not.toEqual(tracesOf(pair[1]));
  }
});

test('Markdown may open with a line of HTML, and a listing in HTML is no Markdown', () => {
  const read = (text) => sentencesOf(layOutRecords(asRecords([text])));
  expect(read('<h1 align="center">Kiln</h1>\n\n## Care\n\nWait **a** day.')).toEqual(['Kiln', 'Care', 'Wait a day.']);
  expect(read('<div>\n\n    <p>Run:</p><pre>\n# vent\n</pre></div>')).toEqual(['Run:', '# vent']);
});

test('source code, arithmetic and a cut listing stay as they are, and an open tag hides no stranger', () => {
  for (const [text, document] of [
    ['def f(**kw):\n    """See `g` and <b>h</b>."""', 'f.py'],
    ['The area is 5*3*2 when a < b and c > d.', 'a.txt'],
    ['    run(`x`)\n```\n\nThen wait **40** minutes.', 'a.md'],
  ]) {
    expect(textsOf(layOutRecords(asRecords([text], { document })))).toEqual([text]);
  }
  const loose = asRecords(['<p>Wait a day.</p><script>', '<p>Pay within 14 days.</p>'], { document: undefined });
  expect(sentencesOf(layOutRecords(loose))).toEqual(['Wait a day.', 'Pay within 14 days.']);
});

describe('a header before every chunk', () => {
  const BODIES = ['Let the kiln cool for 40 minutes.', 'A firing costs $49.'];
  const layOut = (header, bodies = BODIES) => layOutRecords(asRecords(bodies.map((body, at) => header(at) + body)));

  test.each([
    ['names the file', (at) => `FILE ID: 12\n\nFILE: kiln.txt\n\n---\n\n${at ? "(cont'd) " : ''}`],
    ['counts pages', (at) => `page_label: ${at + 1}\r\nfile_path: kiln.txt\r\n\r\n`],
    ['is a tag', () => '<document_metadata>\nsourceDocument: kiln.txt\n</document_metadata>\n\n'],
    ['stands in brackets', () => '[Source: kiln.txt] '],
    ['is for the embedding model', () => 'passage: '],
  ])('is left out where it %s, also of a single chunk', (_, header) => {
    const layout = layOut(header);
    expect([textsOf(layout), sentencesOf(layout)]).toEqual([BODIES, BODIES]);
    expect(layout.chunks.map(({ traces }) => traces)).toEqual([undefined, undefined]);
    expect(textsOf(layOut(header, [BODIES[0]]))).toEqual([BODIES[0]]);
  });

  test('is read once where it states something, and keeps its chunks from merging with those under another', () => {
    const [staff, guests] = ['staff', 'guests'].map((who) => layOut(() => `Only for ${who}, up to 12 a day.\n\n`));
    expect([textsOf(staff), sentencesOf(staff)]).toEqual([BODIES, ['Only for staff, up to 12 a day.', ...BODIES]]);
    expect(staff.chunks[1].traces).not.toEqual(guests.chunks[1].traces);
  });

  test.each([
    ['the name in a row', (at) => `Title: Kettle ${at}\n`],
    ['a lead-in', () => 'Guests must know:\n'],
    ["a table's head", () => '| Rule | Note |\n|---|---|\n'],
  ])('is not %s', (_, header) => {
    expect(textsOf(layOut(header))).toEqual(BODIES.map((body, at) => header(at) + body));
  });
});

test('an audit compares records by their content, also where a document lies in two exports', () => {
  const record = (source, id, text) => ({ source, text: `FILE ID: ${id}\nFILE: ${source}\n\n<p>${text}</p>` });
  const unplug = 'Unplug the brewer before you remove <b>any</b> panel.';
  const pump = (bar) => `The pump delivers <em>${bar}</em>&nbsp;bar while the shot is running.`;
  const { conflicts, summary } = workspace({
    'a.jsonl': toJsonLines([record('brewer-v1.txt', 481, unplug), record('brewer-v2.txt', 907, unplug)]),
    'b.jsonl': toJsonLines([record('brewer-v1.txt', 481, pump(12)), record('brewer-v2.txt', 907, pump(8))]),
  }).audit('.');
  expect(summary).toMatchObject({ documents: 2, chunks: 4, distinctChunks: 3 });
  expect(conflicts.map(({ sides }) => sides.map(({ text }) => text))).toEqual([
    [12, 8].map((bar) => `The pump delivers ${bar} bar while the shot is running.`),
  ]);
});
