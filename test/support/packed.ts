import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { ROOT, workspace } from './workspace.js';

/** Packs the package once for a test file, and gives a maker of projects that have it installed, without the network. */
export function usePackedPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'dedup-packed-'));
  beforeAll(() => {
    // Packing the checkout itself would build it again, under the feet of the other tests.
    const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    for (const name of [...manifest.files, 'README.md'])
      cpSync(join(ROOT, name), join(folder, 'source', name), { recursive: true });
    writeFileSync(join(folder, 'source/package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = execFileSync('npm', ['pack', '--silent', './source'], { cwd: folder, encoding: 'utf8' }).trim();
    execFileSync('tar', ['-xzf', tarball], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'package/node_modules'), 'junction');
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  return (files = {}) => {
    const work = workspace({ 'package.json': '{ "type": "module" }', ...files });
    mkdirSync(work.path('node_modules'));
    symlinkSync(join(folder, 'package'), work.path('node_modules/dedup-audit'), 'junction');
    cpSync(join(ROOT, 'samples'), work.path('samples'), { recursive: true });
    /** What a program prints. It must end by itself, with nothing on standard error. */
    const runProgram = (code) => {
      work.write('program.js', code);
      const { status, stdout, stderr } = spawnSync(process.execPath, ['program.js'], {
        cwd: work.dir,
        encoding: 'utf8',
        timeout: 170_000,
      });
      expect([status, stderr]).toEqual([0, '']);
      return stdout;
    };
    return { ...work, runProgram };
  };
}

/** The code blocks of a docs page whose opening fence has this info string, each with the output that its comment lines show. */
export function examplesIn(page, info) {
  const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].filter(
    (block) => block[1] === info,
  );
  return blocks.map(([, , code], index) => ({
    name: `${page}, example ${index + 1}`,
    code,
    shown: [...code.matchAll(/^\/\/ (.*)$/gm)].map(([, line]) => `${line}\n`).join(''),
  }));
}
