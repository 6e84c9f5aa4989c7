import { PDFString, rgb, StandardFonts } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { inReadingOrder } from '../../../src/read/pdf/right-to-left.js';
import { drawPdf, PAGE, widthOf } from '../../support/pdf.js';
import { workspace } from '../../support/workspace.js';
import { edits, picture, plainPicture, read, rule, stack, texts } from './reading.js';

const tracesOf = async (pages, options?) => (await read(pages, options)).blocks.map(({ traces }) => traces);

/** Where `part` of a line at the margin starts and ends. */
function placeOf(line, part) {
  const x = PAGE.margin + widthOf(line.slice(0, line.indexOf(part)));
  return [x, x + widthOf(part)];
}

function strike(line, part, y = 120, rise = 3.3) {
  const [x, right] = placeOf(line, part);
  return rule(x, y - rise, right, y - rise);
}

const annotate = (annotation) => (pdf) => pdf.getPage(0).node.addAnnot(pdf.context.register(pdf.context.obj(annotation)));

describe('struck-out text', () => {
  test.each([
    ['Guests may not use the kiln.', 'not', 'Guests may use the kiln.'],
    ['The deposit is $9060 for a week.', '90', 'The deposit is $60 for a week.'],
    ['Wait ten days or more.', 'or more', 'Wait ten days.'],
  ])('"%s" loses "%s", and keeps a trace', async (line, part, rest) => {
    const { blocks } = await read([stack([line])], edits(strike(line, part)));
    expect(blocks).toMatchObject([{ text: rest, traces: [expect.stringMatching(/^struck:/)] }]);
  });

  test('a whole line that is struck leaves its paragraph whole', async () => {
    const lines = [
      'The hirer keeps the kiln on a stone floor, well away from curtains and from the',
      'wooden shelves that the owner has put up along the northern wall, and from the',
      'boiler, for 14 days.',
    ];
    expect(await texts([stack(lines)], edits(strike(lines[1], lines[1], 134)))).toEqual([`${lines[0]} ${lines[2]}`]);
  });

  test("a reviewer's strike-out counts too", async () => {
    const line = 'Guests may not use the kiln.';
    const [x, right] = placeOf(line, 'not');
    const [top, bottom] = [PAGE.height - 110, PAGE.height - 122.5];
    const mark = {
      Subtype: 'StrikeOut',
      Rect: [x, bottom, right, top],
      QuadPoints: [x, top, right, top, x, bottom, right, bottom],
    };
    expect(await texts([stack([line])], edits(annotate(mark)))).toEqual(['Guests may use the kiln.']);
  });

  test('an underline is nothing, and a line across the page only leaves a trace', async () => {
    const line = 'Guests may not use the kiln.';
    expect((await read([stack([line])], edits(strike(line, 'not', 120, -1.2)))).blocks).toEqual([
      { kind: 'paragraph', text: line, page: 1 },
    ]);
    expect((await read([stack([line])], edits(rule(20, 117, 570, 117)))).blocks).toMatchObject([
      { text: line, traces: ['crossed@0'] },
    ]);
  });
});

describe('letters drawn twice', () => {
  const line = 'Fill the little mill till 11 litres.';
  const letters = [...line].map((text, index) => ({ text, x: PAGE.margin + widthOf(line.slice(0, index)), y: 120 }));
  test.each([
    ['letter by letter', letters.flatMap((letter) => [letter, { ...letter, x: letter.x + 0.3 }])],
    ['as a shadow', [{ text: line, x: PAGE.margin + 1.5, y: 121.5 }, ...stack([line])]],
    ['in one word', [...stack([line]), { text: '11', x: placeOf(line, '11')[0] + 0.3, y: 120 }]],
  ])('%s are read once', async (_, page) => expect(await texts([page])).toEqual([line]));
});

test.each([
  ['ןותנ תוקד 250 ךשמב', 'במשך 250 דקות נתון'],
  ['תוחל 15% דע 12.5 ןיב', 'בין 12.5 עד 15% לחות'],
  ['دقف ١٢٥ ةدمل', 'لمدة ١٢٥ فقد'],
  ['דבלב Ember (םגד) 1,200', '1,200 (דגם) Ember בלבד'],
  ['The sign says םולש ךורב in 40 places', 'The sign says ברוך שלום in 40 places'],
])('right-to-left text is put in reading order, but not its digits (%#)', (seen, inOrder) => {
  expect(inReadingOrder(seen)).toBe(inOrder);
});

