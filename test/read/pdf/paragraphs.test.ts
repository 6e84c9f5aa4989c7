import { describe, expect, test } from 'vitest';
import { readPdf } from '../../../src/read/pdf/read-pdf.js';
import { makePdf, widthOf, wrap } from '../../support/pdf.js';
import { read, stack, texts, withRaised } from './reading.js';

const FIRST =
  'The kiln warms slowly at first, because water that is left inside a thick pot turns to steam and cracks it from within. Keep the vent open.';
const SECOND =
  'Write down every firing in the log, with the weather and the way in which the shelves were loaded on that day. Sign each entry.';

describe('paragraphs', () => {
  test.each([12, 14, 22, 26])('are rebuilt at a leading of %d points', async (leading) => {
    expect(await texts([stack([...wrap(FIRST, 300), '', ...wrap(SECOND, 300)], { leading })])).toEqual([FIRST, SECOND]);
  });

  test('with no space between them end at a short line', async () => {
    expect(await texts([stack([...wrap(FIRST, 450), ...wrap(SECOND, 450)])])).toEqual([FIRST, SECOND]);
  });

  test('of one line each stay apart', async () => {
    const lines = ['Firing', 'Hold the kiln at 90 degrees for an hour.', 'Never open the lid.', 'Fuse: 16 A', 'Weight: 85 kg'];
    expect(await texts([stack(lines)])).toEqual(lines);
  });

  test.each([
    ['Hold the kiln at the lowest setting for', '40 minutes before you go on.'],
    ['Turn the dial on the front of the controller to', '40. Then close the lid.'],
    ['If the display stays dark after a reset, write to', 'Northern Kilns for advice.'],
    ['Before you load any glazed pots, always wait', '40 minutes.'],
  ])('run on from "%s"', async (...lines) => {
    expect(await texts([stack(lines)])).toEqual([lines.join(' ')]);
  });

  test('do not depend on the order of drawing', async () => {
    expect(await texts([stack([...wrap(FIRST, 300), '', ...wrap(SECOND, 300)]).reverse()])).toEqual([FIRST, SECOND]);
  });

  const [left, right] = [wrap(`${FIRST} ${SECOND}`, 210).slice(0, 4), wrap(`${FIRST} ${SECOND}`, 210).slice(4)];
  const columns = [...stack(left), ...stack(right, { x: 310 })];
  test.each([
    ['one after the other', columns],
    ['line by line', columns.toSorted((a, b) => a.y - b.y)],
  ])('cross two columns that are drawn %s', async (_, drawn) => {
    const title = { text: 'Notes on firing stoneware in a small electric kiln', y: 90, size: 18 };
    expect(await texts([[title, ...drawn]])).toEqual([title.text, `${FIRST} ${SECOND}`]);
  });

  test('on a page turned sideways are read upright', async () => {
    const turned = wrap(FIRST, 300).map((text, index) => ({ text, x: 100 + 14 * index, y: 700, turn: 90 }));
    expect(await texts([turned])).toEqual([FIRST]);
  });

  test('drawn twice for bold are read once', async () => {
    const lines = wrap(FIRST, 300);
    expect(await texts([[...stack(lines), ...stack(lines, { x: 72.4 })]])).toEqual([FIRST]);
  });

  test('are not cut by the wide spaces of justified lines', async () => {
    const justify = (line, y) => {
      const words = line.split(' ');
      const space = (190 - widthOf(words.join(''))) / (words.length - 1);
      return words.map((text, index) => ({ text, y, x: 72 + widthOf(words.slice(0, index).join('')) + index * space }));
    };
    const lines = wrap(FIRST, 170);
    expect(
      await texts([
        lines.flatMap((line, index) =>
          line === lines.at(-1) ? { text: line, y: 120 + 14 * index } : justify(line, 120 + 14 * index),
        ),
      ]),
    ).toEqual([FIRST]);
  });
});

test.each([
  ['venti-', 'lation', 'ventilation'],
  ['800-', '63B', '800-63B'],
  ['10-', '20', '10-20'],
  ['forty-', 'five', 'forty-five'],
  ['non-', 'toxic', 'non-toxic'],
  ['Wi-', 'Fi', 'Wi-Fi'],
  ['top-', 'loading', 'top-loading'],
  ['pre-', 'and post-firing', 'pre- and post-firing'],
  ['https://example.com/', 'kilns/manual.html', 'https://example.com/kilns/manual.html'],
])('"%s" and "%s" at a line end make "%s"', async (head, tail, word) => {
  const [, paragraph] = await texts([
    stack(['This is a top-loading kiln.', '', `The words at the end of this line are ${head}`, `${tail} and no others.`]),
  ]);
  expect(paragraph).toBe(`The words at the end of this line are ${word} and no others.`);
});

