import { describe, expect, test } from 'vitest';
import { Lexicon } from '../../src/language/lexicon.js';
import { Line } from '../../src/language/line.js';
import { readNumber } from '../../src/language/number-words.js';
import { tokenize } from '../../src/language/tokens.js';

/** The amount, if the whole text is read as one number. */
function amountOf(text, language) {
  const line = new Line(tokenize(text), Lexicon.of(language));
  const number = readNumber(line, 0);
  return number?.next === line.length ? number.amount : undefined;
}

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const CARDINALS = [
  0,
  ...upTo(1200),
  2001,
  10_000,
  12_345,
  21_000,
  100_000,
  101_101,
  999_999,
  1e6,
  2_500_000,
  71_080_091,
  300_000_005,
];

describe.each([
  ['english', 'en-GB', 120],
  ['english', 'en-US', 120],
  ['german', 'de-DE', 120],
  ['french', 'fr-FR', 100],
  ['spanish', 'es-ES', 39],
  ['portuguese', 'pt-PT', 39],

  ['chinese', 'zh-Hans-CN', 0],
  ['japanese', 'ja-JP', 0],
])('%s as n2words writes it for %s', (language, locale, lastOrdinal) => {
  test('every number is read back', async () => {
    const { toCardinal, toOrdinal } = await import(`n2words/${locale}`);
    const written = [...CARDINALS.map((n) => [toCardinal(n), n]), ...upTo(lastOrdinal).map((n) => [toOrdinal(n), n])];
    expect(written.filter(([text, n]) => amountOf(text, language) !== n).join('; ')).toBe('');
  });
});

test.each([
  ['twelve hundred', 'english', 1200],
  ['two and a half', 'english', 2.5],
  ['three quarters', 'english', 0.75],
  ['half a dozen', 'english', 6],
  ['two point five', 'english', 2.5],
  ['3.5 million', 'english', 3_500_000],
  ['1,20,000', 'english', 120_000],
  ['1 3/4', 'english', 1.75],
  ['१२५', 'english', 125],
  ['1.234.567,5', 'german', 1_234_567.5],
  ["12'500", 'german', 12_500],
  ['zweieinhalb', 'german', 2.5],
  ['1\u202f200,50', 'french', 1200.5],
  ['三分之一', 'chinese', 1 / 3],
  ['二〇二五', 'chinese', 2025],
  ['两千三百', 'chinese', 2300],
  ['3万5000', 'japanese', 35_000],
  ['one hundred and two hundred', 'english', undefined],
  ['twenty and five', 'english', undefined],
  ['five six', 'english', undefined],
])('%s in %s is %d', (text, language, amount) => {
  expect(amountOf(text, language)).toBe(amount);
});
