import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { hashBytes, toHex } from '../../src/text/hash.js';
import { paragraphs, sentence, WARNING } from '../support/prose.js';
import { workspace } from '../support/workspace.js';

// Few wordings in many places, so that each change touches families, shared texts and owners.
const RULES = [
  (n) => `Let the loaded kiln cool for ${n} hours before you open the lid.`,
  (n) => `Let the loaded kiln cool down for ${n} hours before opening the lid.`,
  (n) => `Acme keeps the firing records of every customer for ${n} days.`,
  (n) => `Borealis keeps the firing records of every customer for ${n} days.`,
  (n) => `Visitors ${n % 2 ? 'may' : 'may not'} enter the glazing room during a firing.`,
  (n) => `A shelf of the large kiln carries at most ${n} kg of stoneware.`,
  (n) => `Default: ${n}`,
  (n) => `## Release 1.${n}`,
  (n) => `## ${n % 2 ? 'Electric' : 'Gas'} kilns`,
  (n) => `Last updated: ${n} March 2024`,
  () => WARNING,
  sentence,
];
const FOLDERS = ['2023', '2024', 'acme'];
const NAMES = ['faq', 'kiln-v1', 'kiln-v2', 'kiln-v3', 'changelog', 'terms'];
const PATHS = FOLDERS.flatMap((folder) => NAMES.map((name) => `docs/${folder}/${name}.md`));

const line = fc.tuple(fc.constantFrom(...RULES), fc.integer({ min: 2, max: 5 })).map(([rule, number]) => rule(number));
const title = fc.constantFrom('# Kiln manual', '# Acme terms', '# Borealis terms', '# Release notes', '---\ndraft: true\n---');
const page = fc.tuple(title, fc.array(line, { minLength: 5, maxLength: 9 })).map(([first, lines]) => paragraphs(first, ...lines));
const change = fc.record({
  kind: fc.constantFrom('edit', 'edit', 'retitle', 'add', 'copy', 'remove', 'rename'),
  file: fc.nat(),
  at: fc.nat(),
  path: fc.constantFrom(...PATHS),
  line,
  title,
  page,
});

function apply(work, { kind, file, at, path, line, title, page }) {
  const present = PATHS.filter((one) => existsSync(work.path(one)));
  const chosen = present[file % present.length];
  const lines = work.read(chosen).trim().split('\n\n');
  if (kind === 'edit') work.write(chosen, paragraphs(...lines.toSpliced(1 + (at % lines.length), at % 2, line)));
  if (kind === 'retitle') work.write(chosen, paragraphs(title, ...lines.slice(1)));
  if (kind === 'add') work.write(path, page);
  if (kind === 'copy') work.write(path, work.read(chosen));
  if (kind === 'remove') rmSync(work.path(chosen));
  if (kind === 'rename') renameSync(work.path(chosen), work.path(path));
}

const everything = (work, ...args) => work.output('audit', 'docs', '--all', '--format', 'json', ...args);

function fromFreshState(work, ...args) {
  rmSync(work.path('fresh'), { recursive: true, force: true });
  return everything(work, '--state', 'fresh', ...args);
}

test.each([1, 2, 3])('after any change an audit is that of a fresh state (seed %i)', { timeout: 240_000 }, (seed) => {
  const pages = fc.sample(fc.noBias(page), { seed, numRuns: PATHS.length });
  const work = workspace(Object.fromEntries(PATHS.map((path, at) => [path, pages[at]]).filter((_, at) => (at + seed) % 4 > 0)));
  expect(JSON.parse(everything(work)).conflicts.length).toBeGreaterThan(0);
  for (const step of fc.sample(fc.noBias(change), { seed, numRuns: 8 })) {
    apply(work, step);
    expect(everything(work), `${step.kind} in ${readdirSync(work.path('docs'), { recursive: true })}`).toBe(fromFreshState(work));
  }
});

