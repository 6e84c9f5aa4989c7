import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { PDFDocument, PDFHexString, PDFString } from 'pdf-lib';
import { expect, test } from 'vitest';
import { UnreadableFile } from '../../../src/model/errors.js';
import { readPdf } from '../../../src/read/pdf/read-pdf.js';
import { drawPdf, makePdf } from '../../support/pdf.js';
import { ROOT, workspace } from '../../support/workspace.js';
import { read, stack, texts } from './reading.js';

/** Writes in a Japanese font that is not embedded, so that only pdfjs's character maps can tell the letters. */
const inJapanese = (lines, direction) => (pdf) => {
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 };
  const [BaseFont, Type] = ['HeiseiMin-W3', 'Font'];
  const FontDescriptor = { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 };
  const DescendantFonts = [{ Type, Subtype: 'CIDFontType0', BaseFont, CIDSystemInfo, FontDescriptor }];
  const font = pdf.context.obj({ Type, Subtype: 'Type0', BaseFont, Encoding: `UniJIS-UCS2-${direction}`, DescendantFonts });
  const { node } = pdf.getPage(0);
  const shown = lines.map(
    (line) => `<${Buffer.from(line, 'utf16le').swap16().toString('hex')}> Tj ${direction === 'H' ? '0 -16' : '-16 0'} Td`,
  );
  const content = `BT ${node.newFontDictionary('J', pdf.context.register(font))} 11 Tf 200 700 Td ${shown.join(' ')} ET`;
  node.addContentStream(pdf.context.register(pdf.context.stream(content)));
};

test.each(['H', 'V'])('Japanese in writing mode %s is joined with no spaces', async (direction) => {
  const lines = ['焼成が終わったら電源を切り、ふたを', '閉めたまま十二時間待ってから作品を', '取り出してください。'];
  expect(await texts([[]], { edit: inJapanese(lines, direction) })).toEqual([lines.join('')]);
});

test('properties become metadata, but for dates and stand-in titles', async () => {
  const edit = (pdf) => {
    pdf.setAuthor('Northern Kilns');
    pdf.setCreationDate(new Date(0));
    pdf.setModificationDate(new Date(0));
  };
  const page = stack(['Close the lid.']);
  const { title, metadata } = await read([page], { title: 'Kiln handbook', edit });
  expect([title, metadata]).toEqual(['Kiln handbook', { title: 'Kiln handbook', author: 'Northern Kilns' }]);
  expect((await read([page], { title: 'Microsoft Word - final2.docx' })).title).toBeUndefined();
});

const encrypt = ({ context }) => {
  const key = PDFHexString.of('ab'.repeat(32));
  context.trailerInfo.Encrypt = context.register(context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4, O: key, U: key }));
  context.trailerInfo.ID = context.obj([key, key]);
};

/** The table at the end of the file points to another object than the second page's content. */
async function withLostPage() {
  const pdf = await PDFDocument.load(await drawPdf([stack(['Close the lid.']), stack(['Open the vent.'])]));
  const { objectNumber } = pdf.getPage(1).node.Contents().get(0);
  const text = Buffer.from(await pdf.save({ useObjectStreams: false })).toString('latin1');
  return Buffer.from(text.replace(`\n${objectNumber} 0 obj`, `\n${objectNumber} 0 xxx`), 'latin1');
}

test.each([
  ['a scan', 'no-text', () => drawPdf([[]], { edit: (pdf) => pdf.getPage(0).drawRectangle({ width: 500, height: 700 }) })],
  ['a scan with stamped page numbers', 'no-text', () => drawPdf([1, 2].map((page) => [{ text: `${page}`, y: 800 }]))],
  ['an encrypted file', 'encrypted', () => drawPdf([stack(['Close the lid.'])], { edit: encrypt })],
  ['a file with a page that cannot be found', 'corrupt', withLostPage],
  ['an empty file', 'corrupt', () => Buffer.alloc(0)],
  ['a web page', 'corrupt', () => Buffer.from('<html>Not found</html>')],
])('%s is refused as %s', async (_, code, bytes) => {
  await expect(readPdf(await bytes())).rejects.toMatchObject({ name: 'UnreadableFile', code });
});

