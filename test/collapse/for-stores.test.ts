import { expect, test } from 'vitest';
import { steps } from '../support/oven-steps.js';
import { cool, corpus, record, WARNING } from './support.js';

const UUID = /^[\da-f]{8}-[\da-f]{4}-5[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

test.each([
  ['pk', ['455000000000000001', '455000000000000002']],
  ['langchain_id', ['"a"', '"b"']],
])('a plan from a dump deletes the copy by its %s, and embeds nothing', (key, ids) => {
  const line = (id, at) => `{"${key}":${id},"text":"${WARNING}","vector":[0.5,1],"metadata":{"source":"leaflet ${at}"}}\n`;
  const work = corpus({ 'corpus/dump.jsonl': ids.map(line).join('') });
  work.collapse('--flat', '--previous', 'corpus/dump.jsonl', '--plan', 'plan');
  expect(work.read('plan/upserts.jsonl')).toBe('');
  expect(work.read('plan/updates.jsonl')).toContain(`{"id":${ids[0]},"metadata":`);
  expect(work.read('plan/deletes.jsonl')).toBe(`{"id":${ids[1]}}\n`);
});

test('--id-format uuid gives the same ids each time, also in the marks', () => {
  const work = corpus([record('a', 'oven-v1.md', cool('ninety')), record('b', 'oven-v2.md', cool('forty'))]);
  const [old, current] = work.collapse('--flat', '--id-format', 'uuid');
  expect([old.id, current.id]).toEqual([expect.stringMatching(UUID), expect.stringMatching(UUID)]);
  expect(old.metadata.dedup_conflictsWith).toEqual([current.id]);
  work.collapse('--flat', '--id-format', 'uuid', '--previous', 'out.jsonl', '--plan', 'plan');
  expect(work.plan()).toEqual({ upserts: [], updates: [], deletes: [] });
});

test('--llamaindex hides the whole note, and the summary names the flat field', () => {
  const work = corpus({ 'corpus/oven-v1.md': steps('ninety').join('\n\n'), 'corpus/oven-v2.md': steps('forty').join('\n\n') });
  work.audit('corpus');
  expect(work.output('collapse', '--output', 'out.jsonl', '--llamaindex')).toContain('Filter on dedup_current');
  const [node] = work.records('out.jsonl');
  const noteKeys = Object.keys(node.metadata).filter((key) => key.startsWith('dedup'));
  expect(noteKeys).toContain('dedup_sources');
  expect(node).toMatchObject({ id_: node.id, excluded_embed_metadata_keys: noteKeys, excluded_llm_metadata_keys: noteKeys });
  expect(Object.values(node.metadata).filter((value) => typeof value === 'object')).toEqual([]);
});

test('apply refuses a plan that was edited, before it looks for the store', () => {
  const work = corpus([record('a', 'a.md', WARNING)]);
  work.collapse('--plan', 'plan');
  work.write('plan/deletes.jsonl', '{"id":"a"}\n');
  expect(work.run('apply', 'plan', '--to', 'lancedb://absent', '--yes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('deletes.jsonl was changed'),
  });
});
