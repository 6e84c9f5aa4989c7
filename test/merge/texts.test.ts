import { expect, test } from 'vitest';
import { proposedNames } from '../../dist/merge/proposed-names.js';
import { openAudit } from '../../dist/state/saved-audit.js';
import { Deduplicator } from '../../src/index.js';
import { corpus, documentsOf, record, WARNING } from '../collapse/support.js';
import { DIFFERENT, OTHER_WORDS, SAME, SAME_WORDS } from './pairs.js';

const PAIRS = Object.entries({ ...SAME, ...DIFFERENT, ...SAME_WORDS, ...OTHER_WORDS });
const alike = (chunks) => chunks.map((chunk) => ({ ...chunk, embedding: [1, 0] }));

test('collapse merges the safe differences, and no other', () => {
  const records = PAIRS.flatMap(([kind, texts], at) =>
    texts.map((text, side) => record(`${side}${kind}`, `${'ab'[side]}/${at}`, text)),
  );
  const merged = corpus(records)
    .collapse()
    .filter((collapsed) => documentsOf(collapsed).length > 1);
  expect(merged.map(({ id }) => id.slice(1))).toEqual(Object.keys(SAME));
});

test('at a cosine of 1, the Deduplicator drops only the same in the same words, in either order', async () => {
  for (const order of [(texts) => texts, (texts) => texts.toReversed()]) {
    const dropped = [];
    for (const [kind, texts] of PAIRS) {
      if ((await new Deduplicator().deduplicate(alike(order(texts).map((text) => ({ text }))))).length === 1) dropped.push(kind);
    }
    expect(dropped).toEqual(Object.keys({ ...SAME, ...SAME_WORDS }));
  }
});

test('code is compared exactly, also where only one copy has it marked', () => {
  const text = (call) => `Call ${call} before the first request of the day.`;
  const files = { 'corpus/a.md': text('`Set Up All`'), 'corpus/b.txt': text('Set Up All'), 'corpus/c.txt': text('set up all') };
  expect(corpus(files).collapse().map(documentsOf)).toEqual([['corpus/a.md', 'corpus/b.txt'], ['corpus/c.txt']]);
});

test('a text in capitals is no bridge between two that differ', () => {
  const texts = [
    'LOAD THE TIMER BEFORE THE FIRST REQUEST.',
    'Load the Timer before the first request.',
    'Load the timer before the first request.',
  ];
  const records = corpus(texts.map((text, at) => record(`r${at}`, `${'abc'[at]}.md`, text))).collapse();
  expect(records.map(documentsOf)).toEqual([['a.md', 'b.md'], ['c.md']]);
});

test('product names are proposed, and merge once the config confirms them', () => {
  const page = (name) => `# ${name}\n\nStore the ${name} upright in a dry room over the winter.\n`;
  const work = corpus({ 'corpus/brisa.md': page('Brisa'), 'corpus/solano.md': page('Solano') });
  const proposals = () => {
    const audit = openAudit(work.path('.dedup'));
    const found = proposedNames(audit);
    audit.close();
    return found;
  };
  expect(work.collapse()).toHaveLength(2);
  expect(proposals()).toMatchObject([{ names: ['Brisa', 'Solano'], documents: ['corpus/brisa.md', 'corpus/solano.md'] }]);

  work.write('dedup.config.json', '{"names": ["Brisa", "Solano"]}');
  expect(work.collapse()).toMatchObject([{ metadata: { dedup: { variations: [{ text: expect.stringContaining('Solano') }] } } }]);
  expect(proposals()).toEqual([]);
});

test.each([
  [1, 'Oil the Brisa 7100 in spring.', 'Oil the Solano 7200 in spring.', 'b.md'],
  [2, 'Oil the Brisa in spring.', 'Oil the Solano in spring.', 'a.md'],
  [2, 'The Brisa replaces the Solano.', 'The Solano replaces the Brisa.', 'b.md'],
  [2, 'Run the pump at 7100 rpm.', 'Run the pump at 7200 rpm.', 'b.md'],
  [2, 'The pump costs $7100 new.', 'The pump costs $7200 new.', 'b.md'],
])('with confirmed names, %d stay of %j and %j in %s', async (count, first, second, source) => {
  const chunks = alike([
    { text: first, source: 'a.md' },
    { text: second, source },
  ]);
  expect(await new Deduplicator({ names: ['Brisa', 'Solano', '7100', '7200'] }).deduplicate(chunks)).toHaveLength(count);
});

test('copies under two headings of one document stay, and each takes its own copy in the next version', () => {
  const page = `# Kiln\n\n## Loading\n\n${WARNING}\n\n## Cleaning\n\n${WARNING}\n\n${WARNING}\n`;
  const work = corpus({ 'corpus/a.md': page, 'corpus/b.md': `# Kiln\n\n## Cleaning\n\n${WARNING}\n` });
  const headings = work.collapse().map(({ metadata }) => metadata.dedup.sources.map(({ heading }) => heading.slice(7)));
  expect(headings).toEqual([['Loading'], ['Cleaning', 'Cleaning', 'Cleaning']]);
});

test.each([
  [{ heading: 'Safe' }, { heading: 'Deadly' }],
  [{ section_title: 'Safe' }, { section_title: 'Deadly' }],
  [{ parent_id: '1' }, { parent_id: '2' }],
  [{ self_ref: '#/texts/1' }, { self_ref: '#/texts/2' }],
])('the Deduplicator keeps copies at %j and %j of one document', async (...places) => {
  const chunks = alike(places.map((place) => ({ text: WARNING, metadata: { source: 'a.md', ...place } })));
  expect((await new Deduplicator().explain(chunks)).saved).toMatchObject([{ reason: 'place' }]);
});

test('records that lost different things in reading stay apart, also in a later collapse and in the Deduplicator', async () => {
  const note = (id, traces) => ({ dedup: { sources: [{ document: `${id}.md`, chunk: id }], traces } });
  const traces = { a: ['picture:1'], b: ['picture:1'], c: ['picture:2'], d: undefined, e: ['unread'], f: ['unread'] };
  const records = corpus(Object.entries(traces).map(([id, own]) => record(id, `${id}.md`, WARNING, note(id, own)))).collapse();
  expect(records.map(({ id, metadata }) => [id, metadata.dedup.traces])).toEqual(
    Object.entries(traces).filter(([id]) => id !== 'b'),
  );
  expect(await new Deduplicator().deduplicate(alike(records))).toHaveLength(records.length);
});
