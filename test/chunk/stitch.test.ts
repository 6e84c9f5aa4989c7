import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stitch } from '../../src/chunk/stitch.js';
import { steps } from '../support/oven-steps.js';

const SENTENCES = steps('ninety');
const MANUAL = SENTENCES.join(' ');
const WARNING = 'Wear long gloves whenever you reach into the hot chamber.';
const RUNS = { seed: 7, numRuns: 300 };

/** Windows of `size` units that move by `step`, down to the last ones, which are all within the window before. */
function windows(units, size, step, separator) {
  const cut = [];
  for (let at = 0; at < units.length; at += step) {
    const start = at === 0 ? 0 : units.slice(0, at).join(separator).length + separator.length;
    cut.push({ text: units.slice(at, at + size).join(separator), start, index: cut.length });
  }
  return cut;
}

const asRecords = (chunks, ...keys) =>
  chunks.map((chunk, at) => ({
    number: at + 1,
    document: 'manual',
    metadata: {},
    text: chunk.text ?? chunk,
    ...Object.fromEntries(keys.map((key) => [key, chunk[key]])),
  }));
const shuffle = (items, seed) => fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];
const spans = ({ pieces }) => pieces.map(({ start, end }) => [start, end]);

describe('windows that overlap', () => {
  const hints = fc.constantFrom([], ['start'], ['index']);

  test.each([
    ['sentences', SENTENCES, ' ', { min: 2, max: 6 }, 1],
    ['words', MANUAL.split(' '), ' ', { min: 16, max: 40 }, 6],
    ['characters', [...MANUAL], '', { min: 60, max: 250 }, 20],
  ])('of %s give the document back at any step, in any order', (_, units, separator, sizes, leastShared) => {
    fc.assert(
      fc.property(fc.integer(sizes), fc.nat(), hints, fc.option(fc.nat()), (size, stride, keys, seed) => {
        const cut = windows(units, size, 1 + (stride % (size - leastShared)), separator).filter(({ text }) => text.length >= 16);
        const { text } = stitch(asRecords(seed === null ? cut : shuffle(cut, seed), ...keys));
        expect(text).toBe(MANUAL.slice(0, cut.at(-1).start + cut.at(-1).text.length));
      }),
      RUNS,
    );
  });

  test.each([
    ['one word', windows(MANUAL.split(' '), 14, 13, ' ')],
    ['four characters', windows([...MANUAL], 100, 96, '')],
  ])('by only %s are recognised in file order', (_, cut) => {
    expect(stitch(asRecords(cut)).text).toBe(MANUAL);
  });

  test.each([
    ['are all 0', () => 0],
    ['add up the lengths', (at) => at * 120],
    ['are off by three', (at) => at * 83],
  ])('are recognised from the text where offsets %s', (_, startOf) => {
    const cut = windows([...MANUAL], 120, 80, '').map((chunk, at) => ({ ...chunk, start: startOf(at) }));
    expect(stitch(asRecords(cut, 'start')).text).toBe(MANUAL);
  });

  test('have offsets that count an emoji as one character, as Python does', () => {
    const text = `🔧🔧 ${MANUAL}`;
    const cut = windows([...text], 100, 97, '').map((chunk, at) => ({ ...chunk, start: at * 97 }));
    expect(stitch(asRecords(shuffle(cut, 3), 'start')).text).toBe(text);
  });

  test('have offsets that start again on each page', () => {
    const pages = [SENTENCES.slice(0, 5), SENTENCES.slice(5)];
    const cut = pages.flatMap((page, at) => windows(page, 3, 2, ' ').map((chunk) => ({ ...chunk, page: at + 1 })));
    expect(stitch(asRecords(shuffle(cut, 3), 'start', 'page')).text).toBe(pages.map((page) => page.join(' ')).join('\n\n'));
  });
});

