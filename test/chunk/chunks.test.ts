import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutDocument } from '../../src/chunk/lay-out-document.js';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { workspace } from '../support/workspace.js';

function chunksOf(files, ...flags) {
  const work = workspace(files);
  work.audit('.', ...flags);
  return work.chunks();
}

test('a paragraph, a list and a table are one chunk each, with line and heading', () => {
  const text = paragraphs(
    '# Kiln',
    WARNING,
    '## Löading 🔥',
    '1. Wipe the shelf.\n2. Set the stilts.',
    '| Cone | °C |\n|--|--|\n| 6 | 1222 |',
    '## Empty',
  );
  expect(chunksOf({ 'kiln.md': text }).map(({ text, metadata }) => [text, metadata.line, metadata.heading])).toEqual([
    [WARNING, 3, 'Kiln'],
    ['1. Wipe the shelf.\n2. Set the stilts.', 7, 'Kiln > Löading 🔥'],
    ['Cone | °C\n6 | 1222', 10, 'Kiln > Löading 🔥'],
    ['Empty', 14, 'Kiln'],
  ]);
});

test('a long paragraph is split at a sentence end, and its pieces keep their lines', () => {
  const [a, b, c] = [1, 2, 3].map(sentence);
  const chunks = chunksOf({ 'long.md': `${a}\n${b}\n${c}\n` }, '--chunk-size', String(a.length + b.length + 5));
  expect(chunks.map(({ text, metadata }) => [text, metadata.line])).toEqual([
    [`${a} ${b}`, 1],
    [c, 3],
  ]);
});

test('a typed footnote mark ends its sentence', () => {
  const blocks = [{ kind: 'paragraph', text: 'Open the lid.[1][2] Wait 5 s.' }];
  const { text, statements } = layOutDocument(blocks, { chunker: 'paragraph', chunkSize: 100, overlap: 0 });
  expect(statements.map(({ start, end }) => text.slice(start, end))).toEqual(['Open the lid.[1][2]', 'Wait 5 s.']);
});

test('windows have a fixed size and step', () => {
  const chunks = chunksOf({ 'a.txt': 'abcdefghij klmnopqrs' }, '--chunker', 'window', '--chunk-size', '8', '--overlap', '2');
  expect(chunks.map(({ text }) => text)).toEqual(['abcdefgh', 'ghij klm', 'lmnopqrs']);
});

test("ids are unique, and an edit elsewhere in the file doesn't change them", () => {
  const idsOf = (...texts) => chunksOf({ 'a.txt': paragraphs(...texts) }).map(({ id }) => id);
  const before = idsOf(WARNING, sentence(1), WARNING);
  expect(new Set(before).size).toBe(3);
  expect(idsOf(sentence(2), WARNING, sentence(1), WARNING).slice(1)).toEqual(before);
});

test('paragraph chunks hold every character once, within the size', () => {
  const word = fc.constantFrom('kiln', 'Fig.', '3.', 'cone.', '窑炉。', '🔥', 'x'.repeat(40), 'hot!', '|');
  const block = fc.record({
    kind: fc.constantFrom('paragraph', 'item', 'row', 'code'),
    text: fc.array(word, { minLength: 1, maxLength: 150, size: 'large' }).map((words) => words.join(' ')),
    marker: fc.constantFrom(undefined, '2.', '(b)'),
    group: fc.constantFrom(undefined, 1),
  });
  const property = fc.property(fc.array(block), fc.integer({ min: 4, max: 300 }), (blocks, chunkSize) => {
    const { text, chunks } = layOutDocument(blocks, { chunker: 'paragraph', chunkSize, overlap: 0 });
    const pieces = chunks.map(({ start, end }) => text.slice(start, end));
    expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(pieces.filter((piece) => [...piece].length > chunkSize || !piece.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a text of several megabytes comes back from the store whole', () => {
  const text = 'Glaze é 窑 🔥 dries. '.repeat(200_000).trim();
  const chunks = chunksOf({ 'large.txt': text }, '--chunker', 'window', '--chunk-size', '95000');
  expect(chunks.map((chunk) => chunk.text).join('') === text).toBe(true);
});

test('a document that is laid out in parts keeps its headings, its lines and distinct ids', () => {
  const listing = `\`\`\`\n${'x'.repeat(900)}\n\`\`\``;
  const text = paragraphs('# Kiln', '## Logs', ...Array(5000).fill(listing), '## Care', WARNING);
  const chunks = chunksOf({ 'a.md': text });
  expect(new Set(chunks.map(({ id }) => id)).size).toBe(5001);
  const places = chunks.slice(-2).map(({ metadata: { heading, line } }) => [heading, line]);
  expect(places).toEqual([
    ['Kiln > Logs', 20_002],
    ['Kiln > Care', 20_007],
  ]);
});
