import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { accepted, BASELINE, lastLine, manual, project, refund, twoVersions, vent } from './support.js';

const twoConflicts = () => ({
  'docs/v1/kiln.md': manual(refund(14), vent('ninety')),
  'docs/v2/kiln.md': manual(refund(30), vent('forty')),
});
const firstTexts = (docs) => docs.baseline().conflicts.map(({ sides }) => sides[0].text);

test('the baseline holds texts, documents and the reason, and accepting again changes nothing', () => {
  const docs = project(twoVersions());
  docs.acceptAll('--reason', 'Old units keep the old valve');
  const sides = [
    { text: vent('ninety'), changed: ['ninety'], documents: ['docs/v1/kiln.md'], supersededBy: ['docs/v2/kiln.md'] },
    { text: vent('forty'), changed: ['forty'], documents: ['docs/v2/kiln.md'] },
  ].map((side) => ({ ...side, openings: { [side.documents[0]]: expect.stringMatching(/^[0-9a-f]{8}$/) } }));
  expect(docs.baseline()).toEqual({
    formatVersion: 1,
    conflicts: [{ reason: 'Old units keep the old valve', sides }],
    skipped: [],
  });
  const before = docs.read(BASELINE);
  docs.output('accept', '--all', '--reason', 'For new ones only');
  expect(docs.read(BASELINE)).toBe(before);
});

test('takes the start of an id, without the corpus, and sorts the entries', () => {
  const docs = project(twoConflicts());
  const ids = docs
    .audit('docs')
    .conflicts.toSorted((a, b) => b.sides[0].text.localeCompare(a.sides[0].text))
    .map(({ id }) => id);
  docs.remove('docs');
  expect(docs.output('accept', ids[0].slice(0, 6).toUpperCase())).toBe(`Accepted 1 conflict. Wrote ${BASELINE}.\n`);
  expect(firstTexts(docs)).toEqual([vent('ninety')]);
  docs.output('accept', ids[1]);
  expect(firstTexts(docs)).toEqual([refund(14), vent('ninety')]);
});

test('a new value is merged into its entry, which keeps its reason and the values of absent documents', () => {
  const docs = project(twoVersions());
  docs.acceptAll('--reason', 'Each release has its own valve');
  docs.remove('docs/v1');
  docs.write('docs/v3/kiln.md', manual(vent('thirty')));
  docs.acceptAll();
  const [entry, ...others] = docs.baseline().conflicts;
  expect(others).toEqual([]);
  expect(entry.reason).toBe('Each release has its own valve');
  expect(entry.sides.map((side) => side.changed[0])).toEqual(['ninety', 'forty', 'thirty']);
  expect(docs.check()).toEqual([0, 'accepted']);
});

test('--prune drops what matches nothing, and accepts nothing', () => {
  const docs = accepted(twoConflicts());
  docs.write('docs/v2/kiln.md', manual(refund(14), vent('sixty')));
  docs.output('audit', 'docs');
  expect(docs.output('accept', '--prune')).toContain('Pruned 1 stale entry.');
  expect(firstTexts(docs)).toEqual([vent('ninety')]);
  expect(docs.check()).toEqual([1, 'new']);
});

test('refuses what it cannot find, and then writes nothing', () => {
  const docs = project(twoVersions());
  expect(docs.run('accept', '--all')).toMatchObject({ status: 2, stderr: expect.stringContaining('dedup audit') });
  const [{ id }] = docs.audit('docs').conflicts;
  expect(docs.run('accept')).toMatchObject({ status: 2, stderr: expect.stringContaining('--all') });
  expect(docs.run('accept', id, 'nothing')).toMatchObject({ status: 2, stderr: expect.stringContaining('"nothing"') });
  expect(existsSync(docs.path(BASELINE))).toBe(false);
});

