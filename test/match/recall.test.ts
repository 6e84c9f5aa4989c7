import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutDocument } from '../../src/chunk/lay-out-document.js';
import { findCandidates, internTexts } from '../../src/match/candidates.js';
import { fingerprint } from '../../src/match/fingerprint.js';
import { CHUNK } from '../../src/match/prints.js';
import { DEFAULT_SETTINGS } from '../../src/model/settings.js';
import { Utf8 } from '../../src/text/utf8.js';
import { wordFor } from '../support/prose.js';
import { workspace } from '../support/workspace.js';

/** The proposed pairs among distinct one-sentence texts, as "earlier later". */
async function proposedPairs(texts) {
  const layout = layOutDocument(
    texts.map((text) => ({ kind: 'paragraph', text })),
    DEFAULT_SETTINGS,
  );
  const prints = fingerprint([{ ...layout, utf8: new Utf8(layout.text) }]).subarray(layout.chunks.length * CHUNK.width);
  const { frames, pairs } = await findCandidates(prints, internTexts(prints), DEFAULT_SETTINGS);
  const proposed = new Set(frames.flatMap((frame) => [...frame].flatMap((a) => [...frame].map((b) => `${a} ${b}`))));
  for (let at = 0; at < pairs.length; at += 2) proposed.add(`${pairs[at]} ${pairs[at + 1]}`);
  return { proposed, frames, pairs };
}

function jaccard(a, b) {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / (a.size + b.size - shared);
}

test('MinHash proposes 99% of the pairs that brute force finds at a Jaccard of 0.75, and few others', async () => {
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

  const { proposed } = await proposedPairs(texts);
  expect(expected.length).toBeGreaterThan(400);
  expect(expected.filter((pair) => proposed.has(pair)).length / expected.length).toBeGreaterThanOrEqual(0.99);
  expect(proposed.size).toBeLessThan(700);
});

test('a pure change of value or polarity has one frame, however short the sentence', async () => {
  const { frames } = await proposedPairs([
    'Fire for 9 hours.',
    'Do not vent the kiln.',
    'Fire for twelve minutes.',
    'Do vent the kiln.',
  ]);
  expect(frames.map((frame) => [...frame])).toContainEqual([1, 3]);
  expect((await proposedPairs(['Bisque firing: 9 hours', 'Bisque firing: twelve minutes'])).frames).toHaveLength(1);
});

test('a template filled in with names gives a few pairs a filling, not one for every two', async () => {
  const texts = Array.from(
    { length: 2000 },
    (_, at) => `The studio of ${wordFor(at + 200)} rents the large gas kiln behind the glazing room.`,
  );
  expect((await proposedPairs(texts)).pairs.length / 2).toBeLessThanOrEqual(4 * texts.length);
});

test('a corpus large enough to be searched in a thread of its own gives what one thread gives', () => {
  const filler = (line) => [0, 1, 2, 3].map((place) => wordFor(200 + 4 * line + place)).join(' ');
  const work = workspace({
    'filler.txt': Array.from({ length: 51_000 }, (_, line) => `${filler(line)}.\n\n`).join(''),
    'kiln.md': 'Leave the glazed bowls on the drying rack for 12 hours before loading the kiln.',
    'shed.md': 'Leave the glazed bowls on the drying rack for 18 hours before stacking the kiln.',
  });
  const report = work.audit('.', '--threads', '2');
  expect(report.conflicts.map(({ sides }) => sides.map(({ changed }) => changed))).toEqual([[['12'], ['18']]]);
  expect(work.audit('.', '--threads', '1', '--state', '.other')).toEqual(report);
});
