import { describe, expect, test } from 'vitest';
import { recordFromObject } from '../../../src/read/exports/read-export.js';
import { toJsonLines, workspace } from '../../support/workspace.js';
import { COOL, DRAIN, readFile } from './support.js';

const text = COOL;
const read = async (answer) => (await readFile('a.json', JSON.stringify(answer, null, 1))).records;

describe("a store's answer", () => {
  test.each([
    [
      'Pinecone fetch',
      {
        namespace: 'acme',
        vectors: { v: { values: [0.5], metadata: { chunk_text: text, source: 'a.md' } } },
        usage: { readUnits: 1 },
      },
      { id: 'v', metadata: { namespace: 'acme', source: 'a.md' } },
    ],
    [
      'Pinecone search',
      { result: { hits: [{ _id: 'v', fields: { chunk_text: text, source: 'a.md' } }] }, usage: {} },
      { id: 'v', metadata: { source: 'a.md' } },
    ],
    [
      'Weaviate GraphQL',
      { data: { Get: { StaffPage: [{ content: text, source: 'a.md', _additional: { id: 'v', vector: [0.5] } }] } } },
      { id: 'v', metadata: { collection: 'StaffPage', source: 'a.md' } },
    ],
    [
      'Chroma query',
      {
        ids: [['v'], ['v']],
        documents: [[text], [text]],
        metadatas: [[{ source: 'a.md' }], [{ source: 'a.md' }]],
        distances: [[0.1], [0.2]],
      },
      { id: 'v', metadata: { source: 'a.md' } },
    ],
    [
      'Bedrock retrieval',
      { retrievalResults: [{ content: { text }, location: { s3Location: { uri: 'a.md' } } }] },
      { metadata: { location: { s3Location: { uri: 'a.md' } } } },
    ],
    [
      'Azure AI Search',
      { '@odata.context': 'x', value: [{ chunk_id: 'p_0', parent_id: 'p', chunk: text, title: 'a.md' }] },
      { id: 'p_0', identity: 'p', metadata: { chunk_id: 'p_0', parent_id: 'p', title: 'a.md' } },
    ],
    [
      'a whole Docling document',
      {
        schema_name: 'DoclingDocument',
        name: 'a',
        origin: { filename: 'a.md' },
        body: { children: [{ $ref: '#/texts/0' }] },
        texts: [
          { text, prov: [{ page_no: 2 }] },
          { text: 'Page 2', label: 'page_footer' },
        ],
      },
      { page: 2, metadata: { origin: { filename: 'a.md' }, prov: [{ page_no: 2 }] } },
    ],
    [
      'any other, whose own fields win over those around it',
      { id: 7, source: 'crm', team: 'ops', acl: [{ role: 'hr' }], chunks: [{ text, file_path: 'a.md', team: 'sales' }] },
      {
        metadata: {
          collection_id: 7,
          source: 'crm',
          file_path: 'a.md',
          team: 'sales',
          '_export.team': 'ops',
          acl: [{ role: 'hr' }],
        },
      },
    ],
  ])('from %s', async (_, answer, expected) => {
    expect(await read(answer)).toEqual([{ number: 1, text, document: 'a.md', ...expected }]);
  });

  test('of several collections names each', async () => {
    const records = await read({ acme: [{ text }], birch: [{ text }] });
    expect(records.map(({ metadata }) => metadata)).toEqual([{ collection: 'acme' }, { collection: 'birch' }]);
  });
});

test('a record keeps the id that its store knows', () => {
  expect(recordFromObject({ pk: 9, id: 'page-1', text }, 1, {}).id).toBe('9');
  const row = { langchain_id: 'u', content: text, langchain_metadata: '{"source": "a.md", "id": "page-1"}' };
  expect(recordFromObject(row, 1, {})).toMatchObject({ id: 'u', document: 'a.md', metadata: { id: 'page-1' } });
});

test('long integers stay whole, also in a list and in a cell', async () => {
  const long = '1234567890123456781';
  const line = `{"id": ${long}, "text": "Call ${long}9.", "metadata": {"acl": [{"group": -${long}}], "share": 0.${long}}}`;
  expect((await readFile('a.jsonl', line)).records).toMatchObject([
    { id: long, text: `Call ${long}9.`, metadata: { acl: [{ group: `-${long}` }], share: Number(`0.${long}`) } },
  ]);
  const { records } = await readFile('a.csv', `text,metadata\n${text},"{'tenant': ${long}}"\n`);
  expect(records[0].metadata).toEqual({ tenant: long });
});

test("no field of a user's metadata is taken for bookkeeping or a vector", () => {
  const metadata = { relationships: ['partner'], lc: 'de', values: [4, 7] };
  expect(recordFromObject({ text, metadata }, 1, {}).metadata).toEqual(metadata);
});

test("LangChain's pages count from 1 where its parser starts there", async () => {
  const pagesOf = async (pages) =>
    (await read(pages.map((page) => ({ page_content: text, metadata: { page } })))).map(({ page }) => page);
  expect([await pagesOf([1, 2]), await pagesOf([0, 1]), await pagesOf([1, 0])]).toEqual([
    [1, 2],
    [1, 2],
    [2, 1],
  ]);
});

test('partition folders and sidecars are metadata, and a changed sidecar is noticed', () => {
  const attribute = { value: { type: 'STRING', stringValue: 'board' }, includeForEmbedding: false };
  const work = workspace({
    'desk=east%20wing/part-0.jsonl': toJsonLines([{ text, source: 'east.md' }]),
    'desk=west/part-0.jsonl': toJsonLines([{ text, source: 'west.md', desk: 'own' }]),
    'desk=west/memo.md': `---\ndesk: own\n---\n${text}`,
    'a.txt': text,
    'a.txt.metadata.json': JSON.stringify({ metadataAttributes: { circle: attribute, text: DRAIN } }),
    'b.txt': text,
    'b.txt.metadata.json': '{"metadataAttributes": ',
  });
  const metadataOf = () => {
    expect(work.audit('.').skipped).toEqual([]);
    return Object.fromEntries(work.chunks().map(({ metadata }) => [metadata.document, metadata]));
  };
  expect(metadataOf()).toMatchObject({
    'east.md': { desk: 'east wing' },
    'west.md': { desk: 'own', '_export.desk': 'west' },
    'desk=west/memo.md': { desk: 'own', 'around.desk': 'west' },
    'a.txt': { circle: 'board' },
    'b.txt': { unreadable_sidecar: 'b.txt.metadata.json' },
  });
  work.write('a.txt.metadata.json', '{"metadataAttributes": {"circle": 1234567890123456781}}');
  expect(metadataOf()['a.txt'].circle).toBe('1234567890123456781');
});

test('two files with one base name are two documents', () => {
  const cool = (minutes) => `The kiln must cool for ${minutes} minutes before the door is opened.`;
  const docling = (hash, minutes) =>
    `{"text": "${cool(minutes)}", "meta": {"origin": {"filename": "kiln.pdf", "binary_hash": ${hash}}}}\n`;
  const { summary, conflicts } = workspace({
    'a.jsonl': docling('12345678901234567801', 40) + docling('12345678901234567802', 55),
  }).audit('.');
  expect(summary.documents).toBe(2);
  const side = { superseded: false, sources: [{ document: expect.stringMatching(/^kiln\.pdf \[[a-z]{8}\]$/) }] };
  expect(conflicts).toMatchObject([{ relation: 'cross-document', sides: [side, side] }]);
});
