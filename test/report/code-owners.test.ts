import { expect, test } from 'vitest';
import { codeOwners } from '../../src/report/code-owners.js';

test.each([
  ['* @all\n*.pdf @print # scans too', 'a/b/c.pdf', '@print'],
  ['*.pdf @print\r\n* @all ana@example.com\r\n', 'c.pdf', '@all ana@example.com'],
  ['docs/* @top', 'docs/a.md', '@top'],
  ['docs/* @top', 'docs/deep/a.md', ''],
  ['kilns/ @fire', 'docs/kilns/old/a.md', '@fire'],
  ['/kilns/ @fire', 'docs/kilns/a.md', ''],
  ['/docs @docs', 'docs/.drafts/a.md', '@docs'],
  ['**/logs @ops', 'a/logs/b/c.md', '@ops'],
  ['/docs/ @docs\n/docs/free', 'docs/free/a.md', ''],
  ['/price\\ list\\ (old).md @sales', 'price list (old).md', '@sales'],
  ['[Docs][2] @writers\ndocs/\n^[Legal] @law\nterms.md', 'docs/terms.md', '@writers @law'],
  ['* @all\n!*.txt', 'a.txt', ''],
])('%j gives %s to "%s"', (rules, path, owners) => {
  expect(codeOwners(rules)(path).join(' ')).toBe(owners);
});
