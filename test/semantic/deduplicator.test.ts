import { describe, expect, test, vi } from 'vitest';
import { DedupError, Deduplicator } from '../../src/index.js';

/** Embeds each text as the direction, in degrees, that `angleOf` gives it. At 18 degrees the cosine is 0.951. */
const embedderBy = (angleOf = () => 0) => ({
  embed: vi.fn(async (texts) =>
    texts.map(angleOf).map((angle) => [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)]),
  ),
});
const chunksOf = (...texts) => texts.map((text) => Object.freeze({ text }));
/** The looser guard lets any word stand for a paraphrase. The default one is tested with the rules of merging. */
const LOOSE = { guard: 'values' };
const textsKept = async (options, chunks) =>
  (await new Deduplicator({ ...LOOSE, ...options }).deduplicate(chunks)).map(({ text }) => text);

test('copies and paraphrases go, the first stays, and the input is untouched', async () => {
  const chunks = Object.freeze([
    ...chunksOf('Oil the chain.', 'Wax the skis.', 'Lubricate the chain.'),
    { pageContent: 'Oil the chain.' },
  ]);
  const embedder = embedderBy((text) => ({ O: 0, W: 90, L: 18 })[text[0]]);
  const { kept, dropped, saved } = await new Deduplicator({ ...LOOSE, embedder }).explain(chunks);
  expect(kept.map((chunk) => chunks.indexOf(chunk))).toEqual([0, 1]);
  expect(dropped).toEqual([
    { chunk: chunks[2], match: chunks[0], score: expect.closeTo(0.951, 3), stage: 'similarity' },
    { chunk: chunks[3], match: chunks[0], score: 1, stage: 'hash' },
  ]);
  expect(saved).toEqual([]);
  expect(embedder.embed.mock.calls).toEqual([[['Oil the chain.', 'Wax the skis.', 'Lubricate the chain.']]]);
});

test('a chunk is compared with those kept, never along a chain', async () => {
  const embedder = embedderBy((text) => ({ amber: 0, brown: 15, chestnut: 30 })[text]);
  expect(await textsKept({ embedder }, chunksOf('amber', 'brown', 'chestnut'))).toEqual(['amber', 'chestnut']);
});

describe('the guard', () => {
  test('saves a changed value, whose own paraphrase still goes', async () => {
    const chunks = chunksOf('Wait thirty minutes.', 'Wait fifteen minutes.', 'Pause for 15 minutes.');
    const { kept, dropped, saved } = await new Deduplicator({ ...LOOSE, embedder: embedderBy() }).explain(chunks);
    expect(kept).toEqual(chunks.slice(0, 2));
    expect(saved).toEqual([{ chunk: chunks[1], match: chunks[0], score: 1, reason: 'values' }]);
    expect(dropped).toEqual([{ chunk: chunks[2], match: chunks[1], score: 1, stage: 'similarity' }]);
  });

  test('finds the right match in a crowd that differs only in its values', async () => {
    const crowd = Array.from({ length: 100 }, (_, index) => `Wait ${index + 2} minutes.`);
    expect(await textsKept({ embedder: embedderBy() }, chunksOf(...crowd, 'Pause for 90 minutes.'))).toEqual(crowd);
  });

  test.each([
    [{}, { metadata: { tenant: 'north' } }, { metadata: { tenant: 'south' } }],
    [{}, { roles: ['admin'] }, {}],
    [{ scopeField: 'desk' }, { metadata: { desk: 1 } }, { metadata: { desk: 2 } }],
    [{ scopes: { staff: ['hr/**'] } }, { metadata: { source: 'hr/a.md' } }, { source: 'web/a.md' }],
  ])('keeps each scope its own copy, with the config %j', async (config, first, second) => {
    const chunks = [first, second, second].map((fields) => ({ text: 'Oil the chain.', ...fields }));
    for (const stage of [{ useHash: false }, { useSimilarity: false }]) {
      const { kept, saved, dropped } = await new Deduplicator({ config, ...stage, embedder: embedderBy() }).explain(chunks);
      expect([kept.length, saved.map(({ reason }) => reason), dropped[0].match]).toEqual([2, ['scope'], chunks[1]]);
    }
  });

  test.each([6, 60])('never drops a chunk on an opening of %d sentences alone', async (sentences) => {
    const opening = 'The tide turns and the boats swing round. '.repeat(sentences);
    const endings = ['Gulls follow the trawlers home.', 'The chandler sells rope and tar.', 'Gulls follow the trawlers home!'];
    const { saved, dropped } = await new Deduplicator({ ...LOOSE, embedder: embedderBy() }).explain(
      chunksOf(...endings.map((end) => opening + end)),
    );
    expect(saved.map(({ chunk, reason }) => [chunk.text, reason])).toEqual([[opening + endings[1], 'length']]);
    expect(dropped.map(({ chunk }) => chunk.text)).toEqual([opening + endings[2]]);
  });
});

