import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { splitExport } from '../../../src/read/exports/read-export.js';
import { ROOT, toJsonLines, workspace } from '../../support/workspace.js';
import { COOL, DRAIN, readFile, readPath, utf16 } from './support.js';

const RECORDS = [COOL, DRAIN].map((text, at) => ({ text, source: 'a.md', page: at + 1 }));
const LINES = toJsonLines(RECORDS);
const QUOTED = `"${DRAIN.replaceAll('"', '""')}"`;
const table = (separator, header = ['text', 'source', 'page']) =>
  [header, [COOL, 'a.md', 1], [QUOTED, 'a.md', '2.0']].map((row) => `${row.join(separator)}\n`).join('');

describe('a file gives the same records as it was saved', () => {
  const parquet = parquetWriteBuffer({
    columnData: [
      { name: 'text', data: [COOL, DRAIN] },
      { name: 'source', data: ['a.md', 'a.md'] },
      { name: 'page', data: [1n, 2n] },
    ],
  });

  test.each([
    ['a.jsonl', 'with a BOM, CRLF and blank lines', `\uFEFF${LINES.replaceAll('\n', '\r\n\r\n')}`],
    ['a.jsonl', 'by Python, with NaN', LINES.replaceAll('{', '{"score": NaN, "note": "\\"NaN", ')],
    ['a.NDJSON', 'with no last line end', LINES.trim()],
    ['a.jsonl', 'as UTF-16', utf16(LINES)],
    ['a.jsonl', 'as big-endian UTF-16', utf16(LINES).swap16()],
    ['a.jsonl', 'as an array', JSON.stringify(RECORDS, null, 2)],
    ['a.jsonl', 'indented by jq', RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n')],
    ['a.json', 'as JSON Lines', LINES],
    ['a.json', 'with a record on each line', `[\n${LINES.trim().replace('\n', ',\n')}\n]`],
    ['a.json', 'as UTF-16', utf16(JSON.stringify(RECORDS))],
    ['a.csv', 'with commas', table(',')],
    ['a.csv', 'by Excel, with semicolons', `\uFEFFsep=;\r\n${table(';').replaceAll('\n', '\r\n')}`],
    [
      'a.csv',
      'under a title, with empty rows',
      `Text,,\nExported in March,,\n,,\n${table(',', [' Text', 'SOURCE', 'Page'])},,\n`,
    ],
    ['a.csv', 'with dotted columns', table(',', ['Page Content', 'metadata.source', 'metadata.page_number'])],
    [
      'a.csv',
      'by pandas',
      `,text,metadata\n0,${COOL},"{'source': 'a.md', 'page': 1, 'ok': True}"\n1,${QUOTED},"{'source': 'a.md', 'page': 2}"\n`,
    ],
    ['a.tsv', 'as UTF-16', utf16(table('\t'))],
    ['a.parquet', 'with 64-bit integers', Buffer.from(parquet)],
  ])('%s %s', async (name, _, content) => {
    const records = RECORDS.map(({ text, page }) => ({ text, page, document: 'a.md' }));
    expect(await readFile(name, content)).toMatchObject({ records, bad: [] });
  });

  test('also where a chunk quotes a character set', async () => {
    const text = '<meta charset="windows-1252"> is wrong at 5 °C';
    expect((await readFile('a.tsv', `text\tsource\n${text}\ta.md\n`)).records).toMatchObject([{ text }]);
  });

  test('also as tab-separated text with no quoting', async () => {
    const text = '"Stop" means that the oven is off';
    expect(await readFile('a.tsv', `text\tid\n${text}\t1\n${COOL}\t2\n`)).toMatchObject({
      records: [{ text }, { text: COOL }],
      bad: [],
    });
  });

  test.each([
    ['a.jsonl', toJsonLines],
    ['a.json', JSON.stringify],
    ['a.json', (records) => JSON.stringify({ ids: records.map((_, at) => `${at}`), documents: records.map(({ text }) => text) })],
    ['a.csv', (records) => `text\r\n${records.map(({ text }) => `"${text.replaceAll('"', '""')}"\r\n`).join('')}`],
  ])('also where the records of %s are longer than a block', async (name, save) => {
    const texts = [1, 150_000, 2, 60_000].map((count) => '排气 "九十" 秒 \\ 🔧\n'.repeat(count));
    const { records } = await readFile(name, save(texts.map((text) => ({ text }))));
    expect(records.map(({ text }, at) => text === texts[at])).toEqual([true, true, true, true]);
  });
});

describe('a bad record', () => {
  test('is listed with its line, and the rest is read', async () => {
    const deep = `{"text":"a b c","x":${'['.repeat(9000)}${']'.repeat(9000)}}`;
    const lines = [
      '{"text": "cut',
      LINES.trim(),
      '',
      '[1]',
      '{"text": 5}',
      `{"content": "${COOL}"}`,
      deep,
      '{"text": "5 \xb5g"}',
    ];
    const { records, bad } = await readFile('a.jsonl', Buffer.from(lines.join('\n').replace('°', ''), 'latin1'));
    expect(records.map(({ number }) => number)).toEqual([2, 3, 7]);
    expect(bad.map(({ line, reason }) => `${line} ${reason.split(':')[0]}`)).toEqual([
      '1 not valid JSON',
      '5 the record is not an object',
      '6 the record has no text in "text"',
      '8 its metadata is nested too deeply',
      '9 not valid UTF-8; save it as UTF-8, or name its code page with --encoding',
    ]);
  });

  test.each([
    ['a.json', `[\n{"text": "${COOL}"},\n\n{"text": oops},\n{"text": "${COOL}"}]`],
    ['a.csv', `text,source\n"Cool the\ntray now.",a.md\nDrain, then refit,a.md\n${COOL},a.md\n`],
  ])('in %s too', async (name, content) => {
    expect(await readFile(name, content)).toMatchObject({ records: [{ number: 1 }, { number: 3 }], bad: [{ line: 4 }] });
  });
});

test.each([
  ['cut.json', JSON.stringify(RECORDS).slice(0, -9), 'UnreadableFile', /ends in the middle/],
  ['latin.csv', Buffer.from(table(','), 'latin1'), 'UnreadableFile', /save it as UTF-8/],
  ['a.parquet', LINES, 'UnreadableFile', /not a valid Parquet file/],
  ['tsconfig.json', '{\n// strict\n"strict": true}', 'NotAnExport', /not valid JSON/],
  ['prices.csv', 'part;price\nseal;4\n', 'NotAnExport', /it is a table/],
  ['empty.jsonl', '', 'NotAnExport', /no records/],
])('%s is refused with its cause', async (name, content, error, message) => {
  await expect(readFile(name, content)).rejects.toMatchObject({ name: error, message: expect.stringMatching(message) });
});

test('ranges together give what the whole file gives', async () => {
  const whole = { id_: 'whole', text: COOL, relationships: {}, metadata: { page: 0 } };
  const nodes = Array.from({ length: 101 }, (_, page) => ({
    text: DRAIN,
    metadata: { page },
    relationships: { 1: { node_id: 'whole' } },
  }));
  const path = workspace({ 'a.jsonl': `${toJsonLines([...nodes, whole])}\noops\n${LINES.trim()}` }).path('a.jsonl');
  const expected = await readPath(path);
  for (const bytes of [1, 2000, 100_000]) {
    const parts = await Promise.all((await splitExport(path, {}, bytes)).map((range) => readPath(path, { range })));
    expect(parts.flatMap(({ records }) => records)).toEqual(expected.records);
    expect(parts.flatMap(({ bad }) => bad)).toEqual(expected.bad);
  }
});

test('a damaged file is read or refused, and never crashes the reader', async () => {
  const fixture = (name) => [name, readFileSync(join(ROOT, 'test/read/fixtures', name))];
  const files = [
    ...['langchain.jsonl', 'llamaindex-vector-store.jsonl', 'docstore.json'].map(fixture),
    ['a.csv', Buffer.from(table(','))],
    ['chroma.json', utf16(JSON.stringify({ ids: ['1', '2'], documents: [COOL, DRAIN], metadatas: [{ page: 1 }, null] }))],
  ];
  const { write, path } = workspace();
  const insertion = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom(...'"[]{},:\n\\').map(Buffer.from));
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 3, 40, 1e6), insertion), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async ([name, whole], edits) => {
      const edit = (bytes, [at, removed, inserted]) =>
        Buffer.concat([
          bytes.subarray(0, at % (bytes.length + 1)),
          inserted,
          bytes.subarray((at % (bytes.length + 1)) + removed),
        ]);
      write(name, edits.reduce(edit, whole));
      const outcome = await readPath(path(name)).then(
        () => 'read',
        (error) => error.name,
      );
      expect(['read', 'UnreadableFile', 'NotAnExport']).toContain(outcome);
    }),
    { seed: 11, numRuns: 600 },
  );
});

// The Parquet decoder can loop for ever on a damaged file, so these are read by the command, whose threads have a time limit.
test('damaged Parquet files cost only themselves', () => {
  const whole = readFileSync(join(ROOT, 'test/read/fixtures/langchain.parquet'));
  const edits = fc.sample(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { seed: 11, numRuns: 40 });
  const damaged = edits.map(([at, byte], number) => [`damaged-${number}.parquet`, Buffer.from(whole).fill(byte, at, at + 1)]);
  const { audit } = workspace({ 'whole.jsonl': LINES, ...Object.fromEntries(damaged) });
  const { summary, skipped } = audit('.', '--file-timeout', '10');
  expect(summary.chunks).toBeGreaterThan(RECORDS.length);
  expect(skipped.map(({ code }) => code)).toContain('corrupt');
  expect(skipped.map(({ document }) => document)).not.toContain('whole.jsonl');
});
