import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromJsonLines, workspace } from '../support/workspace.js';

// Each fixture is a user's folder as a release left it. Never make one again: a new format gets a folder of its own.
function storedBy(format) {
  const work = workspace();
  cpSync(join(import.meta.dirname, 'fixtures', format), work.dir, { recursive: true });
  renameSync(work.path('state'), work.path('.dedup'));
  return work;
}

describe.each(['format-1'])('what was stored in %s', (format) => {
  test('the saved audit gives all its findings and chunks', () => {
    const work = storedBy(format);
    expect(JSON.parse(work.output('report', '--all', '--format', 'json'))).toMatchObject(JSON.parse(work.read('report.json')));
    expect(work.chunks()).toMatchObject(fromJsonLines(work.read('chunks.jsonl')));
  });

  test('the saved audit shows a finding among its neighbours, and prints in every format', () => {
    const work = storedBy(format);
    const { id } = JSON.parse(work.read('report.json')).conflicts.find(({ sides }) => sides[0].changed[0] === 'twenty');
    expect(work.output('show', id)).toContain('The peephole plugs may be removed');
    for (const name of ['text', 'markdown', 'csv', 'html']) expect(work.output('report', '--format', name)).toContain('twelve');
  });

  test('the baseline and the config still pass the gate, and a new value still fails it', () => {
    const work = storedBy(format);
    expect(work.output('check', 'docs')).toContain('no new conflicts (3 accepted)');
    work.write('docs/kiln-v2.md', work.read('docs/kiln-v2.md').replace('twelve', 'nine'));
    expect(work.run('check', 'docs').status).toBe(1);
  });

  test('the collapsed file is restored byte for byte', () => {
    const work = storedBy(format);
    work.output('restore', 'collapsed.jsonl', '--output', 'again.jsonl');
    expect(work.read('again.jsonl')).toBe(work.read('restored.jsonl'));
  });

  test("the collapsed file is the start of a plan that leads to today's collapse", () => {
    const work = storedBy(format);
    work.output('audit', 'docs');
    work.output('collapse', '--output', 'new.jsonl', '--previous', 'collapsed.jsonl', '--plan', 'plan');
    const records = (name) => fromJsonLines(work.read(`${name}.jsonl`));
    const store = new Map(records('collapsed').map((record) => [record.id, record]));
    for (const change of [...records('plan/upserts'), ...records('plan/updates')])
      store.set(change.id, { ...store.get(change.id), ...change });
    for (const { id } of records('plan/deletes')) store.delete(id);
    expect(store).toEqual(new Map(records('new').map((record) => [record.id, record])));
    expect(records('plan/updates')).not.toEqual([]);
  });
});
