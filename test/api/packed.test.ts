import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examplesIn, usePackedPackage } from '../support/packed.js';
import { ROOT } from '../support/workspace.js';

const project = usePackedPackage();

test.each(['docs/library.md', 'docs/semantic.md'].flatMap((page) => examplesIn(page, 'js')))(
  '$name prints what it shows',
  ({ code, shown }) => {
    expect(shown).not.toBe('');
    expect(project().runProgram(code)).toBe(shown);
  },
);

test('importing it prints nothing, writes nothing, and gives just these names', () => {
  const work = project();
  const printed = work.runProgram("console.log(Object.keys(await import('dedup-audit')).join(' '));");
  expect(printed).toBe('DedupError Deduplicator audit check collapse compare restore\n');
  expect(existsSync(work.path('.dedup'))).toBe(false);
});

test('audit gives what the command prints, also twice at once and from another folder', () => {
  const work = project({ 'elsewhere/dedup.config.json': '{ "exclude": ["*.pdf"] }' });
  const printed = work.runProgram(`
    import { audit } from 'dedup-audit';
    const runs = [audit('samples', { all: true }), audit(['samples'], { all: true }), audit('../samples', { cwd: 'elsewhere' })];
    console.log(JSON.stringify(await Promise.all(runs)));`);
  const [first, second, withoutPdfs] = JSON.parse(printed);
  expect(first).toEqual({ ...work.audit('samples', '--all'), warnings: [] });
  expect(second).toEqual(first);
  expect(withoutPdfs.summary.documents).toBe(6);
  expect(existsSync(work.path('elsewhere/.dedup'))).toBe(true);
});

test('chunks in memory leave nothing on disk, and those without a source still conflict', () => {
  const work = project();
  const printed = work.runProgram(`
    import { audit } from 'dedup-audit';
    const texts = ['The studio deposit is refunded within 14 days of leaving.', 'The studio deposit is refunded within 28 days of leaving.'];
    console.log((await audit(texts.map((text) => ({ text })))).conflicts.length, (await audit([])).summary.chunks);`);
  expect(printed).toBe('1 0\n');
  expect(existsSync(work.path('.dedup'))).toBe(false);
});

test('bad input is a DedupError that names the cause', () => {
  const printed = project().runProgram(`
    import { audit, check, collapse, compare, DedupError } from 'dedup-audit';
    const calls = [
      () => audit('nowhere'),
      () => audit('samples', { treshold: 0.5 }),
      () => audit([{ text: 'Fine.' }, { weight: 3 }]),
      () => audit(['samples', { text: 'Mixed.' }]),
      () => check([]),
      () => collapse({ output: 'out.jsonl' }),
      () => compare('one', 2),
    ];
    for (const call of calls) await (async () => call())().catch((error) => console.log(error instanceof DedupError, error.message));`);
  const causes = [/nowhere/, /"treshold"/, /index 1.*weight/, /list of paths/, /no chunks/, /no saved audit/, /two strings/];
  expect(printed.trim().split('\n')).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^true .*${cause.source}`))));
});

test('its types check in a strict project', () => {
  const work = project({
    'use.ts': `
      import { audit, type Conflict, compare, Deduplicator } from 'dedup-audit';
      export const conflicts: Conflict[] = (await audit('samples', { minLength: 10 })).conflicts;
      export const kept: { text: string; page: number }[] = await new Deduplicator().deduplicate([{ text: 'a', page: 1 }]);
      // @ts-expect-error
      export const verdict: 'duplicate' = compare('a', 'b').verdict;`,
  });
  const flags = [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--types',
    'node',
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
  ];
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), [...flags, 'use.ts'], {
    cwd: work.dir,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, '']);
});
