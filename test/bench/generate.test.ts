import { expect, test } from 'vitest';
import { fromJsonLines, workspace } from '../support/workspace.js';
import { truthPath, writeExport } from './corpus/write-export.js';

test('a seed gives the same corpus every time, and each planted side stands in its chunk', () => {
  const folder = workspace();
  const generate = (name, seed) => {
    writeExport(folder.path(name), { chunks: 2000, seed });
    return folder.read(name);
  };
  const corpus = generate('a.jsonl', 1);
  expect(generate('b.jsonl', 1)).toBe(corpus);
  expect(generate('c.jsonl', 2)).not.toBe(corpus);

  const texts = new Map(fromJsonLines(corpus).map(({ id, text }) => [id, text]));
  expect(texts.size).toBe(2000);
  const planted = fromJsonLines(folder.read(truthPath('a.jsonl')));
  expect(new Set(planted.map(({ relation }) => relation))).toEqual(new Set(['version', 'cross-document']));
  for (const { sides } of planted) {
    expect(sides[0].text).not.toBe(sides[1].text);
    for (const { chunk, text } of sides) expect(texts.get(chunk)).toContain(text);
  }
});