test('a right-to-left table is read from the right, with its digits as they are', async () => {
  const hebrew = (pdf) => {
    const { node } = pdf.getPage(0);
    // The codes of "a" to "z" draw the Hebrew alphabet.
    const Differences = [97, ...Array.from({ length: 26 }, (_, index) => `uni0${(0x5d0 + index).toString(16).toUpperCase()}`)];
    const widths = { FirstChar: 32, LastChar: 122, Widths: Array(91).fill(500) };
    const font = pdf.context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'David', Encoding: { Differences }, ...widths });
    const cells = '400 700 Td (ncd) Tj -150 0 Td (xure) Tj 150 -20 Td (pix) Tj -150 0 Td (iaf 2400) Tj';
    const content = `BT ${node.newFontDictionary('H', pdf.context.register(font))} 11 Tf ${cells} ET`;
    node.addContentStream(pdf.context.register(pdf.context.stream(content)));
  };
  expect(await texts([[]], edits(hebrew))).toEqual(['דגם | הספק', 'קטן | 2400 ואט']);
});

describe('forms', () => {
  const box = (x, y, width, height = 14) => ({ x, y: PAGE.height - y - 3, width, height, borderWidth: 0 });

  test('a value is a word of its sentence, without the line under it', async () => {
    const line = 'The hire lasts ________ days.';
    const [x, right] = placeOf(line, '________');
    const fill = (pdf) => {
      const field = pdf.getForm().createTextField('days');
      field.setText('14');
      field.addToPage(pdf.getPage(0), box(x, 120, right - x));
    };
    expect(await texts([stack([line])], edits(fill))).toEqual(['The hire lasts 14 days.']);
  });

  test('a flattened form has its values in their places, though they are drawn last', async () => {
    const line = 'The hire lasts ________ days.';
    const values = [
      { text: '14', x: placeOf(line, '_')[0] + 2, y: 188 },
      ...stack(['Northern Kilns', '250'], { x: 200, leading: 16 }),
    ];
    const page = [...stack(['Name', 'Deposit'], { leading: 16 }), { text: line, y: 190 }, ...values];
    expect(await texts([page])).toEqual(['Name | Northern Kilns', 'Deposit | 250', 'The hire lasts 14 days.']);
  });

  test('boxes, radio buttons and drop-downs say what was chosen', async () => {
    const fill = (pdf) => {
      const [form, page] = [pdf.getForm(), pdf.getPage(0)];
      for (const [index, name] of ['insurance', 'delivery'].entries())
        form.createCheckBox(name).addToPage(page, box(72, 120 + 20 * index, 11, 11));
      form.getCheckBox('insurance').check();
      const billing = form.createRadioGroup('billing');
      for (const [index, name] of ['week', 'day'].entries())
        billing.addOptionToPage(name, page, box(72, 160 + 20 * index, 11, 11));
      billing.select('day');
      const size = form.createDropdown('size');
      size.addOptions(['40 litres', '60 litres']);
      size.select('60 litres');
      size.addToPage(page, box(122, 220, 90));
    };
    const labels = stack(['Insurance', 'Delivery', 'By the week', 'By the day'], { x: 90, leading: 20 });
    expect(await texts([[...labels, { text: 'Kiln size:', y: 220 }]], edits(fill))).toEqual([
      '☑ Insurance',
      '☐ Delivery',
      '☐ By the week',
      '☑ By the day',
      'Kiln size: 60 litres',
    ]);
  });

  test('two forms that differ in a value conflict, and do not merge', async () => {
    const line = 'The hirer returns the kiln to the workshop within ______ days after the last firing.';
    const [x, right] = placeOf(line, '______');
    const filled = (days) => {
      const typed = {
        Subtype: 'Widget',
        FT: 'Tx',
        T: PDFString.of('days'),
        V: PDFString.of(days),
        DA: PDFString.of('/Helv 11 Tf'),
      };
      const fill = (pdf) => {
        const field = pdf.context.register(pdf.context.obj({ ...typed, Rect: [x, 719, right, 733] }));
        pdf.getPage(0).node.addAnnot(field);
        pdf.getForm().acroForm.addField(field);
      };
      return drawPdf([stack([line])], edits(fill));
    };
    const { conflicts } = workspace({ 'hire-v1.pdf': await filled('14'), 'hire-v2.pdf': await filled('30') }).audit('.');
    expect(conflicts.map(({ sides }) => sides.map(({ changed }) => changed))).toEqual([[['14'], ['30']]]);
  });
});

