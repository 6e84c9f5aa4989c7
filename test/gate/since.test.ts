import { readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lastLine, manual, project, refund, twoVersions, vent } from './support.js';

function committed(files) {
  const docs = project(files);
  docs.commit();
  return docs;
}

test("accepts a commit's conflicts and no others, and leaves the repository as it was", () => {
  const docs = committed({
    'docs/v1/kiln.md': manual(vent('ninety'), refund(14)),
    'docs/v2/kiln.md': manual(vent('forty'), refund(14)),
  });
  expect(docs.check('docs', '--since', 'HEAD')).toEqual([0, 'accepted']);
  docs.write('docs/v2/kiln.md', manual(vent('forty'), refund(30)));
  const index = readFileSync(docs.path('.git/index'));
  expect(docs.check('docs', '--since', 'HEAD').toSorted()).toEqual([1, 'accepted', 'new']);
  expect(readFileSync(docs.path('.git/index'))).toEqual(index);
  expect(docs.git('status', '--porcelain')).toBe(' M docs/v2/kiln.md\n');
  expect(JSON.parse(docs.output('report', '--format', 'json')).conflicts).toHaveLength(2);
});

test('the command that it prints makes it pass', () => {
  const docs = committed(twoVersions());
  docs.write('docs/v3/kiln.md', manual(vent('ninety')));
  const { status, stdout } = docs.run('check', 'docs', '--since', 'HEAD');
  expect(status).toBe(1);
  expect(stdout).toContain('superseded before');
  docs.shell(lastLine(stdout));
  expect(docs.check('docs', '--since', 'HEAD')).toEqual([0, 'accepted']);
});

test.each([
  'cd docs/v2 && dedup check ..',
  'cd docs && dedup check .',
  "dedup check 'docs/**/*.md'",
  'dedup check "$PWD/docs"',
  'dedup check linked',
])('finds the files of: %s', (command) => {
  const docs = project(twoVersions());
  symlinkSync('docs', docs.path('linked'));
  docs.commit();
  expect(docs.shell(`${command} --since HEAD`)).toMatchObject({ status: 0, stdout: expect.stringContaining('(1 accepted)') });
});

test('follows a folder that was renamed since, staged or not', () => {
  const docs = committed(twoVersions());
  docs.move('docs', 'guides');
  expect(docs.check('guides', '--since', 'HEAD')).toEqual([0, 'accepted']);
  for (const version of ['v1', 'v2']) docs.move(`guides/${version}/kiln.md`, `guides/${version}/cooling.md`);
  docs.commit();
  expect(docs.check('guides', '--since', 'HEAD~1')).toEqual([0, 'accepted']);
});

test.each([
  ['did not exist', { 'README.md': 'Nothing yet.' }],
  ['held no documents', { 'docs/.gitkeep': '' }],
])('where the folder %s, every conflict is new', (_, before) => {
  const docs = committed(before);
  for (const [name, text] of Object.entries(twoVersions())) docs.write(name, text);
  const warning = expect.stringContaining('warning: No conflict is accepted from HEAD.');
  expect(docs.run('check', 'docs', '--since', 'HEAD')).toMatchObject({ status: 1, stderr: warning });
});

test('an unknown ref, or no repository, is an error that says so', () => {
  const docs = project(twoVersions());
  expect(docs.run('check', 'docs', '--since', 'HEAD')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a git repository'),
  });
  docs.commit();
  for (const ref of ['origin/nowhere', '--all', '']) {
    const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(`Unknown git ref "${ref}"`) };
    expect(docs.run('check', 'docs', `--since=${ref}`)).toMatchObject(refusal);
  }
});
