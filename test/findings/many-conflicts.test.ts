import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sentence, wordFor } from '../support/prose.js';
import { toJsonLines, workspace } from '../support/workspace.js';

// More conflicts than one partition holds, in more text than is held in memory.
const PAGES = 5200;
const PREVIEW = 'x'.repeat(1000);

const numbers = (count) => Array.from({ length: count }, (_, number) => number);
const rule = (page, hours) =>
  `Let the ${wordFor(page)} ${wordFor(page + 2 * PAGES)} ${wordFor(page + 4 * PAGES)} cool for ${hours} hours.`;
const record = (source, ...sentences) => ({ source, text: sentences.join(' '), metadata: { summary: PREVIEW } });

test('each of thousands of conflicts keeps all its sources, at any thread count', { timeout: 240_000 }, () => {
  const pages = numbers(PAGES);
  const records = [
    ...pages.map((page) => record(`v1/${wordFor(page)}.md`, sentence(page), rule(page, 8))),
    ...pages.map((page) => record(`v2/${wordFor(page)}.md`, sentence(page), rule(page, 12))),
    ...pages.map((page) => record(`notes/${wordFor(page + PAGES)}.md`, rule(page, 12))),
  ];
  const work = workspace({ 'corpus.jsonl': toJsonLines(records) });
  const { conflicts } = work.audit('corpus.jsonl', '--threads', '3');

  const found = conflicts.map(({ sides }) => sides.map(({ text, sourceCount }) => `${sourceCount} × ${text}`).join(' / '));
  expect(found.sort()).toEqual(pages.map((page) => `1 × ${rule(page, 8)} / 2 × ${rule(page, 12)}`).sort());
  expect(work.audit('corpus.jsonl', '--threads', '1', '--state', 'alone').conflicts).toEqual(conflicts);
});

test('a change that recurs all through a long manual is shown once, and its list is in order', { timeout: 240_000 }, () => {
  const manual = (version, hours) =>
    numbers(PAGES).map((page) => ({ source: `manual-v${version}.md`, text: `${sentence(page)} ${rule(page, hours)}` }));
  const work = workspace({ 'corpus.jsonl': toJsonLines([...manual(1, 8), ...manual(2, 12)]) });
  const { conflicts } = work.audit('corpus.jsonl');

  const [first, ...others] = conflicts;
  expect(first.recurs).toBeUndefined();
  expect(others.map(({ recurs }) => recurs)).toEqual(Array(PAGES - 1).fill(first.id));
  const confidences = conflicts.map(({ confidence }) => confidence);
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  expect(readdirSync(work.path('.dedup')).filter((name) => name.includes('scratch'))).toEqual([]);
});
