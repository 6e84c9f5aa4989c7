import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { Deduplicator } from '../../src/index.js';
import { plantedChunks } from '../support/vectors.js';

// The optional packages may or may not be installed where the tests run.
vi.mock('../../src/semantic/optional.js', () => ({ importOptional: async () => undefined }));

test('without the model runtime, the error gives the command that installs it', async () => {
  await expect(new Deduplicator().deduplicate([{ text: 'amber' }, { text: 'brown' }])).rejects.toThrow(
    'npm install @huggingface/transformers@4',
  );
});

test('without usearch, a large input is searched exactly', async () => {
  const chunks = plantedChunks(6000, 'scattered');
  const kept = await new Deduplicator({ guard: 'values' }).deduplicate(chunks);
  expect(kept.map(({ text }) => text)).toEqual(chunks.filter(({ isPlanted }) => !isPlanted).map(({ text }) => text));
});

test('only a package that is not installed counts as missing', () => {
  const program = `import { importOptional } from '${new URL('../../dist/semantic/optional.js', import.meta.url)}';
    console.log(await importOptional('no-such-peer'), await importOptional('data:text/javascript,throw "broken"').catch(String));`;
  expect(execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' })).toBe(
    'undefined broken\n',
  );
});