test('inline code that wraps behind a dot gains no space', async () => {
  const opening = 'The controller runs only firmware newer than ';
  const name = [
    { text: 'kiln-2.', x: 72 + widthOf(opening), y: 120, font: 'mono' },
    { text: '14.bin', y: 134, font: 'mono' },
  ];
  const drawn = [{ text: opening, y: 120 }, ...name, { text: 'at present.', x: 116, y: 134 }];
  expect(await texts([drawn])).toEqual([`${opening}kiln-2.14.bin at present.`]);
});

describe('raised text', () => {
  test.each([
    [['The floor carries 10', '3', ' kg on 2 m', '2', '.'], 'The floor carries 10³ kg on 2 m².'],
    [['The leak rate is 10', '-6', ' at most.'], 'The leak rate is 10⁻⁶ at most.'],
    [['Service is due on the 2', 'nd', ' of May.'], 'Service is due on the 2nd of May.'],
    [['Glazes craze.', '4,5', ' Slips do not.'], 'Glazes craze. Slips do not.'],
    [['Elements', '6', ' last for firings up to 400', '7', ' only.'], 'Elements last for firings up to 400 only.'],
  ])('%j', async (parts, text) => {
    expect(await texts([withRaised(parts)])).toEqual([text]);
  });

  test('a footnote neither changes a number nor interrupts its paragraph', async () => {
    const first = [
      ...withRaised(['The elements are good for 400', '1', ' firings, after which they should be'], { y: 720 }),
      ...withRaised(['', '1', 'Counted from the last service.'], { y: 760, size: 8 }),
    ];
    expect(await texts([first, stack(['measured with a meter.', '', 'Keep the receipt.'])])).toEqual([
      'The elements are good for 400 firings, after which they should be measured with a meter.',
      'Counted from the last service.',
      'Keep the receipt.',
    ]);
  });
});

test('headings get levels from their size, weight and number', async () => {
  const heading = (text, y, size = 11) => ({ text, y, size, font: 'bold' });
  const { blocks, title } = await read([
    [
      heading('Kiln handbook', 80, 20),
      heading('1 Firing', 120),
      heading('1.1 Drying', 150),
      ...stack(wrap(FIRST, 450), { y: 170 }),
      heading('Never fire a wet pot.', 220),
      heading('Limit: 1280 degrees', 250),
      heading('2 Records', 280),
      ...stack(wrap(SECOND, 450), { y: 294 }),
    ],
  ]);
  expect(title).toBe('Kiln handbook');
  expect(blocks.filter(({ kind }) => kind === 'heading').map(({ text, level }) => [text, level])).toEqual([
    ['Kiln handbook', 1],
    ['1 Firing', 2],
    ['1.1 Drying', 3],
    ['2 Records', 2],
  ]);
});

test('list items lose their marks, and keep their number and depth', async () => {
  const { blocks } = await readPdf(await makePdf([{ ordered: true, items: [FIRST, 'Close the lid.'] }, 'That is all.']));
  expect(blocks).toEqual([
    { kind: 'item', text: FIRST, marker: '1.', level: 1, group: 1, page: 1 },
    { kind: 'item', text: 'Close the lid.', marker: '2.', level: 1, group: 1, page: 1 },
    { kind: 'paragraph', text: 'That is all.', page: 1 },
  ]);
  const nested = await read([
    [
      { text: '• Brush the grooves', y: 120 },
      { text: '- Spare the coils', x: 90, y: 134 },
      { text: '• Close up', y: 148 },
    ],
  ]);
  expect(nested.blocks.map(({ text, level }) => [text, level])).toEqual([
    ['Brush the grooves', 1],
    ['Spare the coils', 2],
    ['Close up', 1],
  ]);
});

test('monospaced lines are code, unless the whole document is typewritten', async () => {
  const listing = stack(['kiln set --ramp 60', 'kiln start -R'], { y: 200, font: 'mono' });
  expect((await read([[...stack(wrap(FIRST, 450)), ...listing]])).blocks[1]).toMatchObject({
    kind: 'code',
    text: 'kiln set --ramp 60\nkiln start -R',
  });
  expect((await read([stack(wrap(FIRST, 300), { font: 'mono' })])).blocks).toEqual([{ kind: 'paragraph', text: FIRST, page: 1 }]);
});
