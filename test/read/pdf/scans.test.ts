import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { drawPdf, makePdf } from '../../support/pdf.js';
import { ROOT, workspace } from '../../support/workspace.js';
import { edits, picture, plainPicture, read, scanned, stack } from './reading.js';

const SENTENCE = 'Stand the kiln on a stone floor, well away from curtains and from anything else that could catch fire.';
const SCAN = await scanned(await makePdf(Array(8).fill(SENTENCE)));
const FIRST_PAGE = stack(['Close the lid.']);

test.each([
  ['bare', []],
  ['with a page number', [{ text: 'Page 2 of 2', y: 810 }]],
  ["with the scanner's name", [{ text: 'Scanned at the front desk', y: 820 }]],
  ['with a stamp in the middle', [{ text: 'APPROVED', y: 500, size: 30 }]],
])('a scanned page is unread: %s', async (_, stamps) => {
  const { unread, blocks } = await read([FIRST_PAGE, stamps], edits(picture(SCAN, { page: 2 })));
  expect(unread).toMatch(/^page 2: a scan .* --ocr/);
  expect(blocks[0].text).toBe('Close the lid.');
});

test('a scan that is pasted under a heading is unread', async () => {
  const pasted = picture(SCAN, { page: 2, x: 50, y: 130, across: 480, down: 660 });
  expect((await read([FIRST_PAGE, stack(['Appendix'])], edits(pasted))).unread).toMatch(/^page 2: /);
});

test.each([
  ['a blank page', [], []],
  ['a title on a photograph', [{ text: 'Firing guide', y: 400, size: 30 }], [picture(plainPicture(150, 900), { page: 2 })]],
  ['a figure with a caption', stack(['Figure 1: The lid']), [picture(plainPicture(20), { page: 2, y: 130, down: 600 })]],
])('%s is no scan', async (_, page, drawn) => {
  expect((await read([FIRST_PAGE, page], edits(...drawn))).unread).toBeUndefined();
});

test("a scanner's own text layer is read and never merges, unless it leaves most of the scan out", async () => {
  const layer = (pdf) => {
    const { node } = pdf.getPage(0);
    const font = node.newFontDictionary(
      'F',
      pdf.context.register(pdf.context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' })),
    );
    node.addContentStream(pdf.context.register(pdf.context.stream(`BT 3 Tr ${font} 11 Tf 72 700 Td (Close the lid.) Tj ET`)));
  };
  await expect(read([[]], edits(picture(SCAN), layer))).rejects.toMatchObject({ code: 'no-text' });
  const scan = await scanned(await drawPdf([FIRST_PAGE]));
  expect(await read([[]], edits(picture(scan), layer))).toMatchObject({
    blocks: [{ text: 'Close the lid.', traces: ['unread'] }],
    unread: undefined,
  });
});

test('the other pages are audited, and check fails until the file is accepted', async () => {
  const bytes = await drawPdf([FIRST_PAGE, []], edits(picture(SCAN, { page: 2 })));
  const work = workspace({ 'a.pdf': bytes, 'b.zip': zipSync({ 'c.pdf': bytes }) });
  for (const _ of ['read', 'cached']) {
    expect(work.audit('.').skipped).toMatchObject(['a.pdf', 'b.zip/c.pdf'].map((document) => ({ document, code: 'incomplete' })));
  }
  expect(work.chunks().map(({ text }) => text)).toEqual(['Close the lid.', 'Close the lid.']);
  expect(work.run('check', '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('page 2: a scan') });
  work.output('accept', 'a.pdf', 'b.zip/c.pdf', '--reason', 'Only signatures');
  expect(work.run('check', '.').status).toBe(0);
});

test('--ocr without its packages gives the command that installs them', () => {
  const work = workspace({ 'docs/a.md': 'Close the lid.' });
  for (const part of ['bin', 'dist', 'package.json']) cpSync(join(ROOT, part), work.path(`tool/${part}`), { recursive: true });
  mkdirSync(work.path('tool/node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((each) => !each.includes('tesseract'))) {
    symlinkSync(join(ROOT, 'node_modules', name), work.path(`tool/node_modules/${name}`), 'junction');
  }
  const options = { cwd: work.dir, encoding: 'utf8', env: { ...process.env, NODE_PATH: undefined } };
  const { status, stderr } = spawnSync(process.execPath, ['tool/bin/dedup.js', 'audit', 'docs', '--ocr'], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining('npm install tesseract.js@7 @tesseract.js-data/eng@1\n')]);
});
