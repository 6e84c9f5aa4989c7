import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { conflict, madeUpAudit, side } from '../report/made-up-audit.js';
import { launchChromium } from './browser.js';
import { workspace } from './workspace.js';

/** One browser for the tests of a file. */
export function inChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Opens a report with the network off. The test fails on any error in the page, and on any request beyond a file. */
  async function openFile(path, options = {}) {
    const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 900 }, ...options });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => !/^(file|blob):/.test(request.url()) && faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(pathToFileURL(path).href);
    return page;
  }
  return { openFile, open: (html, options?) => openFile(workspace({ 'report.html': html }).path('report.html'), options) };
}

export const headlines = (page) => page.locator('.finding h3').allTextContents();
export const commands = async (page) => (await page.locator('.command').textContent()).split('\n').filter(Boolean);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function markAll(page, decision, reason = '') {
  await page.getByRole('button', { name: 'Mark all' }).click();
  await page.getByLabel('Why, for all of them').fill(reason);
  await page.locator('.rest').getByRole('button', { name: decision }).click();
}

/** Clicks a button that saves a file, and puts the file at `path`. */
export async function saveAs(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  await download.saveAs(path);
}

export function manyConflicts(count, others = []) {
  const numbered = (number) => {
    const sides = [number, number + 1].map((value) =>
      side(`Valve v${number}x opens after «${value}» turns.`, [`d${number % 7}.md`]),
    );
    return conflict(number, sides, number % 2 ? { kinds: ['bound'], relation: 'version' } : {});
  };
  return madeUpAudit([...Array.from({ length: count }, (_, number) => numbered(number)), ...others]);
}