test.each([
  [{}, ['amber']],
  [{ similarityThreshold: 0.99 }, ['amber', 'brown']],
  [{ similarityThreshold: 1, useHash: false }, ['amber', 'brown']],
  [{ config: { similarityThreshold: 0.99 } }, ['amber', 'brown']],
  [{ config: { similarityThreshold: 0.99 }, similarityThreshold: 0.9 }, ['amber']],
  [{ config: { useSimilarity: false }, useSimilarity: undefined }, ['amber', 'brown']],
  [{ useHash: false, useSimilarity: false }, ['amber', 'amber', 'brown']],
  [{ config: { enabled: false } }, ['amber', 'amber', 'brown']],
])('with %j it keeps %j', async (options, expected) => {
  const embedder = embedderBy((text) => (text === 'amber' ? 33 : 48));
  expect(await textsKept({ ...options, embedder }, chunksOf('amber', 'amber', 'brown'))).toEqual(expected);
});

describe('embedding', () => {
  const NO_MODEL = { model: './no-such-model' };

  test('needs no model for one distinct text or none', async () => {
    for (const texts of [[], ['amber'], ['amber', 'amber']])
      expect(await textsKept(NO_MODEL, chunksOf(...texts))).toEqual(texts.slice(0, 1));
  });

  test('uses the vectors that chunks bring, of any length', async () => {
    const chunks = [
      { text: 'amber', embedding: [3, 0] },
      { text: 'brown', vector: new Float32Array([0.5, 0.01]) },
      { text: 'cyan', values: [0, 1] },
      { text: 'dun', embedding: [0, 0] },
      { text: 'ecru', embedding: [0, 0] },
    ];
    expect(await textsKept(NO_MODEL, chunks)).toEqual(['amber', 'cyan', 'dun', 'ecru']);
    expect(chunks[0].embedding).toEqual([3, 0]);
  });

  test('takes a LangChain object, in batches, and asks for each text once', async () => {
    const embedDocuments = embedderBy().embed;
    const deduplicator = new Deduplicator({ embedder: { embedDocuments } });
    const chunks = chunksOf(...Array.from({ length: 70 }, (_, index) => `Bay ${index}`), ' ');
    await deduplicator.deduplicate(chunks.slice(0, 65));
    await deduplicator.deduplicate(chunks);
    expect(embedDocuments.mock.calls.map(([texts]) => texts.length)).toEqual([32, 32, 1, 5]);
  });
});

describe('bad input', () => {
  test.each([
    [{ similarityThreshold: 95 }, /similarityThreshold/],
    [{ similarityThreshold: -0.1 }, /similarityThreshold/],
    [{ similarityThreshold: Number.NaN }, /similarityThreshold/],
    [{ config: { useHashes: true } }, /Unknown key "useHashes"/],
    [{ embedder: {} }, /embed\(texts\)/],
  ])('the constructor rejects %j', (options, message) => {
    expect(() => new Deduplicator(options)).toThrow(message);
  });

  const two = chunksOf('amber', 'brown');
  test.each([
    [async () => [[1]], two, /returned 1 vectors for 2 texts/],
    [async () => undefined, two, /no list of vectors/],
    [async () => [[1], [1, 0]], two, /differ in dimension: 1 and 2/],
    [async () => [[1], [Number.NaN]], two, /finite numbers/],
    [async () => [[1], []], two, /finite numbers/],
    [async () => [[1]], [{ text: 'amber', embedding: [1, 0] }, two[1]], /differ in dimension: 2 and 1/],
    [() => Promise.reject(new Error('quota spent')), two, /embedder failed: quota spent/],
    [async () => [], [two[0], { body: 'brown' }], /index 1 has no string/],
    [async () => [], [null], /index 0 has no string/],
    [async () => [], 'amber', /takes a list/],
  ])('case %#: a clear error', async (embed, chunks, message) => {
    const error = await new Deduplicator({ embedder: { embed } }).deduplicate(chunks).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DedupError);
    expect(error.message).toMatch(message);
  });
});
