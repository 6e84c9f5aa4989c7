import { expect, test } from 'vitest';
import { steps } from '../../support/oven-steps.js';
import { fromJsonLines, toJsonLines, workspace } from '../../support/workspace.js';

const load = (name, texts, metadata = {}) =>
  texts.map((text, at) => ({ id: name + at, text, metadata: { source: 'oven.md', chunk_index: at, ...metadata } }));
const [OLD, NEW] = [load('a', steps('ninety')), load('b', steps('forty'))];

test('a file that was edited and loaded again conflicts with itself, also after a collapse, and nothing is stale', () => {
  const work = workspace({ '1.jsonl': toJsonLines(OLD), '2.jsonl': toJsonLines([...NEW, ...load('c', steps('forty'))]) });
  work.write('both.jsonl', toJsonLines([...OLD, ...NEW]));
  for (const paths of [['both.jsonl'], ['1.jsonl', '2.jsonl']]) {
    expect(work.audit(...paths).conflicts).toMatchObject([{ relation: 'version' }]);
    work.output('collapse', '--output', 'out.jsonl');
    const notes = fromJsonLines(work.read('out.jsonl')).map(({ metadata }) => metadata.dedup);
    expect([notes.length, notes.filter((note) => note.conflictsWith).length]).toEqual([11, 2]);
    expect(notes.filter(({ current }) => !current)).toEqual([]);
  }
  expect(work.audit('out.jsonl').summary.conflicts).toBe(1);
});

test('positions that start over on a page, in a section or with other texts are one document', () => {
  const named = (source, records) => records.map((record) => ({ ...record, metadata: { ...record.metadata, source } }));
  const records = [
    ...named('pages.pdf', [...load('a', steps('ninety'), { page: 1 }), ...load('b', steps('forty'), { page: 2 })]),
    ...named('tabs.md', [...load('c', steps('ninety'), { heading: 'Gas' }), ...load('d', steps('forty'), { heading: 'Coal' })]),
    ...named('parts.md', [...load('e', steps('ten').slice(0, 5)), ...load('f', steps('ten').slice(5))]),
  ];
  expect(workspace({ 'in.jsonl': toJsonLines(records) }).audit('in.jsonl').summary.documents).toBe(3);
});
