import { expect, test } from 'vitest';
import { likeliestLanguage, scoreLanguages } from '../../src/language/detect.js';
import { MASKED_WORDS, SPELLINGS, STOP_WORDS } from '../../src/language/masks.js';
import { tokenize } from '../../src/language/tokens.js';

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
