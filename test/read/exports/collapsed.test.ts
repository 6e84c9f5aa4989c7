import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit, collapse } from '../../../dist/index.js';
import { fromJsonLines, toJsonLines, workspace } from '../../support/workspace.js';

const RULES = [
  (value) => `Employees receive ${value} days of paid vacation every year.`,
  (value) => `Hotel bills are refunded up to ${value} euros for each night away.`,
  (value) => `A new laptop is issued after ${value} months of continuous service.`,
  (value) => `Parking permits for the north yard cost ${value} pounds a quarter.`,
];
const FILLER = ['Ask your manager before you book any long absence.', 'Keep every receipt until the claim has been settled.'];
const DOCUMENTS = ['handbook-v1.md', 'handbook-v2.md', 'handbook-v3.md', 'onboarding.md', 'intranet/summary.md'];

/** Each conflict as its texts, with their documents and stale marks. */
const conflictsOf = ({ conflicts }) =>
  conflicts
    .map(({ relation, sides }) => {
      const described = sides.map(({ text, superseded, sources }) => {
        return [text, superseded, sources.map(({ document, supersededBy }) => `${document} < ${supersededBy}`).sort()];
      });
      return JSON.stringify([relation, described.sort()]);
    })
    .sort();
const marksOf = (content) =>
  Object.fromEntries(fromJsonLines(content).map(({ id, metadata: { source: _, ...rest } }) => [id, rest]));

test("auditing a collapse's output gives the conflicts and marks of its input", async () => {
  const work = workspace();
  const values = fc.array(fc.constantFrom(undefined, 20, 20, 20, 25, 30), { minLength: RULES.length, maxLength: RULES.length });
  const corpus = fc.array(values, { minLength: DOCUMENTS.length, maxLength: DOCUMENTS.length });
  let [merged, stale] = [0, 0];
  await fc.assert(
    fc.asyncProperty(corpus, fc.boolean(), fc.boolean(), fc.boolean(), async (documents, flat, label, asFiles) => {
      const texts = documents.map((own) => [
        FILLER[0],
        ...own.flatMap((value, rule) => (value ? [RULES[rule](value)] : [])),
        FILLER[1],
      ]);
      const records = texts.flatMap((own, at) =>
        own.map((text, index) => ({ id: `${at}-${index}`, source: DOCUMENTS[at], text })),
      );
      work.write('store.jsonl', toJsonLines(records));
      for (const [at, own] of texts.entries()) work.write(DOCUMENTS[at], own.join('\n\n'));
      const options = { cwd: work.dir, threads: 1 };

      const before = await audit(asFiles ? DOCUMENTS : ['store.jsonl'], options);
      merged += (await collapse({ cwd: work.dir, output: 'once.jsonl', flat, label })).merged;
      const after = await audit(['once.jsonl'], options);
      expect(conflictsOf(after)).toEqual(conflictsOf(before));
      expect(after.replacements).toEqual(before.replacements);
      const count = fromJsonLines(work.read('once.jsonl')).length;
      expect(after.summary).toMatchObject({ documents: DOCUMENTS.length, chunks: count, distinctChunks: count });

      await collapse({ cwd: work.dir, output: 'twice.jsonl', flat, label });
      expect(marksOf(work.read('twice.jsonl'))).toEqual(marksOf(work.read('once.jsonl')));
      stale += before.conflicts.filter(({ sides }) => sides.some(({ superseded }) => superseded)).length;
    }),
    { seed: 12, numRuns: 8, endOnFailure: true },
  );
  expect(Math.min(merged, stale)).toBeGreaterThan(0);
}, 120_000);

test('a new version is in conflict with a document that lives on only as a source', () => {
  const record = (source, text) => ({ id: `${source} ${text.length}`, source, text });
  const work = workspace({
    'store.jsonl': toJsonLines([
      record('2024/leave.md', RULES[0](20)),
      record('2025/leave.md', RULES[0]('twenty')),
      record('2025/leave.md', FILLER[0]),
    ]),
  });
  work.audit('store.jsonl');
  work.output('collapse', '--flat', '--output', 'out.jsonl');
  work.write(
    'both.jsonl',
    work.read('out.jsonl') + toJsonLines([RULES[0](25), FILLER[0]].map((text) => record('2026/leave.md', text))),
  );
  const [{ sides }] = work.audit('both.jsonl').conflicts;
  expect(sides[0].sources.map(({ document, supersededBy }) => [document, supersededBy]).sort()).toEqual([
    ['2024/leave.md', '2026/leave.md'],
    ['2025/leave.md', '2026/leave.md'],
  ]);

  work.output('collapse', '--output', 'again.jsonl');
  const stale = fromJsonLines(work.read('again.jsonl')).filter(({ metadata }) => metadata.dedup.superseded);
  expect(stale.map(({ metadata }) => metadata.dedup.sources.length)).toEqual([2]);
});
