import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/workspace.js';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

test.each([
  ['a tarball', (dir) => `./${run(ROOT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', dir).trim()}`],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s, it audits the samples and brings no model runtime', { timeout: 900_000 }, (_, sourceIn) => {
  const work = workspace({ 'package.json': '{ "private": true }' });
  run(work.dir, 'npm', 'install', '--no-audit', sourceIn(work.dir));

  const report = JSON.parse(
    run(work.dir, work.path('node_modules/.bin/dedup'), 'audit', join(ROOT, 'samples'), '--format', 'json'),
  );
  expect(report).toMatchObject({ summary: { documents: 8 }, skipped: [] });
  expect(report.conflicts.flatMap(({ sides }) => sides.flatMap(({ changed }) => changed))).toContain('fifteen');
  for (const optional of ['@huggingface/transformers', 'usearch'])
    expect(existsSync(work.path(`node_modules/${optional}`))).toBe(false);
});
