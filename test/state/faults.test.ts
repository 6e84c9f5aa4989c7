import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { BIN, ROOT, workspace } from '../support/workspace.js';

const FILES = 120;
const isWindows = process.platform === 'win32';

function audited() {
  const work = workspace({ 'small/note.md': WARNING });
  for (let file = 0; file < FILES; file++) {
    work.write(`large/${file}.md`, paragraphs(WARNING, ...Array.from({ length: 200 }, (_, at) => sentence(file * 200 + at))));
  }
  return { ...work, before: work.output('audit', 'small', '--format', 'json') };
}

function start(work, ...args) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: work.dir, stdio: 'ignore' });
  return { child, ended: once(child, 'exit') };
}

const saved = (work) => work.output('report', '--format', 'json');

function query(work, sql) {
  const database = new Libsql(work.path('.dedup/audit.db'));
  database.exec('PRAGMA busy_timeout = 10000');
  const rows = database.prepare(sql).raw().all([]);
  database.close();
  return rows.flat();
}

async function untilSomeAreRead(work, child) {
  while (child.exitCode === null && query(work, 'SELECT count(*) FROM readings')[0] < 2) await sleep(10);
}

test('a kill at any moment leaves a whole audit, and the next run recovers', async () => {
  const work = audited();
  const after = work.output('audit', 'large', '--format', 'json', '--state', 'undisturbed');
  for (const delay of fc.sample(fc.noBias(fc.integer({ min: 80, max: 1200 })), { seed: 3, numRuns: 6 })) {
    const { child, ended } = start(work, 'audit', 'large');
    await Promise.race([sleep(delay), ended]);
    child.kill('SIGKILL');
    await ended;
    expect([work.before, after]).toContain(saved(work));
  }
  expect(work.output('audit', 'large', '--format', 'json')).toBe(after);
});

test.skipIf(isWindows).each(['SIGKILL', 'SIGINT'])('after %s the files already read are not read again', async (signal) => {
  const work = audited();
  const [smallPack] = query(work, 'SELECT id FROM packs');
  const { child, ended } = start(work, 'audit', 'large', '--threads', '1');
  await untilSomeAreRead(work, child);
  child.kill(signal);
  expect(await ended).toEqual([null, signal]);
  expect(saved(work)).toBe(work.before);

  const kept = query(work, `SELECT id FROM packs WHERE id > ${smallPack}`);
  expect(work.audit('large').summary.documents).toBe(FILES);
  expect(kept.length).toBeGreaterThan(0);
  expect(query(work, 'SELECT id FROM packs')).toEqual(expect.arrayContaining(kept));
});

test.skipIf(isWindows)('a disk that takes no more is one line, and the previous audit stays', () => {
  const work = audited();
  // A limit on file size refuses writes as a full disk does, and needs no mount.
  const script = 'trap "" XFSZ; ulimit -f 1000; exec "$@"';
  const full = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, 'audit', 'large'], {
    cwd: work.dir,
    encoding: 'utf8',
  });
  expect(full.stderr).toMatch(/^error: Could not use the state folder .*\n$/);
  expect(full.status).toBe(2);
  expect(saved(work)).toBe(work.before);
  expect(work.audit('large').summary.documents).toBe(FILES);
});

test('audits at once all end well, and one of them is saved whole', async () => {
  const work = audited();
  const runs = ['large', 'small', 'large'].map((folder, at) =>
    start(work, 'audit', folder, '--state', 'shared', '--output', `${at}.json`),
  );
  expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual(runs.map(() => [0, null]));
  expect(work.read('2.json')).toBe(work.read('0.json'));
  expect(work.read('1.json')).toBe(work.before);
  expect([work.read('0.json'), work.before]).toContain(work.output('report', '--state', 'shared', '--format', 'json'));
});

test('a file that takes too long is skipped, and the files beside it are read', () => {
  const slow = '*a* [b](c) `d` '.repeat(3_000_000);
  const work = workspace({ 'a.txt': WARNING, 'b.md': slow, 'c.txt': sentence(1) });
  const { summary, skipped } = work.audit('.', '--file-timeout', '3', '--threads', '1');
  expect(skipped).toMatchObject([{ document: 'b.md', code: 'timeout' }]);
  expect(summary.documents).toBe(2);
});

test('a broken install ends with 2 and the cause, which a gate cannot mistake for a new conflict', () => {
  const work = audited();
  for (const name of ['bin', 'dist', 'package.json']) cpSync(join(ROOT, name), work.path(`tool/${name}`), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), work.path('tool/node_modules'), 'junction');
  work.write('tool/dist/worker/worker.js', 'throw new Error("half installed");');
  const run = spawnSync(process.execPath, ['tool/bin/dedup.js', 'check', 'large', '--state', 'new'], {
    cwd: work.dir,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('half installed') });
});

test('a damaged audit says what to do, and a new audit replaces it', () => {
  const work = workspace({ 'note.md': WARNING, '.dedup/audit.db': 'not a database, but long enough to be looked at' });
  const { status, stderr } = work.run('report');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/damaged.*dedup audit/)]);
  expect(work.audit('note.md').summary.documents).toBe(1);
});

test('an audit of a newer format is refused and left alone', () => {
  const work = workspace({ 'note.md': WARNING });
  work.audit('note.md');
  new Libsql(work.path('.dedup/audit.db')).exec('PRAGMA user_version = 99');
  for (const args of [['report'], ['audit', 'note.md']]) expect(work.run(...args).stderr).toMatch(/newer dedup \(format 99\)/);
  expect(query(work, 'PRAGMA user_version')).toEqual([99]);
});

test("a deleted document's text leaves the state", () => {
  const work = workspace({ 'a.md': WARNING, 'b.md': sentence(1) });
  work.audit('.');
  work.audit('a.md');
  expect(query(work, 'SELECT count(*) FROM bodies')).toEqual([1]);
});

test('the scratch file of a killed audit is cleared away by the next', () => {
  const work = workspace({ 'note.md': WARNING, '.dedup/audit.db-scratch': 'half of what an earlier audit wrote' });
  expect(work.audit('note.md').summary.documents).toBe(1);
  expect(existsSync(work.path('.dedup/audit.db-scratch'))).toBe(false);
});
