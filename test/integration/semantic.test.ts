import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Deduplicator } from '../../dist/index.js';
import { MATERIAL, PARAPHRASES } from '../semantic/pairs.js';
import { examplesIn, usePackedPackage } from '../support/packed.js';
import { plantedChunks } from '../support/vectors.js';
import { workspace } from '../support/workspace.js';

const project = usePackedPackage();
const deduplicator = new Deduplicator({ guard: 'values' });
const explainPair = (texts) => deduplicator.explain(texts.map((text) => ({ text })));

test('on the real model, the guard saves the material pairs that the cosine would drop, and paraphrases still go', async () => {
  const material = await Promise.all(Object.values(MATERIAL).flat().map(explainPair));
  const paraphrases = await Promise.all(PARAPHRASES.map(explainPair));
  expect(material.flatMap(({ dropped }) => dropped)).toEqual([]);
  expect(material.flatMap(({ saved }) => saved).length).toBeGreaterThan(material.length / 2);
  expect(paraphrases.flatMap(({ dropped }) => dropped).length).toBeGreaterThan(paraphrases.length / 2);
});

test.each([
  [
    'past the window',
    ['Gulls follow the trawlers home.', 'The chandler sells rope.'].map(
      (end) => 'The tide turns and boats swing. '.repeat(120) + end,
    ),
  ],
  ['in a script that the model lacks', ['กรุณาถอดรองเท้าก่อนเข้าห้อง', 'ร้านอาหารเปิดให้บริการริมแม่น้ำ']],
])('texts that differ %s both stay', async (_, texts) => {
  expect((await explainPair(texts)).kept).toHaveLength(2);
});

test('audit --semantic reports a paraphrase, and embeds nothing the second time', () => {
  const [a, b] = PARAPHRASES[0];
  const work = workspace({ 'a.md': a, 'b.md': b, 'c.md': PARAPHRASES[1][0] });
  const report = work.audit('.', '--semantic');
  expect(report.paraphrases.map(({ sides, valuesDiffer }) => [valuesDiffer, ...sides.map(({ text }) => text)])).toEqual([
    [false, a, b],
  ]);

  const cache = work.path(`.dedup/${readdirSync(work.path('.dedup')).find((name) => name.startsWith('embeddings'))}`);
  const written = statSync(cache).mtimeMs;
  expect(work.audit('.', '--semantic')).toEqual(report);
  expect(statSync(cache).mtimeMs).toBe(written);
});

test('a folder that holds no model is a clear error', () => {
  const work = workspace({ 'a.md': PARAPHRASES[0][0], 'b.md': PARAPHRASES[0][1], 'empty/.keep': '' });
  const { status, stderr } = work.run('audit', '.', '--semantic', '--model', 'empty');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Could not load the model empty')]);
});

test.each(['scattered', 'clustered', 'crowded'])('usearch finds 99% of the near copies among %s vectors', async (layout) => {
  await import('usearch');
  const { dropped } = await deduplicator.explain(plantedChunks(12_000, layout));
  expect(dropped.filter(({ chunk }) => !chunk.isPlanted)).toEqual([]);
  expect(dropped.length).toBeGreaterThanOrEqual(0.99 * 1200);
});

test.each(examplesIn('docs/semantic.md', 'js model'))('$name prints what it shows', ({ code, shown }) => {
  expect(project().runProgram(code)).toBe(shown);
});
