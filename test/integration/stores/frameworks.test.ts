import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { steps } from '../../support/oven-steps.js';
import { startChroma, startPostgres, tool } from '../../support/store-servers.js';
import { fromJsonLines, ROOT, toJsonLines, workspace } from '../../support/workspace.js';

const servers = {};
beforeAll(async () => {
  servers.postgres = await startPostgres();
  servers.chroma = await startChroma();
});
afterAll(() => Promise.all(Object.values(servers).map(({ stop }) => stop())));

function python(task, request) {
  const { status, stdout, stderr } = spawnSync(tool('python'), [join(import.meta.dirname, 'frameworks.py')], {
    input: JSON.stringify({ task, ...request }),
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

const edition = (version, minutes) => ({ text: steps(minutes).join('\n\n'), metadata: { source: `oven-v${version}.md` } });
const DOCUMENTS = [edition(1, 'ninety'), edition(2, 'forty')];
const QUESTION = 'For how many minutes do I cool each tray before stacking it?';

/** Where Python finds a new store, and the URL that dedup is given: the one that the user has, with no flag. */
async function newPlace(kind, work) {
  const name = work.dir.split('/').at(-1).replace(/\W/g, '_').toLowerCase();
  if (kind === 'chroma') return [{ port: servers.chroma.port, name }, `chroma://127.0.0.1:${servers.chroma.port}/${name}`];
  if (kind === 'lancedb') return [{ folder: work.path('store') }, 'lancedb://store'];
  const url = (await servers.postgres.newDatabase()).url.replace('postgres:', 'postgresql+psycopg:');
  return [{ url, name }, url];
}

function clean(work, url) {
  const report = work.audit(url);
  work.output('collapse', '--output', 'out.jsonl', '--plan', 'plan');
  work.output('apply', 'plan', '--to', url, '--yes');
  return report;
}

test.each(['pgvector', 'pgvectorstore', 'chroma', 'lancedb'])(
  "LangChain's %s answers with each current text once",
  async (kind) => {
    const work = workspace();
    const [place, url] = await newPlace(kind, work);
    const ask = () => python('langchain', { kind, place, question: QUESTION }).sort();
    python('langchain', { kind, place: { ...place, isNew: true }, documents: DOCUMENTS });
    expect(clean(work, url).summary).toMatchObject({ documents: 2, chunks: 20, conflicts: 1 });

    // Records that have no note yet pass the filter too.
    python('langchain', { kind, place, documents: [edition(3, 'twenty')] });
    expect(ask()).toEqual([...steps('forty'), ...steps('twenty')].sort());
    clean(work, url);
    expect(ask()).toEqual(steps('twenty').sort());

    work.output('restore', 'out.jsonl', '--to', url);
    work.output('restore', 'out.jsonl', '--to', url);
    expect(work.audit(url).summary).toMatchObject({ documents: 3, chunks: 30 });
  },
);

test.each(['postgres', 'chroma', 'lancedb'])("LlamaIndex's %s answers with each current text once", async (kind) => {
  const work = workspace();
  const [place, url] = await newPlace(kind, work);
  python('llamaindex', { kind, place, documents: DOCUMENTS });
  expect(clean(work, url).summary).toMatchObject({ documents: 2, chunks: 20, conflicts: 1 });
  expect(python('llamaindex', { kind, place, question: QUESTION }).sort()).toEqual(steps('forty').sort());
  expect(work.output('restore', 'out.jsonl', '--to', url)).toContain('9 records put back, 11 reverted');
});

test("LangChain's collections in one table never merge, and each can be cleaned alone", async () => {
  const work = workspace();
  const [place, url] = await newPlace('pgvector', work);
  for (const name of ['north', 'south'])
    python('langchain', { kind: 'pgvector', place: { ...place, name }, documents: DOCUMENTS });
  expect(clean(work, `${url}?collection=north`).summary.chunks).toBe(20);
  expect(clean(work, url).summary.chunks).toBe(31);
  for (const name of ['north', 'south']) expect(work.audit(`${url}?collection=${name}`).summary.chunks).toBe(11);
});

test('Chroma keeps 64-bit integers and whole floats through an apply and a restore', async () => {
  const line = (id, shop) =>
    `{"id":"${id}","text":"${steps('ten')[2]}","metadata":{"source":"${id}.md","shop":${shop},"weight":1.0}}\n`;
  const work = workspace({
    'in.jsonl': line('a', '9007199254740993') + line('b', '9007199254740993') + line('c', '9007199254740992'),
  });
  const [place, url] = await newPlace('chroma', work);
  python('load_chroma', { place, file: work.path('in.jsonl') });
  const first = python('read_chroma', { place });
  expect(first.b).toContain("('shop', 9007199254740993), ('source', 'b.md'), ('weight', 1.0)");
  expect(clean(work, url).summary.chunks).toBe(3);
  expect(fromJsonLines(work.read('plan/deletes.jsonl'))).toEqual([{ id: 'b' }]);
  work.output('restore', 'out.jsonl', '--to', url);
  expect(python('read_chroma', { place })).toEqual(first);
});

test('LanceDB gets rows of any type back exactly', async () => {
  const work = workspace();
  const [place, url] = await newPlace('lancedb', work);
  const first = python('lance_table', { place, texts: [...steps('ten'), ...steps('ten')] });
  clean(work, url);
  expect(work.output('restore', 'out.jsonl', '--to', url)).toContain('10 records put back');
  expect(python('lance_table', { place })).toEqual(first);
});

test('flat output loads unchanged into Chroma, Qdrant and LlamaIndex', async () => {
  const odd = {
    tags: [],
    mixed: [1, 'a', null, { b: 2 }],
    loc: { lines: { from: 3 }, none: {} },
    empty: null,
    '': 1,
    '#id': 2,
    $ref: 3,
  };
  const work = workspace({
    'odd.jsonl': toJsonLines([{ id: 'odd', text: QUESTION, metadata: { source: 'faq.md', ...odd, 'chroma:uri': 'x' } }]),
  });
  work.audit(join(ROOT, 'samples'), 'odd.jsonl');
  const collapse = (...flags) => {
    work.output('collapse', '--output', 'out.jsonl', ...flags);
    return fromJsonLines(work.read('out.jsonl'));
  };
  const [[place], file] = [await newPlace('chroma', work), work.path('out.jsonl')];

  let records = collapse('--flat');
  python('load_chroma', { place, file });
  expect(Object.keys(python('read_chroma', { place }))).toEqual(records.map(({ id }) => id));

  records = collapse('--flat', '--id-format', 'uuid');
  expect(python('load_qdrant', { file })).toBe(records.filter(({ metadata }) => metadata.dedup_current).length);

  records = collapse('--llamaindex');
  const embedded = python('load_nodes', { place: { ...place, name: 'nodes' }, file });
  expect(Object.keys(embedded)).toEqual(records.map(({ id }) => id));
  expect(Object.values(embedded).filter((text) => text.includes('dedup_'))).toEqual([]);
});
