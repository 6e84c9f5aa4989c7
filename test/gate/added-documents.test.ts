import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../dist/index.js';
import { workspace } from '../support/workspace.js';

const SENTENCES = [
  (value) => `Refunds are issued within ${value} days of the written request.`,
  (value) => `Vent the chamber for ${value} seconds before unloading the kiln.`,
  (value) => `Customers may return unopened goods within ${value} days of delivery.`,
];
const NAMES = [
  'aaa',
  'memo',
  'zzz',
  'faq-v2',
  'archive/terms',
  'terms-draft',
  'minutes-2024-03',
  'minutes-2024-04',
  'uk/faq',
  'help',
  'shop',
];

const statement = fc.tuple(fc.nat(SENTENCES.length - 1), fc.constantFrom(14, 30, 10, 11, 12, 13, 15, 16));
const added = fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), fc.array(statement, { minLength: 1, maxLength: 4 })), {
  minLength: 1,
  selector: ([name]) => name,
  size: 'max',
  maxLength: NAMES.length,
});

test('adding a document never removes a conflict from the gate', async () => {
  const baseline = workspace().path('none.json');
  const property = fc.asyncProperty(fc.nat(SENTENCES.length - 1), added, async (sentence, documents) => {
    const texts = [14, 30].map(SENTENCES[sentence]);
    const chunks = [
      { source: 'faq.md', text: texts[0] },
      { source: 'terms.md', text: texts[1] },
      ...documents.flatMap(([name, statements]) =>
        statements.map(([which, value]) => ({ source: `${name}.md`, text: SENTENCES[which](value) })),
      ),
    ];
    const { passed, conflicts } = await check(chunks, { baseline });
    const sideOf = ({ sides }, name) => sides.findIndex(({ sources }) => sources.some(({ document }) => document === name));
    const holdsBoth = (conflict) => new Set([-1, sideOf(conflict, 'faq.md'), sideOf(conflict, 'terms.md')]).size === 3;
    expect([passed, conflicts.some(holdsBoth)]).toEqual([false, true]);
  });
  await fc.assert(property, { seed: 12, numRuns: 60 });
});

test('two documents still fail the gate when each also quotes the other', () => {
  const [short, long] = [14, 30].map(SENTENCES[0]);
  const work = workspace({
    'docs/faq.md': `# Questions\n\n## Refunds\n\n${short}\n\n## What others say\n\n${long}\n`,
    'docs/terms.md': `# Terms\n\n## Refunds\n\n${long}\n\n## History\n\n${short}\n`,
  });
  const { status, stdout } = work.run('check', 'docs', '--format', 'json');
  expect([
    status,
    JSON.parse(stdout)
      .conflicts.flatMap(({ sides }) => sides.map(({ text }) => text))
      .sort(),
  ]).toEqual([1, [short, long]]);
});
