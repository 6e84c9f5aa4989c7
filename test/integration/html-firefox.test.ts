import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decisionsIn, threeConflicts } from '../gate/three-conflicts.js';
import { launchFirefox } from '../support/browser.js';

test('one pass through in Firefox: mark, reload, narrow, hand on, and save the marks', async () => {
  const { dir, output, path, read, shell, report, ids, order } = threeConflicts();
  output('report', '--output=report.html');
  const browser = await launchFirefox(dir);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  const textsOf = (selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
  // Puppeteer takes a button under the sticky toolbar for visible, and would click on the toolbar.
  const click = async (selector) => {
    await page.$eval(selector, (node) => node.scrollIntoView({ block: 'center' }));
    await page.click(selector);
  };
  const saved = (name, content) => vi.waitFor(() => expect(read(name)).toContain(content), { timeout: 60_000 });

  await page.goto(pathToFileURL(path('report.html')).href);
  await page.keyboard.type(`${'j'.repeat(order.indexOf('refund') + 1)}frask legal\n`);
  await click(`[data-id="${ids.vent}"] .false-alarm`);
  await page.keyboard.type('/"written request"\no');
  await page.reload();
  expect([await textsOf('.finding:focus h3'), await textsOf('[role=status]')]).toEqual([['14 / 30'], ['1 of 3 match.']]);
  expect(await textsOf('.marks strong')).toEqual(['2 marks']);

  await click('::-p-text(Save this list as a page)');
  await saved('dedup-list.html', '</html>');
  expect(read('dedup-list.html')).not.toContain(ids.vent);
  await page.goto(pathToFileURL(path('dedup-list.html')).href);
  expect(await textsOf('.finding [aria-pressed=true]')).toEqual(['To fix']);
  await page.keyboard.type('s');
  await saved('dedup-marks.json', ids.refund);
  expect(shell((await textsOf('.command'))[0]).status).toBe(0);
  expect(decisionsIn(report())).toEqual({ [ids.refund]: 'to-fix ask legal', [ids.vent]: '', [ids.deposit]: '' });
  expect(faults).toEqual([]);
});