const cooling = (hours) => paragraphs('# Kiln manual', WARNING, RULES[0](hours), sentence(1));
const shelves = (kg, number) => paragraphs(RULES[5](kg), sentence(number));

/** One conflict between versions, and one across documents. */
function audited() {
  const work = workspace({
    'docs/kiln-v1.md': cooling(8),
    'docs/kiln-v2.md': cooling(12),
    'docs/loading.md': shelves(20, 2),
    'docs/questions.md': shelves(25, 3),
  });
  expect(work.audit('docs').conflicts).toHaveLength(2);
  return work;
}

const FORGED = 'They DISAGREE in';

/** Marks every saved disagreement, so that a report shows which were not compared again. */
function forge(work, { withChecksum }) {
  const database = new Libsql(work.path('.dedup/audit.db'));
  for (const { id } of database.prepare('SELECT id FROM comparisons').all([])) {
    const { count, checksum, content } = database.prepare('SELECT * FROM comparisons WHERE id = ?').get([id]);
    const forged = Buffer.from(content.toString('latin1').replaceAll('They disagree in', FORGED), 'latin1');
    const sum = withChecksum ? `${count} ${toHex(hashBytes(forged))}` : checksum;
    database.prepare('UPDATE comparisons SET content = ?, checksum = ? WHERE id = ?').run([forged, sum, id]);
  }
  database.close();
}

const remembered = (work, ...args) =>
  work
    .audit('docs', ...args)
    .conflicts.filter(({ why }) => why.startsWith(FORGED))
    .map(({ relation }) => relation)
    .sort();

test('only what a change touches is compared again', () => {
  const work = audited();
  forge(work, { withChecksum: true });
  work.write('docs/a-new-page.md', sentence(4));
  expect(remembered(work, '--threads', '1')).toEqual(['cross-document', 'version']);
  work.write('docs/questions.md', shelves(25, 5));
  expect(remembered(work)).toEqual(['version']);
  work.write('docs/kiln-v3.md', cooling(12));
  expect(remembered(work)).toEqual([]);
});

test('a passage that moved is compared again only when its pages change', () => {
  const around = (middle) => paragraphs(sentence(5), sentence(6), middle, sentence(7), sentence(8));
  const work = workspace({
    'docs/2023/kiln.md': cooling(8),
    'docs/2024/kiln.md': cooling(8) + paragraphs(sentence(2)),
    'docs/2023/loading.md': around(RULES[5](20)),
    'docs/2024/stacking.md': paragraphs(
      ...[10, 11, 12, 13, 14, 15, 16].map(sentence),
      around('Each shelf of that kiln takes up to 25 kg of pots.'),
    ),
  });
  expect(work.audit('docs').conflicts).toHaveLength(1);
  forge(work, { withChecksum: true });
  work.write('docs/a-new-page.md', sentence(4));
  expect(remembered(work)).toEqual(['cross-document']);
  work.write('docs/2024/stacking.md', paragraphs(sentence(9), work.read('docs/2024/stacking.md')));
  expect(everything(work)).toBe(fromFreshState(work));
});

test('other settings have everything compared again', () => {
  const work = audited();
  forge(work, { withChecksum: true });
  expect(remembered(work, '--threshold', '0.6')).toEqual([]);
});

test('damaged results are compared again', () => {
  const work = audited();
  forge(work, { withChecksum: false });
  work.write('docs/a-new-page.md', sentence(4));
  expect(everything(work)).toBe(fromFreshState(work));
});

test('a document that comes to call itself a draft no longer replaces the edition before it', () => {
  const work = audited();
  const replaced = () => work.audit('docs').replacements.map(({ document }) => document);
  work.write('docs/a-new-page.md', sentence(4));
  expect(replaced()).toEqual(['docs/kiln-v1.md']);
  work.write('docs/kiln-v2.md', cooling(12).replace('\n\n', '\n\nThis document is a draft.\n\n'));
  expect(replaced()).toEqual([]);
  work.write('docs/a-new-page.md', sentence(5));
  expect(replaced()).toEqual([]);
});
