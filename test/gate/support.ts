import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { BIN, workspace } from '../support/workspace.js';

export const BASELINE = 'dedup-baseline.json';

export const vent = (seconds) => `Vent the chamber for ${seconds} seconds before unloading the kiln.`;
export const refund = (days) => `Refunds are issued within ${days} days of the written request.`;

/** The statements start on line 7, with an empty line between them. */
export const manual = (...statements) =>
  `# Kiln manual\n\nKeep this manual beside the kiln, where every operator can reach it.\n\n## Cooling\n\n${statements.join('\n\n')}\n`;

/** A page that has nothing in common with another but the statement, which is on line 5. */
export const page = (name, statement) => `# ${name}\n\nAll about ${name}.\n\n${statement}\n`;

export const PAGES = ['billing', 'contact', 'faq', 'shipping', 'terms'];
export const fiveCopies = (statement) => Object.fromEntries(PAGES.map((name) => [`docs/${name}.md`, page(name, statement)]));
export const twoVersions = () => ({ 'docs/v1/kiln.md': manual(vent('ninety')), 'docs/v2/kiln.md': manual(vent('forty')) });

export const lastLine = (text) => text.trimEnd().split('\n').at(-1).trim();

/** A workspace with the steps that the gate's tests take. */
export function project(files) {
  const space = workspace(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args], {
      cwd: space.dir,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const commit = () => {
    git('init');
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'Change the docs');
  };
  const acceptAll = (...flags) => {
    space.output('audit', 'docs');
    space.output('accept', '--all', ...flags);
  };
  /** The exit code, and each conflict's status. */
  const check = (...args) => {
    const { status, stdout, stderr } = space.run('check', ...(args.length > 0 ? args : ['docs']), '--format', 'json');
    return [status, ...(stdout === '' ? [stderr] : JSON.parse(stdout).conflicts.map((conflict) => conflict.status))];
  };
  const move = (from, to) => {
    mkdirSync(dirname(space.path(to)), { recursive: true });
    renameSync(space.path(from), space.path(to));
  };
  const remove = (name) => rmSync(space.path(name), { recursive: true });
  const baseline = (name = BASELINE) => JSON.parse(space.read(name));
  /** Runs a line as a shell would, in which `dedup` is the real command. */
  const shell = (line) =>
    spawnSync('sh', ['-c', `dedup() { "$NODE" "$BIN" "$@"; }; ${line}`], {
      cwd: space.dir,
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, BIN },
    });
  return { ...space, git, commit, acceptAll, check, move, remove, baseline, shell };
}

export function accepted(files) {
  const created = project(files);
  created.acceptAll();
  return created;
}