describe('symbol fonts', () => {
  /** A font that is only named, and says that its codes are Latin letters. */
  const inFont = (BaseFont, code, x) => (pdf) => {
    const { node } = pdf.getPage(0);
    const widths = { FirstChar: code, LastChar: code, Widths: [600] };
    const font = pdf.context.obj({ Type: 'Font', Subtype: 'TrueType', BaseFont, Encoding: 'WinAnsiEncoding', ...widths });
    const content = `BT ${node.newFontDictionary('S', pdf.context.register(font))} 11 Tf ${x} 722 Td <${code.toString(16)}> Tj ET`;
    node.addContentStream(pdf.context.register(pdf.context.stream(content)));
  };
  const x = PAGE.margin + widthOf('Add 5 ');
  const around = [...stack(['Add 5']), { text: 'g', x: x + 6.6, y: 120 }];

  test.each([
    ['SymbolMT', 0x6d, 'μ'],
    ['Wingdings-Regular', 0xfc, '✓'],
    ['Wingdings-Regular', 0xfb, '✗'],
    ['Verdana', 0x6d, 'm'],
  ])('%s draws code %i as %s', async (font, code, sign) => {
    expect(await texts([around], edits(inFont(font, code, x)))).toEqual([`Add 5 ${sign}g`]);
  });

  test.each([
    [StandardFonts.Symbol, '×'],
    [StandardFonts.ZapfDingbats, '✓'],
  ])('the standard font %s draws %s', async (name, sign) => {
    const draw = (pdf) => pdf.getPage(0).drawText(sign, { x, y: 722, size: 11, font: pdf.embedStandardFont(name) });
    expect(await texts([stack(['Add 5'])], edits(draw))).toEqual([`Add 5 ${sign}`]);
  });
});

describe('icons and pictures', () => {
  const table = [['Plan', 'Timer', 'Vent'], ['Basic'], ['Plus']].flatMap((cells, row) =>
    cells.map((text, column) => ({ text, x: 72 + 120 * column, y: 120 + 20 * row, font: row === 0 ? 'bold' : 'plain' })),
  );
  const inCell = (row, column) => ({ x: 72 + 120 * column, y: 111 + 20 * row });
  const path =
    (steps, { x, y }, paint = { borderColor: rgb(0, 0, 0), borderWidth: 1 }) =>
    (pdf) =>
      pdf.getPage(0).drawSvgPath(steps, { x, y: PAGE.height - y, ...paint });
  const [TICK, CROSS, BOX] = ['M1 6L4 9L9 1', 'M1 1L9 9M9 1L1 9', 'M0 0H10V10H0Z'];

  test('ticks, crosses and boxes that are drawn with lines become text', async () => {
    const drawn = [path(TICK, inCell(1, 1)), path(CROSS, inCell(1, 2)), path(BOX, inCell(2, 1)), path(BOX + TICK, inCell(2, 2))];
    expect(await texts([table], edits(...drawn))).toEqual(['Plan | Timer | Vent', 'Basic | ✓ | ✗', 'Plus | ☐ | ☑']);
  });

  const lamp = (colour, column) => path('M0 9L5 0L10 9Z', inCell(1, column), { color: colour });
  const icon = (shade, column) => picture(plainPicture(shade), { ...inCell(1, column), across: 10, down: 10 });
  const figure = (shade, side) => picture(plainPicture(shade, side), { x: 72, y: 200, across: 200, down: 100 });
  test.each([
    ["a drawing's colour", lamp(rgb(1, 0, 0), 1), lamp(rgb(0, 1, 0), 1)],
    ["a drawing's column", lamp(rgb(1, 0, 0), 1), lamp(rgb(1, 0, 0), 2)],
    ["an icon's pixels", icon(10, 1), icon(90, 1)],
    ['a figure', figure(10, 40), figure(90, 40)],
    ['a figure that is too large to decode', figure(10, 900), figure(90, 900)],
  ])('%s tells two pages apart', async (_, one, other) => {
    const [first, copy, second] = await Promise.all([one, one, other].map((edit) => tracesOf([table], edits(edit))));
    expect(copy).toEqual(first);
    expect(second).not.toEqual(first);
  });

  test('a logo on every page and the shading behind text leave no trace', async () => {
    const logos = [1, 2].map((page) => picture(plainPicture(10), { page, x: 72, y: 20, across: 60, down: 30 }));
    const shading = path('M0 0H400V30H0Z', { x: 60, y: 100 }, { color: rgb(1, 1, 0) });
    expect(await tracesOf([stack(['Close the lid.']), stack(['Open the vent.'])], edits(...logos, shading))).toEqual([
      undefined,
      undefined,
    ]);
  });
});
