// Makes docs/report.png again, from samples/:  npm run build && node test/support/screenshot.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from './browser.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), 'dedup-screenshot-'));
try {
  const report = join(folder, 'report.html');
  const audit = ['bin/dedup.js', 'audit', 'samples', '--state', join(folder, 'state'), '--output', report];
  execFileSync(process.execPath, audit, { cwd: root, stdio: 'inherit' });
  const page = await browser.newPage({ viewport: { width: 1280, height: 1040 } });
  await page.goto(pathToFileURL(report).href);
  await page.screenshot({ path: join(root, 'docs/report.png') });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
