import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deduplicator } from '../../src/index.js';
import { cool, corpus, documentsOf, record, WARNING } from '../collapse/support.js';
import { toJsonLines } from '../support/workspace.js';

const textOf = (at) => `Wipe the valve of boiler ${at + 100} with a dry cloth before each shift.`;

/** The numbers of the pairs of metadata whose records merge, which collapse and the Deduplicator must agree on. */
async function merging(pairs) {
  const records = pairs.flatMap((pair, at) =>
    pair.map((fields, side) => record(`${at}-${side}`, `${'ab'[side]}/${at}`, textOf(at), fields)),
  );
  const merged = corpus(records)
    .collapse()
    .filter((collapsed) => documentsOf(collapsed).length > 1);
  const { dropped } = await new Deduplicator({ useSimilarity: false }).explain(records);
  expect(dropped.map(({ match }) => match.id)).toEqual(merged.map(({ id }) => id));
  return merged.map(({ id }) => Number.parseInt(id, 10));
}

test('records that differ in a field with a random name never merge', async () => {
  const name = fc.stringMatching(/^[a-z]{2,7}_?[A-Za-z]{3,7}$/);
  const value = fc.oneof(
    fc.stringMatching(/^[a-z]{1,6}$/),
    fc.integer(),
    fc.boolean(),
    fc.array(fc.nat(), { minLength: 2, maxLength: 3 }),
  );
  const outer = fc.array(fc.oneof(name, fc.constantFrom('origin', 'loc', 'author', 'data_source')), { maxLength: 5 });
  const cases = fc
    .tuple(outer, name, value, fc.option(value, { nil: undefined }))
    .filter(([, , a, b]) => JSON.stringify([a].flat().toSorted()) !== JSON.stringify([b].flat().toSorted()));
  const nested = (path, leaf) => path.reduceRight((inner, key) => ({ [key]: inner }), leaf);
  const samples = fc.sample(cases, { seed: 12, numRuns: 300 });
  const differing = samples.map(([path, key, ...values]) => values.map((leaf) => nested([...path, key], leaf)));
  // The same fields with equal values do merge, so nothing else keeps the records apart.
  const equal = differing.slice(0, 50).map(([first]) => [first, first]);
  expect(await merging([...equal, ...differing])).toEqual([...equal.keys()]);
});

