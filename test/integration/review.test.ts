import { expect, test } from 'vitest';
import { manual, page, project, refund, vent } from '../gate/support.js';
import { decisionsIn, threeConflicts } from '../gate/three-conflicts.js';
import { inTerminal } from '../support/terminal.js';

test('saves after each key, undoes, and resumes with what is left', async () => {
  const { dir, ids, order, report, output } = threeConflicts();
  const [first, second, third] = order.map((name) => ids[name]);
  const review = inTerminal(dir, 'review');
  expect(await review.answer('\rzr')).toMatch(new RegExp(`1 of 3.*${first.slice(0, 8)}.*\\[1\\] docs/.*\\[2\\] docs/`, 's'));
  await review.answer('ask legal\r', 'Reason');
  await review.answer('f');
  expect(await review.answer('i')).toContain('2 of 3');
  await review.answer('');
  expect(decisionsIn(report())).toEqual({ [first]: 'to-fix ask legal', [second]: 'intended', [third]: '' });
  await review.answer('u', '');
  expect(await review.answer('s')).toContain('2 of 3');
  await review.answer('a');
  await review.answer('\x03');
  expect(await review.end()).toMatchObject({
    status: 0,
    text: expect.stringMatching(/1 to fix, 1 false alarm\.\n1 conflict left/),
  });
  expect(decisionsIn(report())).toEqual({ [first]: 'to-fix ask legal', [second]: '', [third]: 'false-alarm' });

  const resumed = inTerminal(dir, 'review');
  expect(await resumed.answer('')).toMatch(new RegExp(`1 of 1.*${second.slice(0, 8)}`, 's'));
  output('audit', 'docs', '--threshold=0.69');
  output('accept', second, '--as=to-fix');
  await resumed.answer('i', '');
  expect(await resumed.answer('c')).toContain('Someone has decided on this meanwhile');
  expect((await resumed.end()).status).toBe(0);
  expect(decisionsIn(report())[second]).toBe('to-fix');
});

test('shows a decision made elsewhere, and opens each side at its line whatever the file is called', async () => {
  const name = 'docs/v2/$(touch ran) kiln.md';
  const { dir, path, output, read } = project({
    [name.replace('v2', 'v1')]: manual(vent('ninety')),
    [name]: manual(vent('forty')),
  });
  output('audit', 'docs');
  output('accept', '--all', '--as=to-fix', '--reason=see Ana');
  const review = inTerminal(dir, 'review --decision to-fix', { EDITOR: 'printf "%s\\n" >> opened' });
  expect(await review.answer('e')).toMatch(/Decided: to fix \(see Ana\).*superseded.*current/s);
  await review.answer('1');
  await review.answer('q');
  await review.end();
  expect(read('opened')).toBe(`+7\n${path(name)}\n+7\n${path(name.replace('v2', 'v1'))}\n`);
});

test("opens the reader's own side, in a document that is not replaced", async () => {
  const { dir, path, output, read } = project({
    'docs/v1/kiln.md': manual(refund(14)),
    'docs/v2/kiln.md': `${manual(refund(14))}\nWear gloves when you unload the shelves.\n`,
    'docs/faq.md': page('faq', refund(30)),
  });
  output('audit', 'docs');
  for (const name of ['kiln.md', 'faq.md']) {
    const review = inTerminal(dir, `review --document ${name}`, { EDITOR: 'echo >> opened' });
    expect(await review.answer('e')).toContain('also in docs/v1/kiln.md:7');
    await review.answer('q');
    await review.end();
  }
  expect(read('opened')).toBe(`+7 ${path('docs/v2/kiln.md')}\n+5 ${path('docs/faq.md')}\n`);
});

test('asks for no order that the config would also apply to other files', async () => {
  const { dir, output } = project({
    'kiln.md': manual(vent('forty')),
    'kiln-v2.md': manual(vent('ninety')),
    'shop/kiln.md': page('shop', refund(14)),
  });
  output('audit', '.');
  expect((await inTerminal(dir, 'review --settings').end()).text).toContain('nothing to ask');
});

test('leaves out what differs between maintained versions, and says how to see it', async () => {
  const { dir } = threeConflicts({ 'dedup.config.json': '{ "maintained": ["1", "2"] }' });
  const { text } = await inTerminal(dir, 'review --owner kilns').end();
  expect(text).toContain('For 1 between maintained versions: dedup review --decision undecided --owner kilns');
  expect(await inTerminal(dir, 'review --decision undecided --owner kilns').answer('q')).toContain('ninety → forty');
});

test('writes the order of versions and confirmed names into the config, and asks once', async () => {
  const kettle = (name) => `# ${name} kettle\n\nDescale the ${name} kettle every month with a mild citric acid solution.\n`;
  const { dir, audit, read } = project({
    'dedup.config.json': '{ "minLength": 20 }',
    'docs/kiln.md': manual(vent('forty')),
    'docs/kiln-v2.md': manual(vent('ninety')),
    'docs/brisa.md': kettle('Brisa'),
    'docs/solano.md': kettle('Solano'),
  });
  expect(audit('docs')).toMatchObject({ replacements: [], proposedNames: [{ names: ['Brisa', 'Solano'] }] });
  const review = inTerminal(dir, 'review --settings');
  expect(await review.answer('2')).toContain('[2] docs/kiln.md');
  expect(await review.answer('y')).toContain('Brisa / Solano');
  expect((await review.end()).text).toContain('Wrote dedup.config.json');
  const config = { minLength: 20, versions: [['docs/kiln-v2.md', 'docs/kiln.md']], names: ['Brisa', 'Solano'] };
  expect(JSON.parse(read('dedup.config.json'))).toEqual(config);
  expect((await inTerminal(dir, 'review --settings').end()).text).toContain('nothing to ask');
  expect(audit('docs')).toMatchObject({ replacements: [{ replacedBy: 'docs/kiln.md' }], proposedNames: [] });
});

test('asks once about two folders of the same pages', async () => {
  const { dir, audit, read } = project({
    'docs/export/kiln.md': manual(vent('ninety')),
    'docs/site/kiln.md': manual(vent('forty')),
    'docs/export/terms.md': page('the terms that bind each member of the studio', refund(14)),
    'docs/site/terms.md': page('the terms that bind each member of the studio', refund(30)),
  });
  expect(audit('docs').replacements).toEqual([]);
  const review = inTerminal(dir, 'review --settings');
  expect(await review.answer('2')).toMatch(/2 pages in common.*\[2\] docs\/site\/\*\* is in force/s);
  await review.end();
  expect(JSON.parse(read('dedup.config.json'))).toEqual({ versions: [['docs/export/**', 'docs/site/**']] });
  expect(audit('docs').replacements.map(({ replacedBy }) => replacedBy)).toEqual(['docs/site/kiln.md', 'docs/site/terms.md']);
});

test('says what to use without a terminal', () => {
  expect(project({}).run('review')).toMatchObject({ status: 2, stderr: expect.stringMatching(/needs a terminal.*dedup accept/) });
});
