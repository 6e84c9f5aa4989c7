import { expect, test } from 'vitest';
import { KILN_CORPUS, WARNING } from '../report/kiln-corpus.js';
import { ACTIVE_TEXTS, activeTextAudit, conflict, madeUpAudit, rendered, side } from '../report/made-up-audit.js';
import { commands, headlines, inChromium, manyConflicts, markAll, press } from '../support/report-page.js';
import { workspace } from '../support/workspace.js';

const { open } = inChromium();

async function openKilns(options) {
  const folder = workspace(KILN_CORPUS);
  return { folder, page: await open(folder.output('audit', 'docs', '--format', 'html'), options) };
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
  expect(await card.innerText()).toMatch(/Glazing\s+Stack the shelves.*the glaze can level. Open the vent afterwards./);
  expect(await card.innerText()).not.toContain(WARNING);
  expect(await card.locator('.standing').allTextContents()).toEqual(['superseded', 'current']);
  await page.getByText('What the words mean').click();
  expect(await page.locator('dt').allInnerTexts()).toEqual(
    expect.arrayContaining(['chunk', 'passage', 'label', 'stamp', 'parallel']),
  );

  await page.getByRole('button', { name: /^Explained/ }).click();
  expect(await page.locator('.finding').innerText()).toContain('See section 4');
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

test('can be worked through with the keyboard alone, and keeps the place in each tab', async () => {
  const audit = manyConflicts(100, [
    conflict(200, [side('See «4».', ['a.md']), side('See «5».', ['b.md'])], { verdict: 'possible' }),
  ]);
  const page = await open(await rendered(audit, { format: 'html' }));
  await press(page, 'j', 'j', 'ArrowDown', 'k', 'f', 'r', 'i', 'f', 'Enter', 'o');
  expect(await page.locator('.finding:focus').innerText()).toMatch(/1 \/ 2.*A number differs/s);
  await press(page, ...'j'.repeat(60), '2', 'j', 'a', '1');
  const focused = page.locator('.finding:focus');
  expect(await focused.locator('h3').textContent()).toBe('61 / 62');
  expect((await focused.boundingBox()).y).toBeLessThan(900);
  await press(page, '/', 'v', '9', '9', 'x', 'Escape', 'i');
  expect(await commands(page)).toEqual([
    'dedup accept 00000001aaaaaaaa --as to-fix --reason if',
    'dedup accept 00000063aaaaaaaa --as intended',
    'dedup accept 000000c8aaaaaaaa --as false-alarm',
  ]);
});

test('finds a hyphenated word, a quoted phrase and a title', async () => {
  const older = side('The audit log is kept «90» days.', ['a.md'], { superseded: true });
  const page = await open(
    await rendered(
      madeUpAudit([
        conflict(1, [older, side('The audit log is kept «30» days.', ['b.md'])]),
        conflict(2, [
          side('Log each audit\u2011trail «30» times.', ['a.md']),
          side('Log each audit\u2011trail «90» times.', ['b.md']),
        ]),
      ]),
      { format: 'html' },
    ),
  );
  const expected = {
    'audit-log': '90 → 30',
    '"audit log"': '90 → 30',
    '“log each”': '30 / 90',
    'audit-trail': '30 / 90',
    '90 → 30': '90 → 30',
    '90 -> 30': '90 → 30',
  };
  for (const [search, title] of Object.entries(expected)) {
    await page.getByLabel('Search').fill(search);
    expect(await headlines(page), search).toEqual([title]);
  }
});

test('gives the evidence, and shows a change that recurs once until it is split', async () => {
  const age = (number, who, more) =>
    conflict(
      number,
      [16, 18].map((years) => side(`${who} must be «${years}».`, [`${years}.md`])),
      more,
    );
  const first = age(1, 'Members', {
    confidence: 0.93,
    evidence: [
      { signal: 'the same heading', weight: 2 },
      { signal: 'short', weight: -1 },
    ],
  });
  const page = await open(await rendered(madeUpAudit([first, age(2, 'Guests', { recurs: first.id })]), { format: 'html' }));
  await press(page, 'j', 'o', 'f');
  expect(await page.locator('.finding').innerText()).toMatch(
    /93% sure.*1 more place.*Guests.*real conflict\s+\+2.0 the same heading\s+Against\s+−1.0 short/s,
  );
  await page.getByRole('button', { name: 'Show each by itself' }).click();
  await press(page, 'j', 'i');
  expect(await commands(page)).toEqual([
    'dedup accept 00000001aaaaaaaa --as to-fix',
    'dedup accept 00000002aaaaaaaa --as intended',
  ]);
});

test("gives a document's own repeated texts, and the totals of long lists", async () => {
  const notice = (number) =>
    `Notice ${String.fromCharCode(97 + (number % 26)).repeat(5 + number)} applies to all who use the studio.`;
  const common = [0, 1, 2].map(notice);
  const pages = Array.from({ length: 8 }, (_, number) => [
    `docs/page-${'abcdefgh'[number]}.md`,
    [...common, notice(10 + number)],
  ]);
  pages[7][1] = [common[2], notice(10), notice(11)];
  const folder = workspace(Object.fromEntries(pages.map(([name, texts]) => [name, texts.join('\n\n')])));
  const page = await open(folder.output('audit', 'docs', '--format=html', '--top=2'));
  expect(await page.locator('.overview h2', { hasText: 'overlap' }).locator('.count').textContent()).toBe('28');
  await page.goto(`${page.url()}#document=docs/page-h.md`);
  const { top } = JSON.parse(folder.output('report', '--format=json', '--top=2', '--document=page-h.md'));
  await page.getByText('top 2 of 3').waitFor();
  expect(await page.locator('.repeated .text').allTextContents()).toEqual(top.map(({ text }) => text));
});

test('prints all that the filter holds, without scrolling', async () => {
  const page = await open(await rendered(manyConflicts(200), { format: 'html' }));
  await page.getByLabel('Filter by kind').selectOption('bound');
  expect(await page.locator('.finding').count()).toBeLessThan(100);
  await page.pdf();
  expect(await page.locator('.finding').count()).toBe(100);
});

test('says that a narrowed report left the conflicts out', async () => {
  const page = await open(await rendered(manyConflicts(3), { format: 'html', kind: ['explained'] }));
  expect(await page.getByRole('status').textContent()).toBe(
    'The audit found 3, which this report leaves out. Narrowed by --kind explained.',
  );
});

test('holds 20,000 findings, and draws only those near the reader', async () => {
  const page = await open(await rendered(manyConflicts(20_000), { format: 'html' }));
  const cards = page.locator('.finding');
  const atFirst = await cards.count();
  expect(atFirst).toBeLessThan(100);
  await page.keyboard.press('End');
  await cards.nth(atFirst).waitFor();
  await markAll(page, 'Intended');
  const lines = await commands(page);
  expect(lines.flatMap((command) => command.split(' ').slice(2, -2))).toHaveLength(20_000);
  expect(lines.every((command) => command.length < 8191)).toBe(true);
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
