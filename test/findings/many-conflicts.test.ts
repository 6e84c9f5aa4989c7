import { expect, test } from 'vitest';
import { sentence, wordFor } from '../support/prose.js';
import { toJsonLines, workspace } from '../support/workspace.js';

// More conflicts than are gathered at once, in more text than is held in memory.
const PAGES = 2100;
const PREVIEW = 'x'.repeat(3000);

const rule = (page, hours) =>
  `Let the ${wordFor(page)} ${wordFor(page + PAGES)} ${wordFor(page + 2 * PAGES)} cool for ${hours} hours.`;
const record = (source, ...sentences) => ({ source, text: sentences.join(' '), metadata: { summary: PREVIEW } });

test('each of thousands of conflicts keeps all its sources', { timeout: 120_000 }, () => {
  const pages = Array.from({ length: PAGES }, (_, page) => page);
  const records = [
    ...pages.map((page) => record(`v1/${wordFor(page)}.md`, sentence(page), rule(page, 8))),
    ...pages.map((page) => record(`v2/${wordFor(page)}.md`, sentence(page), rule(page, 12))),
    ...pages.map((page) => record(`notes/${wordFor(page + PAGES)}.md`, rule(page, 12))),
  ];
  const { conflicts } = workspace({ 'corpus.jsonl': toJsonLines(records) }).audit('corpus.jsonl');

  const found = conflicts.map(({ sides }) => sides.map(({ text, sourceCount }) => `${sourceCount} × ${text}`).join(' / '));
  expect(found.sort()).toEqual(pages.map((page) => `1 × ${rule(page, 8)} / 2 × ${rule(page, 12)}`).sort());
});
