import { expect, test } from 'vitest';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { toJsonLines, workspace } from '../support/workspace.js';

const NAMES = ['alder', 'birch', 'cedar', 'elm', 'fir', 'hazel'];

/** One document for each text, each with a paragraph of its own so that none is identical to another. */
const auditOf = (texts, ...flags) =>
  workspace(Object.fromEntries(texts.map((text, at) => [`${NAMES[at]}.md`, paragraphs(text, sentence(at))]))).audit(
    '.',
    '--all',
    ...flags,
  );

test('case, spacing, Unicode form and mere punctuation make no difference', () => {
  const text = 'Let the ﬁred piece rest in the café, away from draughts.';
  const { top, summary } = auditOf([text, text.toUpperCase(), text.normalize('NFKD'), text.replace(',', '').slice(0, -1)]);
  expect(top).toMatchObject([{ text, count: 4, documents: 4 }]);
  expect(top[0].sources[1].text).toBe(text.toUpperCase());
  expect(summary).toMatchObject({ chunks: 8, distinctChunks: 5 });
});

test('the same words in another order, another sign or other code are no duplicates', () => {
  const { top } = auditOf([
    'Pour the glaze from the jug into the bucket slowly.',
    'Pour the glaze from the bucket into the jug slowly.',
    'Store the test tiles at -5 degrees in the shed.',
    'Store the test tiles at 5 degrees in the shed.',
    'Call `Schedule` to begin the firing programme.',
    'Call `schedule` to begin the firing programme.',
  ]);
  expect(top).toEqual([]);
});

test('chunks under the floor are not counted', () => {
  expect(auditOf(['Mind the lid.', 'Mind the lid.']).summary).toMatchObject({ chunks: 4, distinctChunks: 4 });
});

test('one file under two names is one pair of identical documents, and nothing else', () => {
  const text = paragraphs(WARNING, `${sentence(1)} ${sentence(2)}`);
  const { identicalDocuments, top, passages, quotations } = workspace({ 'a.md': text, 'copy of a.md': text }).audit('.', '--all');
  expect(identicalDocuments).toEqual([['a.md', 'copy of a.md']]);
  expect([top, passages, quotations]).toEqual([[], [], []]);
});

test('overlapping windows make no finding, and a block that a document repeats does', () => {
  const sentences = Array.from({ length: 10 }, (_, at) => sentence(at));
  const windows = Array.from({ length: 10 }, (_, at) => ({ source: 'guide', text: sentences.slice(at, at + 5).join(' ') }));
  const work = workspace({ 'windows.jsonl': toJsonLines(windows), 'twice.md': paragraphs(WARNING, sentence(20), WARNING) });
  const { top, passages, quotations, conflicts } = work.audit('.', '--all');
  expect(top).toMatchObject([{ text: WARNING, count: 2, documents: 1 }]);
  expect([passages, quotations, conflicts]).toEqual([[], [], []]);
});

test('boilerplate inside larger chunks is one repeated passage', () => {
  const boilerplate = `${WARNING} Keep children out of the studio while it runs.`;
  const { top, passages } = auditOf([10, 20, 30].map((at) => `${sentence(at)} ${boilerplate} ${sentence(at + 1)}`));
  expect(top).toEqual([]);
  expect(passages).toMatchObject([{ text: boilerplate, count: 3, documents: 3 }]);
});

test('a chunk inside a longer one is a quotation, between sentences or within one', () => {
  const { quotations } = auditOf([WARNING, `${sentence(10)} ${WARNING}`, `The maker's leaflet says: "${WARNING}"`]);
  expect(quotations).toHaveLength(1);
  const documents = quotations[0].sides.map(({ sources }) => sources.map(({ document }) => document));
  expect(documents).toEqual([['alder.md'], ['birch.md', 'cedar.md']]);
});

test('a quotation may be typeset otherwise', () => {
  const quoted = 'Keep the ﬁlter of the Roaster dry, and rinse it only in the sink.';
  const { quotations } = auditOf([quoted, `${sentence(10)} Keep the filter of the roaster dry and rinse it only in the sink.`]);
  expect(quotations.map(({ sides }) => sides[0].text)).toEqual([quoted]);
});

test('a document whose records lie in two files and in any order is one document', () => {
  const text = `${sentence(1)} ${WARNING} ${sentence(2)}`;
  const records = [0, 60, 120].map((start) => ({ source: 'guide', text: text.slice(start, start + 100), start_index: start }));
  const work = workspace({ 'part-a.jsonl': toJsonLines([records[2], records[0]]), 'part-b.jsonl': toJsonLines([records[1]]) });
  expect(work.audit('.').summary).toMatchObject({ documents: 1, chunks: 3 });
  expect(work.chunks().map((chunk) => chunk.text)).toEqual(records.map((record) => record.text));
});

test('unrelated Chinese and Arabic paragraphs make no findings', () => {
  const report = auditOf([
    '窑炉冷却以后，请先检查温度表，然后慢慢打开炉门取出作品。',
    '图书馆周末照常开放，读者可以在二楼服务台办理借书手续。',
    'يجب تنظيف الرفوف بعد كل عملية حرق وتخزينها في مكان جاف.',
    'تفتح المكتبة أبوابها للزوار في الصباح وتغلق عند غروب الشمس.',
  ]);
  for (const list of ['top', 'passages', 'conflicts', 'explained', 'reworded', 'variants', 'quotations'])
    expect(report[list]).toEqual([]);
});
