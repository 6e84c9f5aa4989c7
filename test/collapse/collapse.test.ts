import { describe, expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { cool, corpus, documentsOf, MANUALS, record, WARNING } from './support.js';

const [V3, V4, OTHER] = Object.keys(MANUALS);
const holding = (records, text) => records.filter((candidate) => candidate.text.includes(text));

describe('what is merged and what is marked', () => {
  test('copies become one record, and both sides of a conflict stay', () => {
    const records = corpus(MANUALS).collapse();
    const [[warning], [stale], [current]] = [WARNING, 'ninety', 'forty'].map((text) => holding(records, text));
    expect([WARNING, 'each tray'].map((text) => holding(records, text).length)).toEqual([1, 2]);
    expect(warning.metadata.dedup).toMatchObject({ appliesTo: '3050 v3, 3050 v4, 3060 v4', current: true, superseded: false });
    expect(documentsOf(warning)).toEqual([V4, V3, OTHER]);
    expect(stale.metadata.dedup).toEqual({
      sources: [{ document: V3, line: 5, heading: 'Cooling', chunk: stale.id, supersededBy: V4 }],
      appliesTo: '3050 v3',
      current: false,
      superseded: true,
      supersededBy: [V4],
      staleStatements: [cool('ninety')],
      conflictsWith: [current.id],
      schemaVersion: 1,
    });
    expect(documentsOf(current)).toEqual([V4, OTHER]);
    expect(current.metadata.dedup).toMatchObject({ superseded: false, conflictsWith: [stale.id] });
  });

  test('a text is not superseded while a current document still has it', () => {
    const records = corpus({ ...MANUALS, [OTHER]: MANUALS[V3].replace('Cooling', 'Starting') }).collapse();
    const { dedup } = holding(records, 'ninety')[0].metadata;
    expect(dedup).toMatchObject({ current: true, superseded: false });
    expect(dedup.sources.map(({ supersededBy }) => supersededBy)).toEqual([undefined, V4]);
  });

  test('every window that holds a stale value is marked, and no other', () => {
    const cut = (source, minutes) => {
      const text = `${WARNING} Remove the guard and check the coupling. ${cool(minutes)} Watch the gauge until the needle settles.`;
      return [0, 40, 80, 120, 160].map((start) =>
        record(`${source}${start}`, source, text.slice(start, start + 90), { start_index: start }),
      );
    };
    const records = corpus([...cut('oven-v3', 'ninety'), ...cut('oven-v4', 'forty')]).collapse();
    const stale = records.filter(({ metadata }) => metadata.dedup.superseded);
    expect(stale).toEqual(holding(records, 'nety'));
    expect(stale).toHaveLength(3);
  });

  test('variants are noted, quotations marked, and short or reworded texts kept', () => {
    const texts = {
      a: cool('thirty'),
      b: cool('30'),
      c: cool('thirty').toUpperCase(),
      d: WARNING,
      e: `The manual is clear on this point. ${WARNING} Do as it says, every time.`,
      f: 'As before.',
      g: 'As before.',
      h: 'Copy the first drive to the second drive before the upgrade.',
      i: 'Copy the second drive to the first drive before the upgrade.',
    };
    const records = corpus(Object.entries(texts).map(([id, text]) => record(id, `${id}.md`, text))).collapse();
    expect(records.map(({ id }) => id).join('')).toBe('adefghi');
    expect(records[0].metadata.dedup.variations).toEqual([{ text: cool('30'), sources: [{ document: 'b.md', chunk: 'b' }] }]);
    expect(records.map(({ metadata }) => metadata.dedup.quotes)).toEqual(
      records.map(({ id }) => (id === 'e' ? ['d'] : undefined)),
    );
  });

  test('the first by path survives, whatever the order of the file, and copies of a document collapse too', () => {
    const files = { 'corpus/export.jsonl': toJsonLines([record('z', 'z.md', WARNING), record('y', 'b.md', WARNING)]) };
    const records = corpus({ ...files, 'corpus/c.txt': WARNING, 'corpus/copy of c.txt': WARNING }).collapse();
    expect(records.map(({ id }) => id)).toEqual(['y']);
    expect(documentsOf(records[0])).toEqual(['b.md', 'corpus/c.txt', 'corpus/copy of c.txt', 'z.md']);
  });
});

describe('scopes', () => {
  test('keep copies apart, and no mark names another one', () => {
    const records = corpus([
      record('a', 'north.md', WARNING, { acl: ['x', 'y'] }),
      record('b', 'south.md', WARNING, { acl: ['y', 'x'] }),
      record('c', 'north.md', WARNING, { acl: ['x'] }),
      record('d', 'open.md', WARNING),
      record('e', 'oven-v3.md', cool('ninety'), { tenant: 'one' }),
      record('f', 'oven-v4.md', cool('forty'), { tenant: 'two' }),
    ]).collapse();
    expect(records.map(documentsOf)).toEqual([
      ['north.md', 'south.md'],
      ['north.md'],
      ['open.md'],
      ['oven-v3.md'],
      ['oven-v4.md'],
    ]);
    for (const { metadata } of records)
      expect(Object.keys(metadata.dedup)).toEqual(['sources', 'appliesTo', 'current', 'superseded', 'schemaVersion']);
    expect(JSON.stringify(records[3])).not.toContain('v4');
  });

  test('come from front matter, from --scope-field and from the config, as does keepApart, also after the audit', () => {
    const notice = 'Either party may end this agreement by written notice.';
    const page = (matter) => `---\n${matter}\n---\n\n${WARNING}\n\n${notice}\n`;
    const names = {
      a: 'plant: x',
      b: 'plant: x\nauthor: b',
      c: 'plant: y',
      d: 'plant: x\nvisibility: staff',
      hr: 'plant: x',
      deed: 'plant: x',
    };
    const work = corpus(Object.fromEntries(Object.entries(names).map(([name, matter]) => [`corpus/${name}.md`, page(matter)])));
    work.audit('corpus');
    work.write(
      'dedup.config.json',
      JSON.stringify({ scopes: { hr: ['hr.md'] }, keepApart: { texts: ['end this Agreement'], paths: ['deed.md'] } }),
    );
    work.output('collapse', '--output', 'out.jsonl', '--scope-field', 'plant');
    const merged = work.records('out.jsonl').filter((candidate) => documentsOf(candidate).length > 1);
    expect(merged.map((candidate) => [candidate.text, documentsOf(candidate)])).toEqual([
      [WARNING, ['corpus/a.md', 'corpus/b.md']],
    ]);
  });
});

describe('output that loads', () => {
  test('a record keeps its own bytes, and gains only its note and a missing id', () => {
    const start = `{ "text": "${WARNING}", "meta": {"origin": {"binary_hash": 18446744073709551615, "filename": "a"}}, "embedding": [1.0, 1e-7]`;
    const work = corpus({ 'corpus/a.jsonl': `${start} }\n` });
    const [{ id, metadata }] = work.collapse();
    expect(work.read('out.jsonl')).toBe(`${start},"metadata":${JSON.stringify(metadata)},"id":"${id}" }\n`);
  });

  test.each([
    [
      'a.json',
      JSON.stringify(
        {
          ids: ['a', 'b'],
          documents: [WARNING, WARNING],
          embeddings: [[0.5], [1]],
          metadatas: [{ source: 'a' }, { source: 'b' }],
        },
        null,
        1,
      ),
    ],
    ['a.csv', `id,document,embedding,metadata\na,${WARNING},[0.5],{'source': 'a'}\nb,${WARNING},[1],{'source': 'b'}\n`],
  ])('the records of %s keep their ids and embeddings', (name, content) => {
    const records = corpus({ [`corpus/${name}`]: content }).collapse();
    expect(records).toMatchObject([{ id: 'a', document: WARNING, embedding: [0.5], metadata: { source: 'a' } }]);
    expect(documentsOf(records[0])).toEqual(['a', 'b']);
  });

  test('--label puts the note into the text', () => {
    const [stale] = holding(corpus(MANUALS).collapse('--label'), 'ninety');
    expect(stale.text).toBe(`[applies to: 3050 v3 · superseded by 3050 v4]\n${cool('ninety')}`);
  });

  test('the summary names fields that differed, and --merge-field keeps one as a list', () => {
    const work = corpus([
      record('a', 'a.md', WARNING, { product: 'x', lang: 'en', page: 1 }),
      record('b', 'b.md', WARNING, { product: ['y', 'x'], lang: 'en', page: 2 }),
    ]);
    work.audit('corpus');
    expect(work.output('collapse', '--output', 'out.jsonl', '--merge-field', 'product')).toContain('differed in: page, source.');
    expect(work.records('out.jsonl')[0].metadata).toMatchObject({ product: ['x', 'y'], page: 1 });
  });

  test('--flat stays within the limits of a store, also for a block with 40,000 sources', () => {
    const metadata = { loc: { lines: { from: 3 } }, pages: [1, 2], owner: null };
    const work = corpus(Array.from({ length: 40_000 }, (_, at) => record(`r${at}`, `leaflet-${at}.md`, WARNING, metadata)));
    const records = work.collapse('--flat', '--merge-field', 'source');
    expect(records).toMatchObject([{ metadata: { 'loc.lines.from': 3, pages: ['1', '2'], dedup_sourceCount: 40_000 } }]);
    const flat = records[0].metadata;
    const isFlat = (value) =>
      Array.isArray(value) ? value.every((item) => typeof item === 'string') : typeof value !== 'object';
    expect(Object.values(flat).every(isFlat)).toBe(true);
    expect(Buffer.byteLength(JSON.stringify(flat))).toBeLessThan(40_000);
    expect(flat.dedup_documents.length).toBeGreaterThan(100);

    work.write('corpus/export.jsonl', work.read('out.jsonl'));
    expect(work.collapse('--flat', '--merge-field', 'source')).toEqual(records);
  });
});
