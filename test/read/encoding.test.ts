import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { fromJsonLines, toJsonLines, workspace } from '../support/workspace.js';

const DOSE = 'Give ½ tablet, which costs €2, with the “evening” meal.';
const RETURNS = '返品は到着後７日以内に受け付けます。';
const western = (text) => iconv.encode(text, 'windows-1252');
const FILES = {
  'west/a.txt': western(DOSE),
  'west/b.md': western(DOSE),
  'west/c.html': western(`<p>${DOSE}</p>`),
  'west/d.csv': western(`text,source\n"${DOSE}",d\n`),
  'west/e.json': western(JSON.stringify([{ text: DOSE, source: 'e' }])),
  'west/f.jsonl': western(toJsonLines([{ text: DOSE, source: 'f' }])),
  'east/g.txt': iconv.encode(RETURNS, 'shift_jis'),
};
const UNICODE = {
  'west/unicode.md': DOSE,
  'west/unicode.jsonl': toJsonLines([{ text: DOSE, source: 'unicode' }]),
  'west/declared.html': iconv.encode(`<meta charset="shift_jis"><p>${RETURNS}</p>`, 'shift_jis'),
};

test('text that is not valid is skipped, and is read once its code page is named', () => {
  const work = workspace({ ...FILES, ...UNICODE });
  expect(work.audit('.').skipped.map(({ document, code }) => [document, code])).toEqual(
    Object.keys(FILES)
      .sort()
      .map((name) => [name, 'encoding']),
  );

  work.write('dedup.config.json', JSON.stringify({ encoding: { east: 'shift_jis', '**': 'cp1252' } }));
  expect(work.audit('.').skipped).toEqual([]);
  expect(
    work
      .chunks()
      .map(({ text }) => text)
      .sort(),
  ).toEqual([...Array(8).fill(DOSE), RETURNS, RETURNS]);

  work.output('collapse', '--output', 'out.jsonl');
  const sources = fromJsonLines(work.read('out.jsonl')).flatMap(({ metadata }) => metadata.dedup.sources);
  expect(sources).toHaveLength(10);
});

test('bytes that the named code page lacks are refused, and so is an unknown name', () => {
  const work = workspace({ 'a.txt': FILES['west/a.txt'], 'b.txt': Buffer.from('5 \x81g', 'latin1') });
  expect(work.audit('.', '--encoding', 'windows-1252').skipped).toMatchObject([{ document: 'b.txt', code: 'encoding' }]);
  expect(work.run('audit', '.', '--encoding', 'western')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"western"'),
  });
});

test('two exports with the same bytes can each have a text field of their own', () => {
  const content = toJsonLines([{ en: DOSE, ja: RETURNS }]);
  const config = JSON.stringify({ textField: { 'a.jsonl': 'en', 'b.*': 'ja' } });
  const work = workspace({ 'a.jsonl': content, 'b.jsonl': content, 'dedup.config.json': config });
  work.audit('.');
  expect(work.chunks().map(({ text }) => text)).toEqual([DOSE, RETURNS]);
});
