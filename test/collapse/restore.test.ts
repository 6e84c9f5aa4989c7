import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromJsonLines, ROOT, toJsonLines } from '../support/workspace.js';
import { corpus, MANUALS, record, WARNING } from './support.js';

const PAIR = [record('a', 'a.md', WARNING), record('b', 'b.md', WARNING)];

function restored(work) {
  for (const folder of ['corpus', '.dedup']) rmSync(work.path(folder), { recursive: true });
  work.output('restore', 'out.jsonl', '--output', 'back.jsonl');
  return readFileSync(work.path('back.jsonl'));
}

describe('restore needs only the two files', () => {
  test('and gives back bad lines, furniture and excluded documents', () => {
    const others = [{ type: 'Footer', text: WARNING, metadata: { source: 'a.md' } }, record('c', 'drafts/c.md', WARNING)];
    const bytes = Buffer.from(`${toJsonLines([...PAIR, ...others])}{"text": "cut\n{"text": "5 \xb5g"}`, 'latin1');
    const work = corpus({ 'corpus/a.jsonl': bytes, 'dedup.config.json': '{"exclude": ["drafts"]}' });
    work.audit('corpus');
    const { stdout, stderr } = work.run('collapse', '--output', 'out.jsonl');
    expect(stdout).toContain('Left out by exclude: 1 record');
    expect(stderr).toMatch(/skipped are not in the output: 2/);
    expect(work.records('out.jsonl')).toMatchObject([{ id: 'a' }, { type: 'Footer' }]);
    expect(restored(work)).toEqual(bytes);
  });

  test('and gives the chunks of documents as `dedup chunks` does', () => {
    const work = corpus(MANUALS);
    work.collapse('--label', '--flat');
    const chunks = work.output('chunks');
    expect(restored(work).toString()).toBe(chunks);
  });

  test("and gives the records of a JSON export, with LlamaIndex's parents", () => {
    const docstore = readFileSync(join(ROOT, 'test/read/fixtures/docstore.json'), 'utf8');
    const work = corpus({ 'corpus/docstore.json': docstore });
    expect(work.collapse().map(({ id }) => id)).toEqual(expect.arrayContaining(['oven-v3', 'oven-v3-0']));
    expect(fromJsonLines(restored(work).toString())).toEqual(Object.values(JSON.parse(docstore)['docstore/data']));
  });

  test('and joins several exports', () => {
    const work = corpus({ 'corpus/a.jsonl': JSON.stringify(PAIR[0]), 'corpus/b.jsonl': `\uFEFF${toJsonLines([PAIR[1]])}` });
    expect(work.collapse()).toHaveLength(1);
    expect(restored(work).toString()).toBe(toJsonLines(PAIR));
  });
});

describe('exit 2, with the cause and nothing written', () => {
  const refuses = (work, message, ...args) => {
    const list = () => readdirSync(work.dir, { recursive: true }).filter((name) => !name.startsWith('.dedup'));
    const before = list();
    expect(work.run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(list()).toEqual(before);
  };

  test('for a corpus that has changed since its audit', () => {
    const work = corpus({ 'corpus/a.md': WARNING, 'corpus/b.md': WARNING });
    refuses(work, /dedup audit/, 'collapse', '--output', 'out.jsonl');
    work.audit('corpus');
    work.write('corpus/c.md', WARNING);
    refuses(work, /has changed.*corpus\/c.md is new/, 'collapse', '--output', 'out.jsonl');
    rmSync(work.path('corpus/c.md'));
    work.write('corpus/b.md', WARNING.toLowerCase());
    refuses(work, /corpus\/b.md was changed/, 'collapse', '--output', 'out.jsonl');
    rmSync(work.path('corpus/b.md'));
    refuses(work, /corpus\/b.md is gone/, 'collapse', '--output', 'out.jsonl');
  });

  test('for flags that would lose something', () => {
    const work = corpus([...PAIR, record('a', 'c.md', 'Store spare seals away from sunlight and solvents.')]);
    work.audit('corpus');
    const collapse = ['collapse', '--output', 'out.jsonl'];
    refuses(work, /would be overwritten/, 'collapse', '--output', './corpus/../corpus/export.jsonl');
    refuses(work, /is a folder/, 'collapse', '--output', 'corpus');
    refuses(work, /scope field "tenat"/, ...collapse, '--scope-field', 'tenat');
    refuses(work, /field "prodcut" to merge/, ...collapse, '--merge-field', 'prodcut');
    refuses(work, /--previous needs --plan/, ...collapse, '--previous', 'corpus/export.jsonl');
    refuses(work, /Two records of .* have the id "a"/, ...collapse, '--previous', 'corpus/export.jsonl', '--plan', '.');
    refuses(work, /Two records have the id "a"/, ...collapse, '--plan', '.');
  });

  test('for a restore file that is missing, foreign, damaged or newer', () => {
    const work = corpus(PAIR);
    work.collapse();
    work.output('collapse', '--output', 'other.jsonl', '--label');
    const restore = ['restore', 'out.jsonl', '--output', 'back.jsonl'];
    const steps = work.read('out.jsonl.restore');
    refuses(work, /is an input/, 'restore', 'out.jsonl', '--output', 'out.jsonl.restore');
    refuses(work, /does not belong/, ...restore, '--restore-file', 'other.jsonl.restore');
    refuses(work, /not a restore file/, ...restore, '--restore-file', 'other.jsonl');
    work.write('out.jsonl.restore', steps.replace('gloves', 'sleeves'));
    refuses(work, /damaged/, ...restore);
    work.write('out.jsonl.restore', steps.replace('"schemaVersion":1', '"schemaVersion":2'));
    refuses(work, /newer dedup/, ...restore);
    rmSync(work.path('out.jsonl.restore'));
    refuses(work, /No such file: out.jsonl.restore/, ...restore);
  });

  test('for a collapsed record of a newer format', () => {
    const work = corpus([record('a', 'a.md', WARNING, { dedup: { schemaVersion: 2 } })]);
    work.audit('corpus');
    refuses(work, /newer dedup/, 'collapse', '--output', 'out.jsonl');
  });
});
