import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/dedup.js');

export const toJsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const fromJsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A temporary working folder holding `files` (path to content), in which the real command runs. Call it inside a test. */
export function workspace(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'dedup-test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));

  const path = (name) => join(dir, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const runWith = (env, ...args) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd: dir,
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
      env: { ...process.env, FORCE_COLOR: undefined, GITHUB_STEP_SUMMARY: undefined, GITHUB_WORKSPACE: undefined, ...env },
    });
  const run = (...args) => runWith({}, ...args);
  /** Standard output of a run that must succeed. */
  const output = (...args) => {
    const { status, stdout, stderr } = run(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const audit = (...args) => JSON.parse(output('audit', '--format=json', ...args));
  const chunks = () => fromJsonLines(output('chunks'));

  for (const [name, content] of Object.entries(files)) write(name, content);
  return { dir, path, read, write, run, runWith, output, audit, chunks };
}
