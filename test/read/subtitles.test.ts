import { expect, test } from 'vitest';
import { readSubtitles } from '../../src/read/subtitles.js';
import { expectToldApartByTraces, failure, lineOf, outline } from './outline.js';

const read = (source) => readSubtitles(Buffer.from(source));
const vtt = (...cues) => `WEBVTT\n\n${cues.map((text, at) => `00:0${at}.000 --> 00:0${at + 1}.000\n${text}\n\n`).join('')}`;
const srt = (...cues) =>
  cues.map((text, at) => `${at + 1}\r\n00:00:0${at},000 --> 00:00:0${at + 1},000\r\n${text}\r\n\r\n`).join('');

test.each([
  ['cues that cut a sentence', srt('Wait for', '40', '<i>minutes</i>.'), ['p Wait for 40 minutes.']],
  ['notes and names of cues', vtt('Wait.').replace('\n\n', '\n\nNOTE 5 takes\nin all\n\nintro-1\n'), ['p Wait.']],
  ['times within a cue', vtt('Wait<00:00:00.500><c> 40</c> s'), ['p Wait 40 s']],
  ['captions that roll up', vtt('Wait for', 'Wait for\n40 minutes.'), ['p Wait for 40 minutes.']],
  ['two speakers', srt('- Is it hot?\n- No.'), ['p Is it hot?', 'p No.']],
  ['signs', srt('{\\an8}Keep it at', '-5 °C if a<b &amp; dry.'), ['p Keep it at -5 °C if a<b & dry.']],
  ['a pause', `${srt('Wait.')}2\n00:01:00,000 --> 00:01:02,000\nOpen it.`, ['p Wait.', 'p Open it.']],
])('%s', (_name, source, expected) => {
  expect(outline(read(source))).toEqual(expected);
});

test('words keep the line of their cue', () => {
  expect(lineOf(read(srt('Wait for', '40 minutes.')), '40')).toBe(7);
});

test('a speaker leaves a trace', () => {
  expectToldApartByTraces((name) => read(vtt(`<v ${name}>I approve it.</v>`)));
});

test.each(['Only prose.', `${srt('Wait.')}2\n00:00:0`.concat('2,000 -->')])('%j is refused', (source) => {
  expect(() => read(source)).toThrow(failure('corrupt'));
});
