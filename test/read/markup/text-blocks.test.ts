import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlainText } from '../../../src/read/markup/plain-text.js';
import { textBlocks } from '../../../src/read/markup/text-blocks.js';
import { failure, lineOf, outline } from '../outline.js';

test.each([
  ['wrapped lines', 'Boil the water\r\nfor 3 minutes.\r\n\r\nPour.', ['p Boil the water for 3 minutes.', 'p Pour.']],
  ['a wrap at a hyphen', 'Use 2-\n5 cups for pre-\nand post-rinse.', ['p Use 2-5 cups for pre- and post-rinse.']],
  ['a table header with no text', '|\n|---|', ['p |']],
  ['wrapped Chinese', '水壶的容量\n为两升。', ['p 水壶的容量为两升。']],
  ['headings', '## Care ##\nRinse it.\n\nUse\n===\n# C#', ['h2 Care', 'p Rinse it.', 'h1 Use', 'h1 C#']],
  [
    'lists',
    'Steps:\n1. Open it\n   slowly.\n   - Use gloves\n2) Fill it.\nThen rest.',
    ['p Steps:', 'i1 1. Open it slowly.', 'i2 Use gloves', 'i1 2) Fill it.', 'p Then rest.'],
  ],
  [
    'a number that starts a wrapped line',
    'The largest number of cups that it makes in one hour is\n30. It then rests.',
    ['p The largest number of cups that it makes in one hour is 30. It then rests.'],
  ],
  [
    'a German date and a sign',
    '3. März ist der Stichtag.\n\n-18 is the limit.',
    ['p 3. März ist der Stichtag.', 'p -18 is the limit.'],
  ],
  [
    'fields',
    'Capacity: 2 litres\nCord length: 75 cm\nKeep it dry.',
    ['p Capacity: 2 litres', 'p Cord length: 75 cm', 'p Keep it dry.'],
  ],
  [
    'a title from a PDF',
    'Descaling\nFill the kettle with vinegar and wait.',
    ['p Descaling', 'p Fill the kettle with vinegar and wait.'],
  ],
  ['a table', 'Model|Power\n---|---\nK1|2 kW\nDone.', ['r Model | Power', 'r K1 | 2 kW', 'p Done.']],
  ['a listing', '```sh\n# boil\n\nkettle -R\n```\nDone.', ['c # boil\n\nkettle -R', 'p Done.']],
  [
    'text that starts inside a listing',
    'boil()\n```\nWait a minute.\n```js\nstop()\n```',
    ['p boil()', 'p Wait a minute.', 'c stop()'],
  ],
])('%s', (_name, text, expected) => {
  expect(outline({ blocks: textBlocks(text) })).toEqual(expected);
});

test('rows know their columns, and wrapped lines their numbers', () => {
  const blocks = textBlocks('| Model | Power |\n|--|--|\n| K1 | 2 kW |\n| K2 | 3 kW |\n\nBoil it\nfor 3 minutes.');
  expect(blocks.map(({ columns }) => columns)).toEqual([undefined, ['Model', 'Power'], ['Model', 'Power'], undefined]);
  expect(new Set(blocks.slice(0, 3).map(({ group }) => group)).size).toBe(1);
  expect(lineOf({ blocks }, '3 minutes')).toBe(7);
});

test('verbatim blocks are slices in order, and every word is in one', () => {
  const pieces = fc.constantFrom(
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    ' ',
    '# ',
    '- ',
    '1. ',
    '|',
    '|---|',
    '===',
    '\n```\n',
    '¤',
    '¤.',
    'Name: ¤',
  );
  const check = (parts) => {
    const text = parts.join('');
    const blocks = textBlocks(text, { verbatim: true });
    blocks.forEach((block, index) => {
      expect(block.text).toBe(text.slice(block.start, block.end));
      expect(block.text.trim()).toBe(block.text || 'not empty');
      expect(block.start).toBeGreaterThanOrEqual(blocks[index - 1]?.end ?? 0);
    });
    expect(
      blocks
        .map((block) => block.text)
        .join('')
        .split('¤'),
    ).toHaveLength(text.split('¤').length);
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), check), { seed: 1, numRuns: 3000 });
});

test('a text file may be UTF-16 or empty, but not binary', () => {
  expect(outline(readPlainText(Buffer.from('\ufeffBei 90 °C.\rFertig.\r\rGut.', 'utf16le')))).toEqual([
    'p Bei 90 °C. Fertig.',
    'p Gut.',
  ]);
  expect(outline(readPlainText(Buffer.from('Write <meta charset="latin1"> für alte Seiten.')))[0]).toContain('für');
  expect(outline(readPlainText(Buffer.from('\x1b[32mReady\x1b[0m in 3 s')))).toEqual(['p Ready in 3 s']);
  expect(readPlainText(Buffer.alloc(0)).blocks).toEqual([]);
  expect(() => readPlainText(Buffer.from(Array.from({ length: 512 }, (_, index) => index % 128)))).toThrow(failure('corrupt'));
});

test('columns under runs of dashes are a table', () => {
  const blocks = textBlocks('Kilns:\n\n  Model     Power\n  --------- ------\n  Ember II  2400 W\n  Furnace\n\nLet it cool.');
  expect(blocks.map(({ kind, text, line, columns }) => [kind, text, line, columns])).toEqual([
    ['paragraph', 'Kilns:', 1, undefined],
    ['row', 'Model | Power', 3, undefined],
    ['row', 'Ember II | 2400 W', 5, ['Model', 'Power']],
    ['row', 'Furnace', 6, ['Model', 'Power']],
    ['paragraph', 'Let it cool.', 8, undefined],
  ]);
});
