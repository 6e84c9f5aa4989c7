import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../dist/index.js';
import { BIN, workspace } from '../support/workspace.js';

const refund = (days) => `Refunds are issued within ${days} days of the written request.\n`;
const NOBODY = 65534;

function audited(files = {}, ...flags) {
  const work = workspace({ 'docs/a.md': refund(14), 'docs/b.md': refund(30), ...files });
  work.audit('docs', ...flags);
  return work;
}

const oneLine = (pattern) => ({ status: 2, stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\n$`)) });

test('--output never takes the place of the corpus, the config, the baseline or the state', () => {
  const files = { 'docs/left-out.md': refund(7), 'docs/logo.svg': '<svg/>', 'team.json': '{}' };
  const work = audited(files, '--exclude', 'left-out.md');
  symlinkSync('docs', work.path('linked'));
  const refusals = [
    [['report', '-o', 'linked/left-out.md'], 'a file of the corpus'],
    [['chunks', '-o', 'docs/logo.svg'], 'a file of the corpus'],
    [['report', '--config', 'team.json', '-o', 'team.json'], 'the config'],
    [['collapse', '-o', 'dedup-baseline.json'], 'the baseline'],
    [['check', 'docs', '--baseline', 'known.json', '-o', 'known.json'], 'the baseline'],
    [['report', '-o', '.dedup/audit.db'], 'the saved audit'],
  ];
  for (const [args, what] of refusals) expect(work.run(...args), args.join(' ')).toMatchObject(oneLine(what));
  for (const [name, text] of Object.entries(files)) expect(work.read(name)).toBe(text);
});

test('a report may replace an earlier one, keeps its permissions, and clears away the drafts of dead runs only', () => {
  const work = audited();
  work.output('report', '-o', 'docs/report.md');
  chmodSync(work.path('docs/report.md'), 0o600);
  const [dead, live] = [spawnSync(process.execPath, ['-v']).pid, process.pid].map((id) => `.old.csv.dedup-${id}-0a1b2c3d.tmp`);
  for (const name of [dead, live]) work.write(`docs/${name}`, 'half');
  work.output('report', '-o', 'docs/report.md');
  expect(statSync(work.path('docs/report.md')).mode & 0o777).toBe(0o600);
  expect(readdirSync(work.path('docs')).filter((name) => name.endsWith('.tmp'))).toEqual([live]);
});

test('a changed byte in the saved text is noticed before it is collapsed', () => {
  const work = audited({ 'docs/c.md': 'The lift holds 8 people at a time.' });
  const file = work.path('.dedup/audit.db');
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('holds 8 people', 'holds 9 people'), 'latin1');
  expect(work.run('collapse', '-o', 'out.jsonl')).toMatchObject(oneLine('damaged'));
  expect(existsSync(work.path('out.jsonl'))).toBe(false);
});

test('damage elsewhere in the state gives one line, or does no harm', () => {
  const work = audited();
  for (const name of ['outputs.json', 'lock', 'drift.json']) work.write(`.dedup/${name}`, '{bad');
  expect(work.run('check', 'docs').status).toBe(1);
  const file = work.path('.dedup/audit.db');
  const whole = readFileSync(file, 'latin1');
  for (const damaged of [whole.replaceAll('"sides":', '"sides";'), whole.slice(0, whole.length / 2)]) {
    writeFileSync(file, damaged, 'latin1');
    expect(work.run('report')).toMatchObject(oneLine('damaged'));
  }
});

test('a read-only state can be reported from, and stops an audit with one line', () => {
  const work = audited();
  work.write('docs/added.md', 'An audit of an unchanged corpus has nothing to write.');
  // Nothing is read-only to root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd: work.dir, encoding: 'utf8', ...user });
  chmodSync(work.dir, 0o777);
  for (const name of readdirSync(work.path('.dedup'))) chmodSync(work.path(`.dedup/${name}`), 0o444);
  chmodSync(work.path('.dedup'), 0o555);
  const [report, again] = [run('report', '-o', 'report.md'), run('audit', 'docs')];
  chmodSync(work.path('.dedup'), 0o755);
  expect(report).toMatchObject({ status: 0, stderr: '' });
  expect(work.read('report.md')).toContain('Conflicts (1)');
  expect(again).toMatchObject(oneLine('state folder'));
});

test('audit() leaves no file open', async () => {
  const work = workspace({ 'docs/a.md': refund(14) });
  const run = () => audit(work.path('docs'), { state: work.path('.dedup') });
  await run();
  const before = readdirSync('/dev/fd').length;
  for (let count = 0; count < 5; count++) await run();
  expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
});
