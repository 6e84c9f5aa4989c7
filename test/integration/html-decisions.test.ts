import { expect, test } from 'vitest';
import { decisionsIn, threeConflicts } from '../gate/three-conflicts.js';
import { rendered } from '../report/made-up-audit.js';
import { commands, headlines, inChromium, manyConflicts, markAll, press, saveAs } from '../support/report-page.js';
import { fromJsonLines } from '../support/workspace.js';

const cardOf = (page, id) => page.locator(`[data-id="${id}"]`);
const mark = (page, id, name) => cardOf(page, id).getByRole('button', { name }).click();
const chosen = (page, id) => cardOf(page, id).locator('[aria-pressed=true]').allTextContents();

const { open, openFile } = inChromium();

test('marks outlive a reload, and reach the baseline, the reports and the collapse', async () => {
  const flags = ['--state', 'my state', '--baseline', 'team.json'];
  const { output, path, shell, report, ids, read } = threeConflicts({}, ...flags);
  output('report', '--output=report.html', ...flags);
  const page = await openFile(path('report.html'));
  await mark(page, ids.vent, 'False alarm');
  await mark(page, ids.deposit, 'To fix');
  await cardOf(page, ids.deposit).getByLabel('Reason').fill("it's $5");
  await mark(page, ids.refund, 'Intended');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  expect([await chosen(page, ids.vent), await chosen(page, ids.deposit), await chosen(page, ids.refund)]).toEqual([
    ['False alarm'],
    ['To fix'],
    [],
  ]);

  await saveAs(page, 'Save marks as a file', path('dedup-marks.json'));
  const [command] = await commands(page);
  expect(shell(command)).toMatchObject({ status: 0, stderr: '' });
  expect(decisionsIn(report())).toEqual({ [ids.vent]: 'false-alarm', [ids.deposit]: "to-fix it's $5", [ids.refund]: '' });
  output('collapse', '--output=chunks.jsonl', ...flags);
  const marked = fromJsonLines(read('chunks.jsonl')).filter(
    ({ metadata: { dedup } }) => dedup.superseded || dedup.conflictsWith?.length,
  );
  expect(marked.map(({ text }) => /deposit/.test(text))).toEqual([true, true]);

  output('report', '--output=report.html', ...flags);
  await page.reload();
  expect(await cardOf(page, ids.deposit).innerText()).toContain('in the baseline');
  expect(await page.locator('.marks').isVisible()).toBe(false);
  await page.getByRole('button', { name: /^Explained/ }).click();
  await mark(page, ids.vent, 'False alarm');
  expect(shell((await commands(page)).join('\n')).status).toBe(0);
  expect(decisionsIn(report())[ids.vent]).toBe('');
});

test("an owner's list is handed on as a page that holds nothing of the others", async () => {
  const { output, path, read, shell, report, ids } = threeConflicts();
  output('report', '--output=report.html');
  const page = await openFile(path('report.html'));
  await markAll(page, 'To fix', 'before March');
  await page.getByLabel('Filter by owner').selectOption('Finance');
  await saveAs(page, 'Save this list as a page', path('finance.html'));
  for (const other of [ids.vent, ids.deposit, 'kiln', 'borrowed', 'loans.md']) expect(read('finance.html')).not.toContain(other);

  const theirs = await openFile(path('finance.html'));
  expect([await headlines(theirs), await chosen(theirs, ids.refund)]).toEqual([['14 / 30'], ['To fix']]);
  await mark(theirs, ids.refund, 'Intended');
  expect(shell((await commands(theirs)).join('\n')).status).toBe(0);
  expect(decisionsIn(report())).toEqual({ [ids.vent]: '', [ids.refund]: 'intended before March', [ids.deposit]: '' });
});

test('marking all in the page of a check leaves earlier decisions and their reasons', async () => {
  const { output, run, path, shell, report, ids } = threeConflicts();
  output('accept', ids.vent, '--reason', 'old kilns');
  run('check', 'docs', '--output=check.html');
  const page = await openFile(path('check.html'));
  expect(await cardOf(page, ids.vent).getByLabel('Reason').inputValue()).toBe('old kilns');
  await markAll(page, 'To fix', "-5 isn't `right`");
  expect(shell((await commands(page)).join('\n')).status).toBe(0);
  const marked = "to-fix -5 isn't `right`";
  expect(decisionsIn(report())).toEqual({ [ids.vent]: 'intended old kilns', [ids.refund]: marked, [ids.deposit]: marked });
});

test('a link holds the filters and the open finding', async () => {
  const page = await open(await rendered(manyConflicts(2000), { format: 'html' }));
  await page.getByLabel('Filter by document').selectOption('d3.md');
  await page.getByLabel('Search').fill('"opens after"');
  await page.getByLabel('Search').press('Enter');
  await press(page, ...'j'.repeat(50), 'o');
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  expect(await page.getByRole('status').textContent()).toBe('286 of 2,000 match.');
  expect(await page.getByLabel('Search').inputValue()).toBe('"opens after"');
  expect(await page.locator('.finding:focus').innerText()).toMatch(/353 \/ 354.*A number differs/s);
  expect((await page.locator('.finding:focus').boundingBox()).y).toBeLessThan(900);
});

test('marks can be discarded, and that undone', async () => {
  const page = await open(await rendered(manyConflicts(3), { format: 'html' }));
  await press(page, 'j', 'i', 'j', 'a');
  await page.getByRole('button', { name: 'Discard all' }).click();
  expect(await commands(page)).toEqual([]);
  await press(page, 'u', 'u');
  expect(await commands(page)).toEqual(['dedup accept 00000000aaaaaaaa --as intended']);
});
