import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { ROOT, toJsonLines, workspace } from '../support/workspace.js';

const soak = (time) => `Hold the top temperature for ${time} minutes before you open the vents.`;
const manuals = () => ({
  'manuals/kiln-300-v1.md': paragraphs('# Kiln 300', WARNING, soak('twenty'), sentence(1)),
  'manuals/kiln-300-v2.md': paragraphs('# Kiln 300', WARNING, soak('ten'), sentence(1)),
  'manuals/kiln-500-v2.md': paragraphs('# Kiln 500', WARNING, soak('ten'), sentence(2)),
});

describe('dedup audit', () => {
  test('counts copies, and gives one conflict with two sides for three manuals', () => {
    const { summary, top, conflicts } = workspace(manuals()).audit('manuals');
    expect(summary).toEqual({ documents: 3, chunks: 9, distinctChunks: 5, conflicts: 1 });
    expect(top[0]).toMatchObject({ text: WARNING, count: 3, documents: 3 });
    expect(conflicts[0].sides).toMatchObject([
      {
        changed: ['twenty'],
        superseded: true,
        sources: [{ document: 'manuals/kiln-300-v1.md', line: 5, heading: 'Kiln 300', supersededBy: 'manuals/kiln-300-v2.md' }],
      },
      { changed: ['ten'], superseded: false, sourceCount: 2 },
    ]);
  });

  test('finds the same conflict wherever the chunks are cut', () => {
    const work = workspace(manuals());
    const [expected] = work.audit('manuals').conflicts;
    for (const flags of [
      ['--chunk-size', '25'],
      ['--chunker', 'window', '--chunk-size', '47', '--overlap', '11'],
    ]) {
      const { conflicts } = work.audit('manuals', ...flags);
      expect(conflicts.map(({ id, sides }) => [id, sides.map(({ text }) => text)])).toEqual([
        [expected.id, [soak('twenty'), soak('ten')]],
      ]);
    }
  });

  test('report prints the same without the corpus', () => {
    const work = workspace(manuals());
    const printed = work.output('audit', 'manuals');
    rmSync(work.path('manuals'), { recursive: true });
    expect(work.output('report')).toBe(printed);
    expect(printed).toContain('twenty → ten');
  });

  test('prints the same for any order of paths, any number of threads, and a warm cache', () => {
    const work = workspace();
    cpSync(join(ROOT, 'samples'), work.path('samples'), { recursive: true });
    const paths = readdirSync(work.path('samples')).map((name) => `samples/${name}`);
    const run = (...args) => work.output('audit', ...args, '--all', '--format', 'json');
    const first = run('samples', '--threads', '1');
    expect(run(...paths.toReversed(), '--threads', '3', '--state', 'other')).toBe(first);
    expect(run(...paths)).toBe(first);
  });

  test('sees an edit, a new file and a removed one', () => {
    const work = workspace(manuals());
    work.audit('manuals');
    work.write('manuals/kiln-300-v1.md', paragraphs('# Kiln 300', WARNING, soak('ten'), sentence(3)));
    work.write('manuals/notes.txt', WARNING);
    rmSync(work.path('manuals/kiln-500-v2.md'));
    const { summary, top } = work.audit('manuals');
    expect(summary.conflicts).toBe(0);
    expect(top[0].sources.map(({ document }) => document)).toEqual([
      'manuals/kiln-300-v1.md',
      'manuals/kiln-300-v2.md',
      'manuals/notes.txt',
    ]);
  });

  test('keeps its state out of git', () => {
    const work = workspace(manuals());
    work.audit('manuals');
    expect(work.read('.dedup/.gitignore')).toBe('*\n');
  });
});

describe('bad input', () => {
  test.each([
    [['audit', 'nowhere'], /No such file or folder: nowhere/],
    [['audit', '*.epub'], /No file matches \*\.epub/],
    [['audit', 'pictures'], /No documents in pictures, only files of other types/],
    [['audit', 'broken.pdf'], /No documents in broken\.pdf could be read\. broken\.pdf: /],
    [['audit', 'package.json'], /package\.json: .*name.*private/],
    [['audit', 'note.txt', '--colour'], /unknown option '--colour'/],
    [['audit', 'note.txt', '--threshold', '7'], /from 0 to 1/],
    [['audit', 'note.txt', '--chunk-size', 'big'], /whole number/],
    [['audit', 'note.txt', '--overlap', '10'], /--overlap needs --chunker window/],
    [['audit', 'note.txt', '--chunker', 'window', '--overlap', '1000'], /smaller than the chunk size/],
    [['audit', 'note.txt', '--state', 'note.txt'], /state folder/],
    [['audit'], /missing required argument/],
    [['audti', 'note.txt'], /unknown command 'audti'/],
    [['chunks'], /no saved audit.*dedup audit/],
  ])('%j is one line and exit 2', (args, message) => {
    const work = workspace({
      'note.txt': WARNING,
      'pictures/kiln.png': 'x',
      'broken.pdf': '%PDF-1.7 and no more',
      'package.json': '{"name": "kiln", "private": true}',
    });
    const { status, stdout, stderr } = work.run(...args);
    expect(stderr).toMatch(message);
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  });

  test('a missing path leaves no state behind', () => {
    const work = workspace();
    expect(work.run('audit', 'nowhere').status).toBe(2);
    expect(existsSync(work.path('.dedup'))).toBe(false);
  });

  test('an unreadable file and a bad record are listed, and the rest is audited', () => {
    const lines = `${toJsonLines([{ text: WARNING, source: 'faq' }])}{"text": \n${toJsonLines([{ text: sentence(1), source: 'faq' }])}`;
    const work = workspace({ 'in/broken.docx': 'no zip', 'in/chunks.jsonl': lines, 'in/note.txt': WARNING, 'in/kiln.png': 'x' });
    const { summary, skipped } = work.audit('in');
    expect(summary).toMatchObject({ documents: 2, chunks: 3 });
    expect(skipped).toMatchObject([
      { document: 'in/broken.docx', code: 'corrupt' },
      { document: 'in/chunks.jsonl', code: 'bad-record', line: 2 },
    ]);
  });
});

test('two snapshots of one index are compared as versions', () => {
  const snapshot = (time) => toJsonLines([WARNING, soak(time)].map((text) => ({ text, source: 'kiln.pdf' })));
  const { conflicts } = workspace({ 'old/chunks.jsonl': snapshot('twenty'), 'new/chunks.jsonl': snapshot('ten') }).audit(
    'old',
    'new',
  );
  expect(conflicts).toMatchObject([{ relation: 'version', sides: [{ superseded: true }, { superseded: false }] }]);
  expect(conflicts[0].sides[0].sources[0].document).toBe('old/chunks.jsonl/kiln.pdf');
});

test('a text file in a legacy code page is read once its encoding is named', () => {
  const { run, output } = workspace({ 'fees.txt': Buffer.from('A firing costs £49.', 'latin1') });
  expect(run('audit', 'fees.txt')).toMatchObject({ status: 2, stderr: expect.stringContaining('--encoding') });
  output('audit', 'fees.txt', '--encoding', 'windows-1252');
  expect(output('chunks')).toContain('A firing costs £49.');
});