test('fields that only place or describe a chunk hold nothing back, and others do', async () => {
  const same = [
    [
      { page: 1, page_label: 'ii', total_pages: 9, producer: 'A', creationdate: '2024' },
      { page: 4, moddate: '2025', sourcemodified: '2025', 'ptex.fullbanner': 'B' },
    ],
    [
      { file_name: 'a', file_size: 1, last_modified_date: '2024', _node_type: 'TextNode' },
      { ref_doc_id: 'x', end_char_idx: 7 },
    ],
    [
      { category: 'Title', languages: ['eng'], coordinates: { points: [[1, 2]] } },
      { category: 'NarrativeText', data_source: { url: 'b' } },
    ],
    [
      { origin: { filename: 'a', binary_hash: 1 }, doc_items: [{ self_ref: '#/1' }] },
      { headings: ['Care'], schema_name: 'DocMeta' },
    ],
    [
      { self_ref: '#/texts/1', parent: { $ref: '#/body' }, children: [], prov: [{ page_no: 1, charspan: [0, 9] }] },
      { self_ref: '#/texts/7', parent: { $ref: '#/groups/0' }, children: [] },
    ],
    [
      { last_update: { date: '2025-01-02', author: 'A' }, hide_table_of_contents: true },
      { last_reviewed_on: '2024-05-06', review_in: '6 months', hide_in_navigation: true },
    ],
    [
      { source_id: 'a', split_id: 0, _split_overlap: [] },
      { split_idx_start: 5, _split_overlap: [{ doc_id: 'b' }] },
    ],
    [
      { sidebar_position: 1, slug: '/a', layout: 'doc', draft: false },
      { weight: 3, menu: { main: { name: 'B' } }, sidebar: { order: 2 } },
    ],
    [
      { acl: ['a', 'b'], desk: 7, owner: null },
      { acl: "['b', 'a']", desk: '7', region: '' },
    ],
    [{ text_as_html: '<p id="a">Wipe</p>' }, { text_as_html: '<p id="b">Wipe</p>' }],
    [
      { text_as_html: '<table><tr><th>A</th></tr></table>' },
      { text_as_html: '<table>\n<tbody><tr><td>A</td></tr></tbody></table>' },
    ],
    [
      { location: { s3Location: { uri: 's3://b/a' } }, 'x-amz-bedrock-kb-chunk-id': 'a' },
      { metadata_storage_path: 'b', '@search.score': 2 },
    ],
    [
      { status: 'In review', version: 'v2.1', revision: 'B' },
      { status: 'published', version: 3, edition: 'second' },
    ],
    [{ seat: { row: 'f' } }, { 'seat.row': 'f' }],
  ];
  const apart = [
    [{ grants: [] }, {}],
    [{ category: 'Title' }, { category: 'Payroll' }],
    [{ position: 'manager' }, { position: 'clerk' }],
    [{ _index: 'north' }, { _index: 'south' }],
    [{ firm: { id: 1 } }, { firm: { id: 2 } }],
    [{ data_source: { permissions_data: [{ read: 'a' }] } }, { data_source: { permissions_data: [{ read: 'b' }] } }],
    [{ authors: [{ name: 'A', clearance: 1 }] }, { authors: [{ name: 'A', clearance: 2 }] }],
    [{ acl: [{ deny: 'a' }, { allow: 'all' }] }, { acl: [{ allow: 'all' }, { deny: 'a' }] }],
    [{ parent: { id: 'a' } }, { parent: { id: 'b' } }],
    [{ text_as_html: '<tr><td>yes</td><td/></tr>' }, { text_as_html: '<tr><td/><td>yes</td></tr>' }],
    [{ location: { id: 1 } }, { location: { id: 2 } }],
    [{ status: 'internal' }, { status: 'published' }],
    [{ edition: 'teachers' }, { edition: 'pupils' }],
    [{ version: 'enterprise' }, { version: 'free' }],
    [{ tags: ['internal'] }, { tags: ['public'] }],
  ];
  expect(await merging([...same, ...apart])).toEqual([...same.keys()]);
});

test("the Deduplicator tells a program's own kinds of value apart", async () => {
  class Key {
    #secret;
    constructor(secret) {
      this.#secret = secret;
    }
    opens(lock) {
      return lock === this.#secret;
    }
  }
  const loop = (name) => {
    const node = { name };
    return Object.assign(node, { left: node, right: node });
  };
  const makers = [
    (n) => 2n ** 60n + BigInt(n),
    (n) => 2 ** 60 + n,
    (n) => new Set([n]),
    (n) => new Map([['k', n]]),
    (n) => new Date(n),
    (n) => new Key(n),
    loop,
  ];
  for (const make of makers) {
    const chunks = [1, 2].map((n) => ({ text: WARNING, metadata: { holder: make(n) } }));
    expect(await new Deduplicator({ useSimilarity: false }).deduplicate(chunks)).toHaveLength(2);
  }
});

test('the summary counts what each field held back, and only a field that is no scope is released', () => {
  const work = corpus([
    record('a', 'a.md', WARNING, { product: 'x', tenant: 'north' }),
    record('b', 'b.md', WARNING, { product: 'y', tenant: 'north' }),
    record('c', 'c.md', WARNING, { product: 'z', tenant: 'north', shelf: { code: 1 } }),
    record('d', 'd.md', WARNING, { product: 'x', tenant: 'south' }),
  ]);
  work.audit('corpus');
  expect(work.output('collapse', '-o', 'out.jsonl')).toContain('held back by metadata: product (2), shelf.code (1).');

  work.write('dedup.config.json', '{"mergeFields": ["shelf", "unused"]}');
  const { stdout, stderr } = work.run('collapse', '-o', 'out.jsonl', '--merge-field', 'product', '--merge-field', 'tenant');
  expect(stderr).toContain('"tenant" names a scope');
  expect(stdout).not.toContain('held back');
  expect(work.records('out.jsonl').map(({ metadata }) => [metadata.product, metadata.tenant])).toEqual([
    [['x', 'y', 'z'], 'north'],
    [['x'], 'south'],
  ]);
});

