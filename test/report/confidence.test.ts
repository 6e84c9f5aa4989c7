import { expect, test } from 'vitest';
import { withMinConfidence } from '../../src/gate/refile.js';
import { renderDetail } from '../../src/report/show/show.js';
import { conflict, madeUpAudit, rendered, side } from './made-up-audit.js';

const change = (number, words, more) =>
  conflict(
    number,
    [
      side(`${words} «16».`, [{ document: 'old.md', line: number }]),
      side(`${words} «18».`, [{ document: 'new.md', line: number }]),
    ],
    more,
  );
const evidence = [
  { signal: 'the same heading', weight: 2.04 },
  { signal: 'a short statement', weight: -0.5 },
];
const first = change(1, 'Members must be', { confidence: 0.97, evidence });
const audit = madeUpAudit([
  first,
  change(2, 'Lockers number', { confidence: 0.6 }),
  change(3, 'Guests must be', { confidence: 0.55, recurs: first.id }),
  change(4, 'The hall seats', { verdict: 'possible', confidence: 0.499, kinds: ['bound'] }),
  change(5, 'See figure', { verdict: 'possible', confidence: 0.1 }),
]);
const json = async (from, options) => JSON.parse(await rendered(from, { format: 'json', ...options }));
const numbers = (findings) => findings.map(({ id }) => Number(id.slice(0, 8)));

test('possible conflicts are counted, and listed on request in the shape of a conflict', async () => {
  expect(await json(audit)).toMatchObject({ counts: { conflicts: 3, possible: 2 }, possible: [] });
  expect(await rendered(audit)).toContain('Also found: 2 possible conflicts.');
  const { conflicts, possible } = await json(audit, { all: true });
  expect(conflicts[0]).toMatchObject({ confidence: 0.97, evidence });
  expect(conflicts[2].recurs).toBe(first.id);
  expect(Object.keys(possible[0])).toEqual(Object.keys(conflicts[1]));
  expect(await rendered(audit, { kind: ['possible'] })).toMatch(
    /Possible conflicts \(2\)\s+bound {2}16 \/ 18 +49% sure {2}00000004/,
  );
  expect(numbers((await json(audit, { kind: ['bound'], all: true })).possible)).toEqual([4]);
  expect(await rendered(audit, { format: 'csv', all: true })).toMatch(/^00000004a+,possible,bound,cross-document,.*,0.499,/m);
});

test.each(['text', 'markdown'])('%s shows a change that recurs once, with its places and ids', async (format) => {
  const report = await rendered(audit, { format });
  expect(report.match(/16 \/ 18/g)).toHaveLength(2);
  expect(report).toMatch(/97% sure.*00000001.*The same change in 1 more place.*Guests must be.*new.md:3.*00000003.*00000002/s);
});

test('the other places of a change come in reading order', async () => {
  const again = (line) => change(line, `Rule ${'abcdefghij'[line]} asks for`, { recurs: first.id });
  expect((await rendered(madeUpAudit([first, again(9), again(4)]))).match(/new.md:\d/g)).toEqual([
    'new.md:1',
    'new.md:4',
    'new.md:9',
  ]);
});

test('show gives the evidence for and against, and the other places', () => {
  const text = [...renderDetail(audit, '00000001', 'text', {})].join('');
  expect(text).toMatch(/Confidence: 97%\s+For a real conflict:\s+\+2.0 the same heading\s+Against:\s+−0.5 a short statement/);
  expect(text).toContain('new.md:3 · 00000003');
});

test('the line moves either way, and not in an audit without confidences', async () => {
  const stricter = await json(withMinConfidence(audit, 0.6), { all: true });
  expect([numbers(stricter.conflicts), numbers(stricter.possible), stricter.summary.conflicts]).toEqual([[1, 2], [3, 4, 5], 2]);
  expect(numbers((await json(withMinConfidence(audit, 0.3))).conflicts)).toEqual([1, 2, 3, 4]);
  const released = madeUpAudit([change(1, 'Members must be')]);
  expect(await rendered(released)).not.toContain('sure');
  expect(() => withMinConfidence(released, 0.3)).toThrow('Run dedup audit again');
});
