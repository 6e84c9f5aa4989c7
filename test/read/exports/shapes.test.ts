import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NotAnExport, recordFromObject } from '../../../src/read/exports/read-export.js';
import { ROOT, toJsonLines, workspace } from '../../support/workspace.js';
import { COOL, DRAIN, readFile } from './support.js';

const text = COOL;
const vector = [0.5, 0.25];

describe('the fields of a record', () => {
  test.each([
    ['plain', { id: 7, content: text, source: 'a.md', chunk_index: 2 }, { id: '7', document: 'a.md', index: 2 }],
    ['a chunk number beside the text', { chunk: '2', text, metadata: { source: 'a.md' } }, { document: 'a.md', index: 2 }],
    [
      'LangChain for Python',
      { id: null, page_content: text, metadata: { source: 'a.pdf', page: 3, start_index: -1 }, type: 'Document' },
      { document: 'a.pdf', page: 4 },
    ],
    [
      'LangChain for JavaScript',
      { pageContent: text, metadata: { source: 'a.pdf', loc: { pageNumber: 3, lines: { from: 5, to: 9 } } } },
      { document: 'a.pdf', page: 3, line: 5 },
    ],
    [
      'LlamaIndex without a path',
      { id_: 'n', text_resource: { text }, start_char_idx: 9, relationships: { 1: { node_id: 'whole' } } },
      { id: 'n', document: 'whole', start: 9 },
    ],
    [
      'Unstructured',
      { type: 'NarrativeText', element_id: 'e', text, metadata: { filename: 'a.pdf', file_directory: 'v2', page_number: 1 } },
      { id: 'e', document: 'v2/a.pdf', page: 1 },
    ],
    [
      'Docling',
      { text, meta: { origin: { filename: 'a.pdf' }, headings: ['Care', 'Cooling'], doc_items: [{ prov: [{ page_no: 2 }] }] } },
      { document: 'a.pdf', page: 2, heading: 'Care > Cooling' },
    ],
    [
      'Haystack, flattened',
      { id: 'h', content: text, source_id: 's', split_id: 1, split_idx_start: 40, blob: null },
      { id: 'h', document: 's', index: 1, start: 40 },
    ],
    ['ids that chunks may share', { chunk_id: 3, text, metadata: { id: 'page-7' } }, { index: 3 }],
    ['Haystack, with meta', { content: text, meta: { source_id: 's', file_path: 'a.md' } }, { document: 'a.md' }],
    [
      'a row of pgvector',
      { id: 'p', document: text, cmetadata: '{"source": "a.md", "Header 1": "Care", "Header 2": "Cooling"}' },
      { id: 'p', document: 'a.md', heading: 'Care > Cooling' },
    ],
  ])('%s', (_, value, expected) => {
    expect(recordFromObject(value, 1, {})).toEqual({ number: 1, text, metadata: expect.anything(), ...expected });
  });

  test('metadata holds every other field, out of its wrappers and without vectors', () => {
    const value = { id: 1, text, tenant: 'a', embedding: vector, payload: { metadata: { tenant: 'b', tags: [1, 2] } } };
    expect(recordFromObject(value, 1, {}).metadata).toEqual({ tenant: 'a', 'metadata.tenant': 'b', tags: [1, 2] });
  });

  test('can be named, also by a path', () => {
    const value = { body: { en: text }, text: DRAIN, source: 'wiki', metadata: { origin: { key: 'a.md' } } };
    expect(recordFromObject(value, 1, { textField: 'body.en', sourceField: 'origin.key' })).toMatchObject({
      text,
      document: 'a.md',
    });
  });
});

