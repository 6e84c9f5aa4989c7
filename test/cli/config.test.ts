import { expect, test } from 'vitest';
import { z } from 'zod';
import { configSchema } from '../../src/model/config.js';
import { paragraphs, sentence } from '../support/prose.js';
import { workspace } from '../support/workspace.js';

const SHORT = 'Mind the hot lid.';
const corpus = {
  'in/first.txt': paragraphs(SHORT, sentence(1)),
  'in/second.txt': paragraphs(SHORT, sentence(2)),
  'in/drafts/third.txt': paragraphs(SHORT, sentence(3)),
};

test('the config sets what flags set, and flags win', () => {
  const work = workspace({
    ...corpus,
    'dedup.config.json': JSON.stringify({ minLength: 10, exclude: ['drafts'], state: 'kept' }),
  });
  expect(work.audit('in').top).toMatchObject([{ text: SHORT, count: 2 }]);
  expect(work.output('report')).toContain(SHORT);
  expect(work.audit('in', '--min-length', '30').top).toEqual([]);
  expect(work.audit('in', '--exclude', 'second.txt').summary.documents).toBe(1);
});

test('a config saved by Windows is read', () => {
  const work = workspace({ ...corpus, 'settings.json': Buffer.from('\ufeff{\r\n"minLength": 10\r\n}', 'utf16le') });
  expect(work.audit('in', '--config', 'settings.json').top).toHaveLength(1);
});

test.each([
  ['{"minLenght": 10}', /Unknown key "minLenght" in dedup\.config\.json/],
  ['{"threshold": 2}', /Bad value for "threshold"/],
  ['{"formatVersion": 2}', /newer than this dedup/],
  ['{"minLength": 10,', /Could not read the config dedup\.config\.json/],
  ['[]', /Expected an object/],
])('%s is refused', (config, message) => {
  const { status, stderr } = workspace({ ...corpus, 'dedup.config.json': config }).run('audit', 'in');
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

// After a change to the config, `npx vitest run test/cli/config --update` writes the schema again.
test('the published JSON Schema is the one that the config is checked with', async () => {
  const schema = z.toJSONSchema(configSchema, { target: 'draft-7', io: 'input' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/config.schema.json');
});
