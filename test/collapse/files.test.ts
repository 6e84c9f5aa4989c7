import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { cool, corpus, MANUALS, record, WARNING } from './support.js';

/** Makes the command die just before it renames anything onto out.jsonl. */
const KILL = `
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
const { renameSync } = fs;
fs.renameSync = (from, to) => (String(to).endsWith('out.jsonl') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to));
syncBuiltinESMExports();`;

test('runs that are killed between the two renames leave a pair that restores, and the next run tidies up', () => {
  const before = [record('a', 'a.md', WARNING), record('b', 'b.md', WARNING)];
  const work = corpus(before);
  work.collapse();
  work.write('kill.mjs', KILL);
  work.write('corpus/export.jsonl', toJsonLines([record('c', 'c.md', cool('ten'))]));
  work.audit('corpus');
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(work.path('kill.mjs'))}` };
  for (let run = 0; run < 2; run++) expect(work.runWith(env, 'collapse', '-o', 'out.jsonl').status).not.toBe(0);
  expect(work.read('out.jsonl.restore')).not.toContain('gloves');
  work.output('restore', 'out.jsonl', '-o', 'back.jsonl');
  expect(work.records('back.jsonl')).toEqual(before);

  work.output('collapse', '-o', 'out.jsonl');
  expect(readdirSync(work.dir).filter((name) => name.startsWith('.'))).toEqual(['.dedup']);
});

test("Python's NaN becomes null in the output, and comes back in a restore", () => {
  const line = `{"id": "a", "text": "Not a number is written NaN in the log.", "rating": NaN, "metadata": {"limit": -Infinity}}\n`;
  const work = corpus({ 'corpus/a.jsonl': line });
  expect(work.collapse()).toMatchObject([{ text: expect.stringContaining('NaN'), rating: null, metadata: { limit: null } }]);
  work.output('restore', 'out.jsonl', '-o', 'back.jsonl');
  expect(work.read('back.jsonl')).toBe(line);
});

test('an export in a named code page is collapsed too', () => {
  const text = 'Le café du rez-de-chaussée ferme tôt le vendredi.';
  const bytes = Buffer.from(toJsonLines([record('a', 'a.md', text), record('b', 'b.md', text)]), 'latin1');
  const work = corpus({ 'corpus/a.jsonl': bytes, 'dedup.config.json': '{"encoding": "windows-1252"}' });
  expect(work.collapse()).toMatchObject([{ text }]);
});

test('collapse writes over neither the baseline, the config nor an excluded file', () => {
  const kept = { 'dedup.config.json': '{"exclude": ["b.jsonl"]}', 'corpus/b.jsonl': toJsonLines([record('a', 'a.md', WARNING)]) };
  const work = corpus({ ...MANUALS, ...kept });
  work.audit('corpus');
  work.output('accept', '--all');
  for (const name of ['dedup-baseline.json', ...Object.keys(kept)]) {
    const content = work.read(name);
    expect([work.run('collapse', '-o', name).status, work.read(name)]).toEqual([2, content]);
  }
});
