import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likeliestLanguage, scoreLanguages } from '../../src/language/detect.js';
import { MASKED_WORDS, SPELLINGS, STOP_WORDS } from '../../src/language/masks.js';
import { tokenize } from '../../src/language/tokens.js';
import { wordOf } from '../../src/language/vocabulary.js';
import { scanWords, shareInCommon, wordsBeyond, wordsOf } from '../../src/language/wording.js';

test.each([
  ['No dogs on the beach', 'english'],
  ['Frist: drei Monate', 'german'],
  ['Le four ne chauffe pas', 'french'],
  ['Tome la pastilla antes de la cena', 'spanish'],
  ['O cartão fica no balcão', 'portuguese'],
  ['请先断电再清洗', 'chinese'],
  ['電源を切ってください', 'japanese'],
  ['Il motore della pompa non è acceso', 'unknown'],
  ['Срок возврата', 'unknown'],
])('%s is read as %s', (text, language) => {
  expect(likeliestLanguage(scoreLanguages(tokenize(text)))).toBe(language);
});

test('masked and stop words are single lower-case words, as the scan finds them', () => {
  expect([...MASKED_WORDS, ...STOP_WORDS].filter((word) => !/^[\p{L}〇]+$/u.test(word) || word !== word.toLowerCase())).toEqual(
    [],
  );
  expect(MASKED_WORDS).toEqual(expect.arrayContaining(['ninety', 'don', 'disabled', 'einundzwanzig', 'jamais', '不']));
});

test('each spelling rule changes its words, and none merges two different words', () => {
  const spellings = new Map(SPELLINGS);
  expect(SPELLINGS.filter(([british, american]) => british === american || spellings.has(american))).toEqual([]);
  expect(['organising', 'centres', 'anaemia', 'enrolment', 'travelled'].map((word) => spellings.get(word))).toEqual([
    'organizing',
    'centers',
    'anemia',
    'enrollment',
    'traveled',
  ]);
  expect(['four', 'prise', 'tour', 'advise', 'shoe', 'filled'].filter((word) => spellings.has(word))).toEqual([]);
});

const texts = (words) => words.map(({ text }) => text);

test('scanning finds the words that the pattern finds, whatever the character', () => {
  const samples = Array.from({ length: 0x3100 }, (_, code) => `Ab${String.fromCharCode(code)}C ${String.fromCharCode(code)}`);
  samples.push('', '𝐀 kiln 😀 door', 'ΟΔΟΣ', 'Incomprehensibilities incomprehensibilitiez', 'kiln '.repeat(8000));
  expect(samples.filter((text) => texts(scanWords(text)).join() !== wordsOf(text).join())).toEqual([]);
});

test('a word is still the same word after others have taken its slot', () => {
  const before = scanWords('The kiln holds the heat');
  for (let number = 0; number < 200_000; number++) wordOf(`w${number}`);
  const after = scanWords('the heat leaves the kiln');
  expect(after[4]).not.toBe(before[1]);
  expect(texts(wordsBeyond(before, after))).toEqual(['holds']);
  expect(shareInCommon(before, after)).toBe(0.8);
});

test('the share in common counts each word as often as both texts have it', () => {
  const words = fc.array(fc.stringMatching(/^[a-h]{1,3}$/), { minLength: 1, size: 'large' });
  fc.assert(
    fc.property(words, words, (a, b) => {
      const count = (some, word) => some.filter((one) => one === word).length;
      const shared = [...new Set(a)].reduce((sum, word) => sum + Math.min(count(a, word), count(b, word)), 0);
      return shareInCommon(a.map(wordOf), b.map(wordOf)) === (2 * shared) / (a.length + b.length);
    }),
  );
});

test('a word is a token of its own only where it starts no address, flag or longer word', () => {
  const tokens = tokenize('See docs.io/a, or Mail: ann@kiln.org with --dry now. Ends_here café');
  expect(tokens.map(({ type, gap, text }) => `${gap}${type}:${text}`).join('')).toBe(
    'word:See address:docs.io/a, word:or word:Mail: address:ann@kiln.org word:with flag:--dry word:now. word:Ends_here word:café',
  );
});
