import { expect, test } from 'vitest';
import { accepted, page, project, refund, vent } from './support.js';

const three = () => ({
  'docs/billing.md': page('billing', refund(14)),
  'docs/faq.md': page('faq', refund(14)),
  'docs/terms.md': page('terms', refund(30)),
});

test.each([
  ['keeps its other text', page('faq', refund(30))],
  ['is rewritten too', page('questions', refund(30))],
])('a file that is renamed, switched to the other accepted value and %s is new', (_, text) => {
  const docs = accepted(three());
  docs.remove('docs/faq.md');
  docs.write('docs/questions.md', text);
  expect(docs.check()).toEqual([1, 'new']);
});

test('files that change their numbers are the same files, and files that change their values are not', () => {
  const docs = accepted({ 'docs/1.md': page('billing', refund(14)), 'docs/2.md': page('terms', refund(30)) });
  docs.write('docs/1.md', page('terms', refund(30)));
  docs.write('docs/2.md', page('billing', refund(14)));
  expect(docs.check()).toEqual([0, 'accepted']);
  docs.write('docs/1.md', page('billing', refund(30)));
  docs.write('docs/2.md', page('terms', refund(14)));
  expect(docs.check()).toEqual([1, 'new']);
});

test('numbered files with no other text may all move up', () => {
  const docs = accepted({ 'docs/page-9.md': refund(14), 'docs/page-10.md': refund(30) });
  docs.move('docs/page-10.md', 'docs/page-11.md');
  docs.move('docs/page-9.md', 'docs/page-10.md');
  expect(docs.check()).toEqual([0, 'accepted']);
});

test.each(['q"x.md', 'back\\slash.md'])('the annotation is on the changed file, also one named %s', (name) => {
  const docs = project({ [`docs/${name}`]: vent(40), 'docs/z.md': vent(40) });
  docs.commit();
  docs.write(`docs/${name}`, vent(55));
  expect(docs.run('check', 'docs', '--format', 'github').stdout).toContain(`::error file=docs/${name},line=1`);
});
