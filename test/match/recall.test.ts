import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startSearch } from '../../src/match/candidates.js';
import { readBands } from '../../src/match/text-prints.js';
import { DEFAULT_SETTINGS } from '../../src/model/settings.js';
import { assembleCorpus } from '../../src/pipeline/ingest/assemble.js';
import { ingestChunks } from '../../src/pipeline/ingest/in-memory.js';
import { Database } from '../../src/state/database.js';
import { PackStore } from '../../src/state/pack-store.js';
import { wordFor } from '../support/prose.js';

function corpusOf(texts) {
  const store = new PackStore(Database.inMemory());
  const chunks = texts.map((text, at) => ({ text, metadata: { source: String(at).padStart(6, '0') } }));
  return assembleCorpus(ingestChunks(chunks, store, DEFAULT_SETTINGS, '.').drafts, store);
}

/** The proposed pairs among distinct one-sentence texts, as "earlier later". */
function proposedPairs(texts) {
  const { frames, pairs } = startSearch(corpusOf(texts), DEFAULT_SETTINGS).findCandidates();
  const proposed = new Set(frames.flatMap((frame) => [...frame].flatMap((a) => [...frame].map((b) => `${a} ${b}`))));
  for (let at = 0; at < pairs.length; at += 2) proposed.add(`${pairs[at]} ${pairs[at + 1]}`);
  return { proposed, frames, pairs };
}

function jaccard(a, b) {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / (a.size + b.size - shared);
}

test('MinHash proposes 99% of the pairs that brute force finds at a Jaccard of 0.75, and few others', () => {
  const word = fc.noBias(fc.integer({ min: 200, max: 3000 })).map(wordFor);
  const edit = fc.tuple(fc.nat(), word);
  const family = fc.tuple(
    fc.array(word, { minLength: 8, maxLength: 24, size: 'max' }),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
  );
  const sentences = fc.sample(fc.noBias(family), { seed: 7, numRuns: 600 }).flatMap(([words, edits]) => {
    return [words, edits.reduce((edited, [at, other]) => edited.with(at % words.length, other), words)];
  });
  const texts = [...new Set(sentences.map((words) => words.join(' ')))];
  const sets = texts.map((text) => new Set(text.split(' ')));
  const expected = sets.flatMap((a, i) => sets.flatMap((b, j) => (i < j && jaccard(a, b) >= 0.75 ? [`${i} ${j}`] : [])));

  const { proposed } = proposedPairs(texts);
  expect(expected.length).toBeGreaterThan(400);
  expect(expected.filter((pair) => proposed.has(pair)).length / expected.length).toBeGreaterThanOrEqual(0.99);
  expect(proposed.size).toBeLessThan(700);
});

test('a pure change of value or polarity has one frame, however short the sentence', () => {
  const { frames } = proposedPairs([
    'Fire for 9 hours.',
    'Do not vent the kiln.',
    'Fire for twelve minutes.',
    'Do vent the kiln.',
  ]);
  expect(frames.map((frame) => [...frame])).toContainEqual([1, 3]);
  expect(proposedPairs(['Bisque firing: 9 hours', 'Bisque firing: twelve minutes']).frames).toHaveLength(1);
});

test('a template filled in with names gives a few pairs a filling, not one for every two', () => {
  const texts = Array.from(
    { length: 2000 },
    (_, at) => `The studio of ${wordFor(at + 200)} rents the large gas kiln behind the glazing room.`,
  );
  expect(proposedPairs(texts).pairs.length / 2).toBeLessThanOrEqual(4 * texts.length);
});

test.each([1, 3])('bands that are read %i at a time, as in a large corpus, are those read at once', (bandsAtOnce) => {
  const sentence = (line) => `${[0, 1, 2, 3].map((place) => wordFor(200 + 4 * line + place)).join(' ')}.`;
  const corpus = corpusOf(Array.from({ length: 6000 }, (_, line) => sentence(line % 5000)));
  const bands = (keysAtOnce) =>
    Array.from(
      readBands(corpus, (text) => text !== 7, keysAtOnce),
      (keys) => [...keys],
    );
  const atOnce = bands();
  expect(atOnce.map((keys) => [keys.length, keys.indexOf(0), keys.lastIndexOf(0)])).toEqual(Array(8).fill([5000, 7, 7]));
  expect(bands(bandsAtOnce * 5000)).toEqual(atOnce);
});