test('no mark names a record of another audience, until the field is released', () => {
  const work = corpus([
    record('old', 'oven-v3.md', cool('ninety'), { desk: 1 }),
    record('new', 'oven-v4.md', cool('forty'), { desk: 2 }),
  ]);
  const [older, newer] = work.collapse().map((collapsed) => JSON.stringify(collapsed));
  expect(older).not.toMatch(/v4|"new"/);
  expect(newer).not.toMatch(/v3|"old"/);
  expect(work.collapse('--merge-field', 'desk')[0].metadata.dedup).toMatchObject({ superseded: true, conflictsWith: ['new'] });
});

test('front matter in any syntax is an audience, and so is front matter that is broken', () => {
  const syntaxes = [
    (who) => `---\ntitle: Pay: the rules\nog:title: Pay\nleser:\n  - ${who}\n---`,
    (who) => `---\nzugriff für: ${who}\n---`,
    (who) => `+++\n[params]\nreadable = [\n  "${who}",\n]\n+++`,
    (who) => `+++\nfirm = 123456789012345678${who.length}\n+++`,
    (who) => `{\n  "params": {\n    "readable": "${who}"\n  }\n}`,
    (who) => `---json\n{"readable": "${who}"}\n---`,
    (who) => `;;;\n"readable": "${who}"\n;;;`,
  ];
  const broken = [
    '---\nreadable: [hr\n---',
    '---\nreadable: a\nreadable: b\n---',
    '+++\nreadable = [hr\n+++',
    '---\nreadable: hr',
    '---js\n{a}\n---',
  ];
  const heads = [...syntaxes.map((head) => ['hr', 'hr', 'all'].map(head)), ...broken.map((head) => [head, head, ''])];
  const files = heads.flatMap((three, at) =>
    three.map((head, side) => [`corpus/${'abc'[side]}/${at}.md`, `${head}\n\n${textOf(at)}\n`]),
  );
  const merged = corpus(Object.fromEntries(files))
    .collapse()
    .map(documentsOf)
    .filter((documents) => documents.length > 1);
  expect(merged.sort()).toEqual(syntaxes.map((_, at) => [`corpus/a/${at}.md`, `corpus/b/${at}.md`]));
});

test("a record that leaves its partition folder takes the folder's field along", () => {
  const part = (id) => toJsonLines([record(id, 'a.md', WARNING)]);
  const records = corpus({ 'corpus/desk=one/part.jsonl': part('a'), 'corpus/desk=two/part.jsonl': part('b') }).collapse();
  expect(records.map(({ metadata }) => metadata.desk)).toEqual(['one', 'two']);
});

test('the globs of a scope match a source with backslashes', () => {
  const work = corpus([record('a', 'hr\\pay.md', WARNING), record('b', 'web\\care.md', WARNING)]);
  work.write('dedup.config.json', '{"scopes": {"staff": ["hr/**"]}}');
  expect(work.collapse()).toHaveLength(2);
});

test('the field that --source-field names holds nothing back', () => {
  const work = corpus(['a', 'b'].map((id) => ({ id, text: WARNING, blatt: `${id}.md` })));
  work.audit('corpus', '--source-field', 'blatt');
  work.output('collapse', '-o', 'out.jsonl');
  expect(work.records('out.jsonl').map(documentsOf)).toEqual([['a.md', 'b.md']]);
});

test("a table's HTML is no audience, so its older version is still marked", () => {
  const table = (id, minutes) =>
    record(id, `oven-${id}.md`, cool(minutes), { text_as_html: `<tr><td>${cool(minutes)}</td></tr>` });
  expect(corpus([table('v3', 'ninety'), table('v4', 'forty')]).collapse()[0].metadata.dedup.conflictsWith).toEqual(['v4']);
});