async function expectBlocksOrRefusal(bytes) {
  const result = await readPdf(bytes).catch((error) => error);
  if (result instanceof Error) expect(result).toBeInstanceOf(UnreadableFile);
  else for (const { text } of result.blocks) expect(text).toMatch(/^\S(?:.*\S)?$/s);
}

test('a damaged file is read or refused', async () => {
  const whole = await makePdf(
    [
      { heading: 'Firing' },
      'Close the lid.',
      {
        rows: [
          ['Part', 'Rating'],
          ['Fuse', '16 A'],
        ],
      },
    ],
    { footer: '{page}' },
  );
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 6 });
  const property = fc.asyncProperty(edits, fc.option(fc.nat(whole.length)), (changes, length) => {
    const bytes = Buffer.from(whole);
    for (const [offset, value] of changes) bytes[offset] = value;
    return expectBlocksOrRefusal(bytes.subarray(0, length === null || length % 3 ? undefined : length));
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test('text scattered anywhere is read', async () => {
  const scrap = fc.record({
    text: fc.constantFrom(
      '1',
      '2.',
      '•',
      '-',
      'o',
      '*',
      'venti-',
      'Fuse',
      '16 A',
      'and the lid is shut',
      'Close the lid.',
      'Contents',
      'Drying ..... 1',
    ),
    x: fc.nat(40).map((step) => 40 + 9 * step),
    y: fc.nat(30).map((step) => 100 + 4 * step),
    size: fc.constantFrom(7, 11, 11, 11, 24),
    font: fc.constantFrom('plain', 'plain', 'bold', 'mono'),
  });
  const pages = fc.array(fc.array(scrap, { maxLength: 40, size: 'max' }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(pages, async (drawn) => expectBlocksOrRefusal(await drawPdf(drawn))),
    { seed: 3, numRuns: 40 },
  );
});

test('loading the reader prints nothing and leaves the built-ins as they were', () => {
  const script = `
    const builtIns = () => [JSON.parse, JSON.stringify, Array.prototype.push];
    const before = builtIns();
    const { readPdf } = await import('./dist/read/pdf/read-pdf.js');
    await readPdf((await import('node:fs')).readFileSync('samples/roaster-500-v1.pdf'));
    console.log(builtIns().every((each, index) => each === before[index]));`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT, encoding: 'utf8' })).toBe('true\n');
});

test('three manuals as PDFs give one conflict with two sides', async () => {
  const manual = (model, version, hours, ...more) =>
    makePdf(
      [
        { heading: `Kiln ${model} handbook` },
        'Stand the kiln on a stone floor, well away from curtains and from anything else that could catch fire.',
        ...more,
        { newPage: true },
        { heading: 'Cooling', level: 2 },
        `When the last cone has bent, switch off at the wall and leave the lid shut for ${hours} hours so that the glaze does not craze.`,
      ],
      { header: `Kiln ${model} handbook, version ${version}`, footer: 'Page {page} of {pages}' },
    );
  const { conflicts } = workspace({
    'kiln-410-v1.pdf': await manual(410, 1, 'eight'),
    'kiln-410-v2.pdf': await manual(410, 2, 'twelve', { newPage: true }, 'Sweep the floor of the chamber.'),
    'kiln-520-v2.pdf': await manual(520, 2, 'twelve'),
  }).audit('.');
  expect(conflicts).toHaveLength(1);
  const sides = conflicts[0].sides.map(({ changed, superseded, sources }) => [
    changed,
    superseded,
    sources.map(({ page }) => page),
  ]);
  expect(sides).toEqual([
    [['eight'], true, [2]],
    [['twelve'], false, [3, 2]],
  ]);
});
