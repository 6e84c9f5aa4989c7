import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { KILN_CORPUS, WARNING } from '../report/kiln-corpus.js';
import { ACTIVE_TEXTS, activeTextAudit, conflict, madeUpAudit, rendered, side } from '../report/made-up-audit.js';
import { launchChromium } from '../support/browser.js';
import { workspace } from '../support/workspace.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens a report with the network off. The test fails on any error in the page, and on any request beyond the file. */
async function open(html, options = {}) {
  const url = pathToFileURL(workspace({ 'report.html': html }).path('report.html')).href;
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 900 }, ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function openKilns(options) {
  const folder = workspace(KILN_CORPUS);
  return { folder, page: await open(folder.output('audit', 'docs', '--format', 'html'), options) };
}

const headlines = (page) => page.locator('.finding h3').allTextContents();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

function manyConflicts(count) {
  const numbered = (number) => {
    const sides = [number, number + 1].map((value) =>
      side(`Valve v${number}x opens after «${value}» turns.`, [`d${number % 7}.md`]),
    );
    return conflict(number, sides, number % 2 ? { kinds: ['bound'], relation: 'version' } : {});
  };
  return madeUpAudit(Array.from({ length: count }, (_, number) => numbered(number)));
}

test('shows the overview, the frequent texts and the conflicts, and the rest after one click', async () => {
  const { page } = await openKilns();
  expect(await page.locator('.repeated .text').first().textContent()).toBe(WARNING);
  expect(await page.locator('.overview').innerText()).toContain('clears 2 conflicts');

  const card = page.locator('.finding', { hasText: 'twelve' });
  expect(await card.locator('.superseded mark').allTextContents()).toEqual(['twelve']);
  expect(await card.locator('.current mark').allTextContents()).toEqual(['eight']);
  expect(await card.innerText()).toContain('superseded by kiln-40-v4.md');
  expect(await card.innerText()).not.toContain('Open the vent afterwards.');
  await card.getByRole('button', { name: 'Context' }).click();
  expect(await card.innerText()).toContain('the glaze can level. Open the vent afterwards.');

  await page.getByRole('button', { name: /^Explained/ }).click();
  expect(await page.locator('.finding').innerText()).toContain('See section 4');
});

test('builds an accept command that works', async () => {
  const { folder, page } = await openKilns();
  await page.getByRole('button', { name: 'Tick all' }).click();
  await page.locator('.finding', { hasText: 'twelve' }).getByRole('checkbox').uncheck();
  const [program, ...args] = (await page.locator('.command').textContent()).split(' ');
  expect(program).toBe('dedup');
  folder.output(...args);
  const { conflicts } = JSON.parse(folder.run('check', 'docs', '--format', 'json').stdout);
  expect(Object.fromEntries(conflicts.map(({ kinds, status }) => [kinds[0], status]))).toEqual({
    number: 'new',
    negation: 'accepted',
  });

  await page.getByLabel('Reason').fill("it's $5");
  expect(await page.locator('.command').textContent()).toMatch(/ --reason 'it'\\''s \$5'$/);
});

test('narrows by search, kind, relation and document', async () => {
  const page = await open(await rendered(manyConflicts(20), { format: 'html' }));
  await page.getByLabel('Filter by document').selectOption('d3.md');
  expect(await headlines(page)).toEqual(['3 / 4', '10 / 11', '17 / 18']);
  await page.getByLabel('Filter by relation').selectOption('version');
  expect(await headlines(page)).toEqual(['3 / 4', '17 / 18']);
  await page.getByLabel('Search').fill('TURNS v17x');
  expect(await headlines(page)).toEqual(['17 / 18']);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByLabel('Filter by kind').selectOption('number');
  expect(await page.getByRole('status').textContent()).toBe('10 of 20 match.');
});

test('can be read with the keyboard alone', async () => {
  const page = await open(await rendered(manyConflicts(100), { format: 'html' }));
  await press(page, 'j', 'j', 'ArrowDown', 'k', 'x', 'o');
  expect(await page.locator('.finding:focus').innerText()).toMatch(/1 \/ 2.*A number differs/s);
  await press(page, '/', 'v', '9', '9', 'x', 'Enter', ' ');
  expect(await page.locator('.command').textContent()).toBe('dedup accept 00000001aaaaaaaa 00000063aaaaaaaa');
});

test('holds 20,000 findings, and draws only those near the reader', async () => {
  const page = await open(await rendered(manyConflicts(20_000), { format: 'html' }));
  const cards = page.locator('.finding');
  const atFirst = await cards.count();
  expect(atFirst).toBeLessThan(100);
  await page.keyboard.press('End');
  await cards.nth(atFirst).waitFor();
  await page.getByRole('button', { name: 'Tick all' }).click();
  const commands = (await page.locator('.command').textContent()).split('\n');
  expect(commands.flatMap((command) => command.split(' ').slice(2))).toHaveLength(20_000);
  expect(commands.every((command) => command.length < 8191)).toBe(true);
  await page.getByLabel('Search').fill('v19999x');
  expect(await headlines(page)).toEqual(['19999 / 20000']);
});

test('shows markup in documents and their names as text, also on a phone', async () => {
  const page = await open(await rendered(activeTextAudit(), { format: 'html' }), { viewport: { width: 360, height: 740 } });
  for (const summary of await page.locator('.overview summary').all()) await summary.click();
  await page.locator('.column').click();
  await page.keyboard.press('c');
  expect(await page.locator('.finding mark').allTextContents()).toContain(ACTIVE_TEXTS[6]);
  expect(await page.locator('body').innerText()).not.toMatch(/\p{Bidi_Control}/u);
  expect(await page.locator('img, a').count()).toBe(0);
  expect(await page.evaluate(() => [window.ran, document.documentElement.scrollWidth])).toEqual([undefined, 360]);
});

test('follows the system into dark, and has a switch', async () => {
  const page = await open(await rendered(madeUpAudit([]), { format: 'html' }), { colorScheme: 'dark' });
  const brightness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  expect(await page.getByRole('status').textContent()).toBe('No conflicts were found.');
  expect(await brightness()).toBeLessThan(50);
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  expect(await brightness()).toBeGreaterThan(200);
});

test('shows the terminal report where scripts may not run', async () => {
  const { page } = await openKilns({ javaScriptEnabled: false });
  expect(await page.locator('body').innerText()).toContain('twelve → eight');
});
