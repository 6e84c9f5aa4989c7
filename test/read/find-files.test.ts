import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { ROOT, toJsonLines, workspace } from '../support/workspace.js';

const filesNamed = (...names) => Object.fromEntries(names.map((name, index) => [name, sentence(index)]));

function documentsOf(work, ...args) {
  work.audit(...args);
  return [...new Set(work.chunks().map(({ metadata }) => metadata.source))];
}

test('paths may hold spaces, brackets and capitals, and a file given twice is read once', () => {
  const work = workspace(filesNamed('r (1)/UP.MD', 'r (1)/[old] notes.txt', 'other/low.md', 'other/page.txt'));
  expect(documentsOf(work, 'r (1)', './r (1)/UP.MD')).toEqual(['r (1)/UP.MD', 'r (1)/[old] notes.txt']);
  expect(documentsOf(work, '**/*.md')).toEqual(['other/low.md', 'r (1)/UP.MD']);
  expect(documentsOf(work, 'r (1)/*.txt', 'oth*')).toEqual(['other/low.md', 'other/page.txt', 'r (1)/[old] notes.txt']);
});

test.skipIf(process.platform === 'win32')('a name with a line break in it is read', () => {
  expect(documentsOf(workspace(filesNamed('in/two\nlines/a\nb.md')), 'in')).toEqual(['in/two\nlines/a\nb.md']);
});

test('.gitignore is honoured at every level, but not for what is named', () => {
  const work = workspace({
    ...filesNamed('docs/a.md', 'docs/build/b.md', 'docs/sub/c.txt', 'docs/sub/keep.txt', 'data/d.md', 'data/e.txt'),
    '.gitignore': 'build/\r\n*.txt\r\ndata\r\n',
    'docs/sub/.gitignore': '!keep.txt\n',
  });
  expect(documentsOf(work, '.')).toEqual(['docs/a.md', 'docs/sub/keep.txt']);
  expect(documentsOf(work, 'docs')).toEqual(['docs/a.md', 'docs/sub/keep.txt']);
  expect(documentsOf(work, 'data', 'docs/sub/c.txt')).toEqual(['data/d.md', 'data/e.txt', 'docs/sub/c.txt']);
});

test('links are followed, a loop ends, and hidden folders and node_modules are passed over', () => {
  const work = workspace(filesNamed('in/a.md', 'in/.cache/b.md', 'in/node_modules/c.md', 'in/~$open.docx', 'beside/d.md'));
  mkdirSync(work.path('in/sub'));
  symlinkSync(work.path('in'), work.path('in/sub/loop'));
  symlinkSync(work.path('beside'), work.path('in/linked'));
  symlinkSync(work.path('gone.md'), work.path('in/dead.md'));
  expect(work.audit('in').skipped).toMatchObject([{ document: 'in/dead.md', code: 'unreadable' }]);
  expect(documentsOf(work, 'in')).toEqual(['in/a.md', 'in/linked/d.md']);
});

test('--exclude also leaves out documents inside an export', () => {
  const records = ['wiki/a', 'drafts/b'].map((source, index) => ({ source, text: sentence(index) }));
  expect(documentsOf(workspace({ 'chunks.jsonl': toJsonLines(records) }), '.', '--exclude', 'drafts/**')).toEqual(['wiki/a']);
});

test('its own reports, chunks, baseline and collapsed files are not documents', () => {
  const work = workspace({ 'a.md': paragraphs(WARNING, sentence(1)), 'b.md': paragraphs(WARNING, sentence(2)) });
  const before = work.output('audit', '.');
  for (const [format, extension] of Object.entries({ text: 'txt', markdown: 'md', html: 'html', csv: 'csv', json: 'json' })) {
    work.write(`redirected.${extension}`, work.output('report', '--format', format));
  }
  work.output('chunks', '--output', 'chunks.jsonl');
  work.output('collapse', '--output', 'collapsed.jsonl');
  work.output('accept', '--all');
  expect(work.output('audit', '.')).toBe(before);
});

test('looking for its own output in a pipe leaves Node able to resolve linked packages', () => {
  const built = (name) => JSON.stringify(pathToFileURL(join(ROOT, 'dist', name)).href);
  const work = workspace({
    'store/package.mjs': '',
    'program.mjs': `import { DEFAULT_SETTINGS } from ${built('model/settings.js')};
      import { ownFileTest } from ${built('read/own-files.js')};
      ownFileTest(DEFAULT_SETTINGS, '.');
      console.log(import.meta.resolve('./linked/package.mjs'));`,
  });
  symlinkSync(work.path('store'), work.path('linked'), 'junction');
  const resolved = execFileSync(process.execPath, [work.path('program.mjs')], { cwd: work.dir, encoding: 'utf8' });
  expect(fileURLToPath(resolved.trim())).toBe(work.path('store/package.mjs'));
});