describe("a store's answer", () => {
  const metadata = { source: 'a.md' };
  const points = [COOL, DRAIN].map((text, at) => ({ id: at + 1, vector, payload: { page_content: text, metadata } }));

  test.each([
    [
      'Chroma',
      { ids: ['1', '2'], embeddings: [vector, vector], documents: [COOL, DRAIN], uris: null, metadatas: [metadata, metadata] },
    ],
    ['Chroma, keys sorted', { documents: [COOL, DRAIN], embeddings: null, ids: ['1', '2'], metadatas: [metadata, metadata] }],
    ['Qdrant', { result: { points, next_page_offset: null }, status: 'ok' }],
    [
      'Pinecone',
      {
        vectors: {
          1: { values: vector, metadata: { text, ...metadata } },
          2: { id: '2', metadata: { text: DRAIN, ...metadata } },
        },
      },
    ],
    ['any wrapper', { made: 'today', models: [{ name: 'x' }], passages: points }],
  ])('from %s is read on one line, indented, and under either extension', async (_, answer) => {
    for (const [name, indent] of [
      ['a.json', 0],
      ['a.json', 2],
      ['a.jsonl', 0],
    ]) {
      expect(await readFile(name, JSON.stringify(answer, null, indent))).toMatchObject({
        records: [COOL, DRAIN].map((text, at) => ({ id: `${at + 1}`, text, document: 'a.md', metadata })),
        bad: [],
      });
    }
  });

  test('may have no metadata, or no text for one id', async () => {
    const read = await readFile('a.json', JSON.stringify({ ids: ['1', '2'], documents: [COOL, null], metadatas: null }));
    expect(read).toMatchObject({ records: [{ id: '1', text }], bad: [{ reason: 'the record has no text in "document"' }] });
  });
});

describe('records that are no chunks', () => {
  test('are page furniture and empty elements', async () => {
    const elements = ['Header', 'NarrativeText', 'Footer', 'PageNumber'].map((type) => ({ type, text }));
    const read = await readFile('a.json', JSON.stringify([...elements, { type: 'Image', text: '' }]));
    expect(read).toMatchObject({ records: [{ number: 2 }], bad: [] });
  });

  test('are whole documents only where their chunks are there too', async () => {
    const whole = (id_) => ({ id_, text_resource: { text }, relationships: {}, class_name: 'Document' });
    const node = { id_: 'n', text, relationships: { 1: { node_id: 'cut' } } };
    const { records } = await readFile('a.jsonl', toJsonLines([whole('cut'), whole('uncut'), node]));
    expect(records.map(({ id, document }) => [id, document]).sort()).toEqual([
      ['n', 'cut'],
      ['uncut', 'uncut'],
    ]);
  });
});

describe('a file whose text field is not clear', () => {
  test('is no export where it has none, and the message lists its keys', async () => {
    const read = readFile('package.json', JSON.stringify({ name: 'oven', scripts: { test: 'x' } }, null, 2));
    await expect(read).rejects.toThrow(
      new NotAnExport('no text field was recognised (keys found: name, scripts); name one with --text-field'),
    );
  });

  test.each([
    ['has two', { text, content: DRAIN }, {}, /both "text" and "content".*keys found: text, content.*--text-field/],
    ['lacks the named one', { text }, { textField: 'body' }, /text field "body" \(keys found: text\)/],
    ['lacks the named source', { text }, { sourceField: 'url' }, /source field "url" \(keys found: text\)/],
  ])('is refused where it %s', async (_, record, options, message) => {
    await expect(readFile('a.jsonl', toJsonLines([record]), options)).rejects.toMatchObject({
      name: 'UnreadableFile',
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  'langchain.jsonl',
  'langchain-serialised.jsonl',
  'langchain.parquet',
  'llamaindex.jsonl',
  'llamaindex-vector-store.jsonl',
  'docstore.json',
])('%s, as its library wrote it, has one conflict and no findings within a document', (name) => {
  const { audit } = workspace({ [name]: readFileSync(join(ROOT, 'test/read/fixtures', name)) });
  const { summary, conflicts, top, quotations, skipped } = audit(name, '--all');
  expect({ documents: summary.documents, skipped }).toEqual({ documents: 2, skipped: [] });
  expect(conflicts).toMatchObject([
    {
      sides: [
        { changed: ['ninety'], superseded: true, sources: [{ document: 'oven-v3.txt' }] },
        { changed: ['forty'], superseded: false, sources: [{ document: 'oven-v4.txt' }] },
      ],
    },
  ]);
  expect(top.filter(({ documents }) => documents === 1)).toEqual([]);
  expect(
    quotations.filter(({ sides }) => new Set(sides.flatMap(({ sources }) => sources.map(({ document }) => document))).size === 1),
  ).toEqual([]);
});
