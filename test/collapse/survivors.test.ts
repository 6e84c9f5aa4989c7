import { expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { cool, corpus, documentsOf, MANUALS, record, WARNING } from './support.js';

const DROPPED = 'Sweep the crumbs from the floor of the chamber every evening.';
const [V3, V4] = Object.keys(MANUALS);
const summary = (records) => records.map(({ text, metadata }) => [text, metadata.source, metadata.dedup.current]);

test('a text that only replaced documents have is not current, with or without a conflict', () => {
  const records = corpus({ [V3]: `${MANUALS[V3]}\n${DROPPED}\n`, [V4]: MANUALS[V4] }).collapse();
  expect(summary(records)).toEqual([
    [cool('ninety'), V3, false],
    [DROPPED, V3, false],
    [WARNING, V4, true],
    [cool('forty'), V4, true],
  ]);
  expect(records.map(({ metadata }) => metadata.dedup.superseded)).toEqual([true, false, false, false]);
});

test('a short chunk merges only into the next edition, and only where it follows the same text', () => {
  const page = (minutes, first, second) =>
    [WARNING, 'Ask the foreman.', cool(minutes), 'Is the door hot?', first, 'Is the handle hot?', second].join('\n\n');
  const records = corpus({
    [V3]: page('ninety', 'Yes.', 'No.'),
    [V4]: page('forty', 'No.', 'Yes.'),
    'corpus/leaflet.md': `${WARNING}\n\nAsk the foreman.`,
  }).collapse();
  const documents = (wanted) => records.filter(({ text }) => text === wanted).map(documentsOf);
  expect(documents('Ask the foreman.')).toEqual([['corpus/leaflet.md'], [V4, V3]]);
  expect(documents('Yes.')).toEqual([[V3], [V4]]);
});

test('a document is replaced only in the scope that has its successor', () => {
  const pages = [
    ['north', 'v3', 'ninety'],
    ['north', 'v4', 'forty'],
    ['south', 'v3', 'ninety'],
  ];
  const records = corpus(
    pages.map(([tenant, version, minutes]) => record(tenant + version, `oven-${version}.md`, cool(minutes), { tenant })),
  );
  expect(records.collapse().map(({ metadata }) => metadata.dedup.current)).toEqual([false, true, true]);
});

test('the survivor of the last collapse stays while it is current', () => {
  const work = corpus({ 'corpus/oven-v3.md': MANUALS[V3] });
  const survivor = () =>
    work.collapse('--previous', 'out.jsonl', '--plan', 'plan').find(({ text }) => text === WARNING).metadata.source;
  work.collapse();
  work.write('corpus/a-leaflet.md', WARNING);
  expect(survivor()).toBe('corpus/oven-v3.md');
  expect(work.plan()).toMatchObject({ upserts: [], deletes: [] });
  work.write('corpus/oven-v4.md', MANUALS[V4]);
  expect(survivor()).toBe('corpus/a-leaflet.md');
});

test("when the survivor changes, the old one's wording becomes a variation", () => {
  const work = corpus([record('a', 'oven-v3.md', cool('thirty')), record('w3', 'oven-v3.md', WARNING)]);
  work.write(
    'corpus/export.jsonl',
    toJsonLines([...work.collapse(), record('b', 'oven-v4.md', cool('30')), record('w4', 'oven-v4.md', WARNING)]),
  );
  const [{ id, metadata }] = work.collapse();
  expect([id, metadata.dedup.variations]).toEqual([
    'b',
    [{ text: cool('thirty'), sources: [{ document: 'oven-v3.md', chunk: 'a' }] }],
  ]);
});

test('a false alarm puts no mark on a record', () => {
  const work = corpus({ [V3]: MANUALS[V3], [V4]: MANUALS[V4] });
  work.output('accept', work.audit('corpus').conflicts[0].id, '--as', 'false-alarm');
  const { dedup } = work.collapse()[0].metadata;
  expect(dedup).toMatchObject({ current: false, superseded: false });
  expect(work.read('out.jsonl')).not.toMatch(/conflictsWith|supersededBy/);
});
