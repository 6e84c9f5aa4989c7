import { readdirSync } from 'node:fs';
import { grayscale } from 'pdf-lib';
import { expect, test } from 'vitest';
import { asPicture } from '../../src/read/ocr/pixels.js';
import { readPicture } from '../../src/read/ocr/read-picture.js';
import { readPdf } from '../../src/read/pdf/read-pdf.js';
import { edits, picture, plainPicture, scanned, stack } from '../read/pdf/reading.js';
import { drawPdf, makePdf, PAGE, widthOf } from '../support/pdf.js';
import { workspace } from '../support/workspace.js';

const FLOOR = 'Stand the kiln on a stone floor, well away from curtains and from anything else that could catch fire.';
const cooling = (hours) =>
  `When the last cone has bent, switch off at the wall and leave the lid shut for ${hours} hours so that the glaze does not craze.`;
const handbook = (hours) => makePdf([{ heading: 'Kiln handbook' }, FLOOR, cooling(hours)], { footer: 'Page {page} of {pages}' });
const TEXTS = ['Kiln handbook', FLOOR, cooling(12)];

/** Slightly crooked, on grey paper with some grain. */
async function scanOf(pdf, page = 1) {
  const { width, height, grey } = await scanned(pdf, page, 200);
  const shadeAt = (index) => grey[index + width * Math.round(0.008 * (index % width))] ?? 255;
  return { width, height, grey: grey.map((_, index) => 20 + 0.85 * shadeAt(index) + ((index * 7919) % 13)) };
}

const SCAN = await scanOf(await handbook(12));
const asPdf = (...scans) =>
  drawPdf(
    scans.map(() => []),
    edits(...scans.map((scan, index) => picture(scan, { page: index + 1 }))),
  );
const textsOf = ({ blocks }) => blocks.map(({ text }) => text);
const options = (work, onPage = () => {}) => ({ ocr: { cacheFolder: work.path('cache'), onPage } });

test('a scan is skipped without --ocr, and with it conflicts with a later edition', async () => {
  const work = workspace({ 'kiln-v1.pdf': await asPdf(SCAN), 'kiln-v2.pdf': await handbook(18) });
  expect(work.audit('.').skipped).toMatchObject([{ document: 'kiln-v1.pdf', code: 'no-text' }]);
  const { skipped, conflicts } = work.audit('.', '--ocr');
  expect(skipped).toEqual([]);
  expect(conflicts.map(({ sides }) => sides.map(({ text }) => text))).toEqual([[cooling(12), cooling(18)]]);
});

test('recognised text merges with nothing, and a photograph is no obstacle', async () => {
  const files = {
    'a.pdf': await asPdf(SCAN),
    'b.pgm': asPicture(SCAN),
    'c.pdf': await handbook(12),
    'sky.pgm': asPicture(plainPicture(200, 300)),
  };
  const work = workspace(files);
  expect(work.run('check', '.', '--ocr').status).toBe(0);
  work.output('collapse', '--output', 'out.jsonl');
  expect(
    work
      .read('out.jsonl')
      .split('\n')
      .filter((line) => line.includes(FLOOR)),
  ).toHaveLength(3);
});

test('each page is reported, and is recognised only once', async () => {
  const work = workspace();
  const bytes = await asPdf(SCAN, await scanOf(await makePdf(['Sweep the floor of the chamber after every firing.'])));
  const reports = [];
  const first = await readPdf(
    bytes,
    options(work, (done, total) => reports.push([done, total])),
  );
  expect(textsOf(first)).toEqual([...TEXTS, 'Sweep the floor of the chamber after every firing.']);
  expect(reports).toEqual([
    [1, 2],
    [2, 2],
  ]);
  for (const name of readdirSync(work.path('cache')))
    work.write(`cache/${name}`, work.read(`cache/${name}`).replace('Sweep', 'Brush'));
  expect(textsOf(await readPdf(bytes, options(work))).at(-1)).toMatch(/^Brush the floor/);
});

const { width, height, grey } = SCAN;
test.each([
  ['upside down', { width, height, grey: grey.toReversed() }],
  [
    'on its side',
    {
      width: height,
      height: width,
      grey: grey.map((_, at) => grey[(height - 1 - (at % height)) * width + Math.floor(at / height)]),
    },
  ],
])('a page that lies %s is read', async (_, turned) => {
  expect(textsOf(await readPicture(asPicture(turned), options(workspace()))).slice(0, 3)).toEqual(TEXTS);
});

test('a blotted number is doubtful, and makes no conflict', async () => {
  const line = 'The hirer must wait for 138 hours before opening the lid of the kiln after a glaze firing.';
  const page = stack([FLOOR.slice(0, 56), '', line]);
  const x = PAGE.margin + widthOf('The hirer must wait for 1');
  const blot = (pdf) =>
    pdf.getPage(0).drawEllipse({ x: x + 4, y: PAGE.height - 143, xScale: 4.5, yScale: 3, color: grayscale(0.1) });
  const bytes = await asPdf(await scanOf(await drawPdf([page], edits(blot))));
  const work = workspace({ 'kiln-v1.pdf': bytes, 'kiln-v2.pdf': await drawPdf([page]) });
  const { text, doubtful } = (await readPdf(bytes, options(work))).blocks.at(-1);
  expect(text).not.toBe(line);
  expect(doubtful).toEqual([[line.indexOf('138'), text.indexOf(' hours')]]);
  expect(work.audit('kiln-v1.pdf', 'kiln-v2.pdf', '--ocr').conflicts).toEqual([]);
});

test('every page of a TIFF file is read', async () => {
  const pages = [SCAN, await scanOf(await makePdf(['Sweep the floor of the chamber after every firing.']))];
  const parts = [Buffer.from('II*\0\x08\0\0\0', 'latin1')];
  let offset = 8;
  for (const [index, page] of pages.entries()) {
    const tags = [
      [256, page.width],
      [257, page.height],
      [258, 8],
      [259, 1],
      [262, 1],
      [273, 0],
      [278, page.height],
      [279, page.grey.length],
    ];
    const directory = Buffer.alloc(2 + 12 * tags.length + 4);
    tags[5][1] = offset + directory.length;
    directory.writeUInt16LE(tags.length);
    for (const [at, [tag, value]] of tags.entries())
      Buffer.from(Uint32Array.of(tag + (4 << 16), 1, value).buffer).copy(directory, 2 + 12 * at);
    offset += directory.length + page.grey.length;
    directory.writeUInt32LE(index + 1 < pages.length ? offset : 0, directory.length - 4);
    parts.push(directory, page.grey);
  }
  const { blocks } = await readPicture(Buffer.concat(parts), options(workspace()));
  expect(blocks.at(-1)).toMatchObject({ text: 'Sweep the floor of the chamber after every firing.', page: 2 });
});

test('a damaged picture is skipped with its cause', () => {
  const work = workspace({ 'a.md': FLOOR, 'b.png': 'This is no picture.' });
  expect(work.audit('.', '--ocr').skipped).toMatchObject([{ document: 'b.png', code: 'corrupt' }]);
});
