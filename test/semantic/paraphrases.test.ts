import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../dist/index.js';
import { cachePath, readCache, writeCache } from '../../src/semantic/cache-file.js';
import { sha256 } from '../../src/semantic/embeddings.js';
import { workspace } from '../support/workspace.js';

const TOPICS = ['chain', 'skis', 'tent', 'harbour'];
const embedder = { embed: async (texts) => texts.map((text) => TOPICS.map((topic) => Number(text.includes(topic)))) };

test('an audit lists paraphrases, first those whose values differ, and neither variants nor short chunks', async () => {
  const work = workspace({
    'a.md':
      'Oil the chain after every wet ride.\n\nWax the skis for ten minutes with a warm iron.\n\nAir the tent for two days.\n\nDry the grey tent before packing it.',
    'b.md':
      'After riding in the rain, lubricate the chain.\n\nA warm iron spreads wax on skis in 20 minutes.\n\nDry the gray tent before packing it.',
  });
  const { paraphrases } = await audit('.', { cwd: work.dir, semantic: true, embedder });
  const summary = paraphrases.map(({ valuesDiffer, sides }) => [
    valuesDiffer,
    ...sides.map(({ sources }) => `${sources[0].document}:${sources[0].line}`),
  ]);
  expect(summary).toEqual([
    [true, 'a.md:3', 'b.md:3'],
    [false, 'a.md:1', 'b.md:1'],
  ]);
});

test('overlapping windows of one document are no paraphrases', async () => {
  const text = 'Boats enter the harbour past the green buoy, and the harbour master meets them at the harbour steps with a line.';
  const chunks = [text.slice(0, 80), text.slice(35)].map((window) => ({ text: window, source: 'pilot.md' }));
  expect((await audit(chunks, { semantic: true, embedder, config: {} })).paraphrases).toEqual([]);
});

test('embeddings come back from their file, and a damaged file holds none', () => {
  const path = cachePath(workspace().dir, 'some/model');
  const cache = new Map([[sha256('amber'), new Float32Array([0.6, 0.8])]]);
  expect(readCache(path).size).toBe(0);
  writeCache(path, cache);
  expect(readCache(path)).toEqual(cache);
  truncateSync(path, 20);
  expect(readCache(path).size).toBe(0);
});