test.each(['text', 'markdown', 'github', 'json', 'sarif'])('a failing run in %s ends with a command that works', (format) => {
  const docs = project({ ...twoConflicts(), "docs/Bob's ##[scan] $HOME.docx": 'not a zip' });
  const flags = ['--baseline', 'ci/known conflicts.json', '--state', 'my state'];
  const { status, stdout, stderr } = docs.run('check', 'docs', ...flags, '--format', format);
  expect(status).toBe(2);
  const isForPrograms = format === 'json' || format === 'sarif';
  if (isForPrograms) expect(JSON.parse(stdout)).toBeTypeOf('object');
  const command = lastLine(isForPrograms ? stderr : stdout);
  expect(command).toMatch(/^dedup accept \w{8} \w{8} /);
  expect(command).not.toContain('##[');
  expect(docs.shell(command)).toMatchObject({ status: 0, stderr: '' });
  expect(docs.check('docs', ...flags)).toEqual([0, 'accepted', 'accepted']);
  expect(readdirSync(docs.path('ci'))).toEqual(['known conflicts.json']);
});

describe('what was not read', () => {
  test('stops the check until it is allowed or accepted, and stays accepted when renamed', () => {
    const docs = project({ 'docs/kiln.md': manual(vent('forty')), 'docs/scan.docx': 'not a zip' });
    expect(docs.run('check', 'docs')).toMatchObject({ status: 2, stderr: expect.stringContaining('docs/scan.docx') });
    expect(docs.check('docs', '--allow-skipped')).toEqual([0]);
    docs.output('accept', './docs/scan.docx', '--reason', 'On paper only');
    expect(docs.baseline().skipped).toMatchObject([{ document: 'docs/scan.docx', code: 'corrupt', reason: 'On paper only' }]);
    docs.move('docs/scan.docx', 'docs/old/scan.docx');
    expect(docs.check()).toEqual([0]);
    docs.write('docs/other.docx', 'nor is this');
    expect(docs.check()).toEqual([2]);
  });

  test('accepted bad records may move, but not multiply', () => {
    const good = toJsonLines([{ text: vent('forty'), source: 'kiln' }]);
    const docs = accepted({ 'docs/chunks.jsonl': `${good}{broken\n` });
    docs.write('docs/chunks.jsonl', `${good}${good}{broken\n`);
    expect(docs.check()).toEqual([0]);
    docs.write('docs/chunks.jsonl', `${good}{broken\n{broken too\n`);
    expect(docs.check()).toEqual([2]);
  });

  test('an empty corpus never passes', () => {
    expect(project({ 'docs/logo.png': '' }).run('check', 'docs').status).toBe(2);
  });
});

describe('a baseline', () => {
  test.each([
    ['is cut short', '{"formatVersion": 1, "conflicts": [', /malformed: it is not JSON/],
    ['is empty', '', /malformed/],
    ['lacks a field', '{"formatVersion": 1, "conflicts": [{"sides": [{"text": "a"}, {}]}]}', /"conflicts.0.sides.0.documents"/],
    ['has merge markers', '{\n<<<<<<< HEAD\n"a": 1\n=======\n"a": 2\n>>>>>>> topic\n}', /merge conflict/],
    ['is of a newer format', '{"formatVersion": 3}', /newer.*Upgrade/],
  ])('that %s is refused by both commands, and left alone', (_, content, cause) => {
    const docs = project({ 'docs/kiln.md': manual(vent('forty')), [BASELINE]: content });
    const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(cause) };
    expect(docs.run('check', 'docs')).toMatchObject(refusal);
    expect(docs.run('accept', '--all')).toMatchObject(refusal);
    expect(docs.read(BASELINE)).toBe(content);
  });

  test('saved as UTF-16 with CRLF still holds, and is not part of the corpus', () => {
    const docs = accepted(twoVersions());
    docs.write(BASELINE, Buffer.from(`\ufeff${docs.read(BASELINE).replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(docs.check('.')).toEqual([0, 'accepted']);
  });

  test('is no place for a report', () => {
    const docs = accepted(twoVersions());
    expect(docs.run('check', 'docs', '--output', BASELINE).status).toBe(2);
    expect(docs.baseline().formatVersion).toBe(1);
  });
});