describe('chunks that do not overlap', () => {
  test.each([[[]], [['start']], [['index']]])('are mended where a fixed size cut words and numbers, given %j', (keys) => {
    for (let size = 30; size <= 170; size++) {
      const { text, cuts } = stitch(asRecords(windows([...MANUAL], size, size, ''), ...keys));
      expect({ text: text.replace(/\s+/g, ' '), cuts }).toEqual({ text: MANUAL, cuts: [] });
    }
  });

  test.each([[[]], [['start']], [['index']]])('are mended where they were cut between words, given %j', (keys) => {
    for (let size = 10; size <= 40; size++) {
      const { text } = stitch(asRecords(windows(MANUAL.split(' '), size, size, ' '), ...keys));
      expect(text.replace(/\s+/g, ' ')).toBe(MANUAL);
    }
  });

  test('are mostly mended where a fixed size was trimmed, and never into another value', () => {
    const sizes = Array.from({ length: 40 }, (_, at) => 40 + 5 * at);
    const results = sizes.map((size) => stitch(asRecords(windows([...MANUAL], size, size, '').map(({ text }) => text.trim()))));
    const texts = results.filter(({ cuts }) => cuts.length === 0).map(({ text }) => text.replace(/\s+/g, ' '));
    for (const text of texts) expect(text).toMatch(/for ninety minutes .* at 1\.5 bar.* the 12 ?flange/);
    expect(texts.filter((text) => text === MANUAL).length).toBeGreaterThan(sizes.length / 2);
  });

  test('are mended in a script without spaces', () => {
    const text =
      '每个烤盘都要先冷却九十分钟再叠放。观察压力表直到指针稳定。把读数写入维修记录并签名。下班以前把钥匙交还给值班主管。';
    expect(stitch(asRecords(windows([...text], 10, 10, ''))).text).toBe(text);
  });

  test('stay apart where they are paragraphs, headings or list items', () => {
    const texts = ['Cooling', SENTENCES[0], 'spanner', 'torque wrench', 'Default: 5000', SENTENCES[1]];
    expect(stitch(asRecords(texts))).toMatchObject({ text: texts.join('\n\n'), cuts: [] });
  });

  test.each(['', '.'])('stay apart where they are fillings of one template that end in "%s"', (end) => {
    const texts = [2, 3, 4, 5].map((number) => `oven-${number} needs fresh oil every 30 days${end}`);
    expect(stitch(asRecords(texts)).text).toBe(texts.join('\n\n'));
  });

  test('are marked as cut where a chunk is missing between them', () => {
    const [first, , third] = windows([...MANUAL], 100, 100, '');
    const { text, cuts } = stitch(asRecords([first, third], 'index'));
    expect(text).toBe(`${first.text}\n\n${third.text}`);
    expect(cuts).toEqual([100, 102, 202]);
  });
});

describe('a block that a document really repeats keeps its own span', () => {
  const apart = (result) => spans(result).every(([start], at, all) => at === 0 || start >= all[at - 1][1]);

  test.each([
    ['in neighbouring chunks', asRecords([WARNING, WARNING, SENTENCES[0]])],
    ['as a chunk and the end of another', asRecords([`${SENTENCES[0]} ${WARNING}`, WARNING])],
    ['in distant chunks', asRecords([`${SENTENCES[0]} ${WARNING}`, ...SENTENCES.slice(1, 6), `${WARNING} ${SENTENCES[7]}`])],
    [
      'where both copies got the first offset',
      asRecords(
        [WARNING, SENTENCES[0], WARNING].map((text, at) => ({ text, start: (at % 2) * 59 })),
        'start',
      ),
    ],
    [
      'where offsets deny an overlap',
      asRecords(
        [
          { text: `Note. ${WARNING}`, start: 0 },
          { text: `${WARNING} Stop.`, start: 65 },
        ],
        'start',
      ),
    ],
  ])('%s', (_, records) => {
    expect(apart(stitch(records))).toBe(true);
  });

  test.each([[[]], [['start']], [['index']]])('where the document was ingested twice, given %j', (keys) => {
    const cut = windows(SENTENCES, 4, 2, ' ').slice(0, -1);
    expect(stitch(asRecords(shuffle([...cut, ...cut], 5), ...keys)).text).toBe(`${MANUAL}\n\n${MANUAL}`);
  });
});

test('every record is found at its span, whatever the records say', () => {
  const hint = fc.option(fc.nat(60), { nil: undefined, freq: 30 });
  const text = fc.string({ unit: fc.constantFrom('ab ab ab ', 'ab', '. ', 'A', '🔧'), minLength: 1, maxLength: 12 });
  const chunks = fc.array(fc.record({ text, start: hint, index: hint, line: hint, page: fc.nat(1) }), { maxLength: 8 });
  fc.assert(
    fc.property(chunks, fc.subarray(['start', 'index', 'line', 'page']), (cut, keys) => {
      const { text, pieces } = stitch(asRecords(cut, ...keys));
      expect(new Set(pieces.map(({ record }) => record)).size).toBe(cut.length);
      expect(pieces.map(({ start, end }) => text.slice(start, end))).toEqual(pieces.map(({ record }) => record.text));
      expect(pieces.map(({ start }) => start)).toEqual(pieces.map(({ start }) => start).sort((a, b) => a - b));
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
