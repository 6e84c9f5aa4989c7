import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, toJsonLines } from '../support/workspace.js';
import { cool, corpus, documentsOf, record, WARNING } from './support.js';

const NOTHING = { upserts: [], updates: [], deletes: [] };
const AGAIN = ['--previous', 'out.jsonl', '--plan', 'plan'];

test('a plan follows the corpus from ingest to ingest', () => {
  const names = Array.from({ length: 40 }, (_, at) => `corpus/leaflet-${at + 10}.txt`);
  const work = corpus(Object.fromEntries(names.map((name) => [name, WARNING])));
  const [first] = work.collapse('--plan', 'plan');
  expect(work.plan()).toEqual({ ...NOTHING, upserts: [first] });

  work.collapse(...AGAIN);
  expect(work.plan()).toEqual(NOTHING);

  work.write('corpus/leaflet-50.txt', WARNING);
  const [{ metadata }] = work.collapse(...AGAIN);
  expect(metadata.dedup.sources).toHaveLength(41);
  expect(work.plan()).toEqual({ ...NOTHING, updates: [{ id: first.id, metadata }] });

  rmSync(work.path(names[0]));
  const [heir] = work.collapse(...AGAIN);
  expect(heir.text).toBe(WARNING);
  expect(documentsOf(heir)).toEqual([...names.slice(1), 'corpus/leaflet-50.txt']);
  expect(work.plan()).toEqual({ ...NOTHING, upserts: [heir], deletes: [{ id: first.id }] });
});

test('output inside the corpus folder is not part of the corpus', () => {
  const work = corpus({ 'a.md': WARNING, 'b.md': WARNING });
  work.audit('.');
  work.output('collapse', '--output', 'out.jsonl', '--plan', 'plan');
  work.output('collapse', '--output', 'out.jsonl', ...AGAIN);
  expect(work.audit('.').summary.documents).toBe(2);
});

test('records without ids get one for each scope', () => {
  const work = corpus(['x', 'y'].map((tenant) => ({ text: WARNING, source: 'a.md', tenant })));
  expect(new Set(work.collapse('--plan', 'plan').map(({ id }) => id)).size).toBe(2);
});

test.each([[[]], [['--flat', '--label']]])('records collapsed with %j keep their sources when they come back', (flags) => {
  const work = corpus(
    ['v2', 'v3'].flatMap((name) => [WARNING, cool('ninety')].map((text, at) => record(name + at, `oven-${name}.md`, text))),
  );
  const stored = work.collapse(...flags);
  const arrivals = [WARNING, cool('forty')].map((text, at) => record(`v4${at}`, 'oven-v4.md', text));
  work.write('corpus/export.jsonl', toJsonLines([...stored, ...arrivals]));

  const records = work.collapse();
  expect(records.map((collapsed) => [collapsed.text, documentsOf(collapsed), collapsed.metadata.dedup.supersededBy])).toEqual([
    [cool('ninety'), ['oven-v3.md', 'oven-v2.md'], ['oven-v4.md']],
    [WARNING, ['oven-v4.md', 'oven-v3.md', 'oven-v2.md'], undefined],
    [cool('forty'), ['oven-v4.md'], undefined],
  ]);
  expect(Object.keys(records[0].metadata)).toEqual(['source', 'dedup']);

  work.write('corpus/export.jsonl', toJsonLines(records));
  work.write('dedup.config.json', '{"exclude": ["oven-v2.md"]}');
  expect(work.collapse().map(documentsOf)).toEqual([['oven-v3.md'], ['oven-v4.md', 'oven-v3.md'], ['oven-v4.md']]);
});

test('serialised LangChain documents get their ids inside, and keep their class path', () => {
  const work = corpus({ 'corpus/a.jsonl': readFileSync(join(ROOT, 'test/read/fixtures/langchain-serialised.jsonl')) });
  const records = work.collapse('--plan', 'plan');
  expect(new Set(records.map(({ kwargs }) => kwargs.id)).size).toBe(records.length);
  expect(records[0].id).toEqual(['langchain', 'schema', 'document', 'Document']);
  expect(work.plan().upserts).toEqual(records);
});
