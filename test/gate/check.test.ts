import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { accepted, BASELINE, fiveCopies, manual, page, project, refund, twoVersions, vent } from './support.js';

const GREEN = [0, 'accepted'];
const RED = [1, 'new'];

test('without a baseline every conflict is new, and none is written', () => {
  const docs = project(twoVersions());
  expect(docs.check()).toEqual(RED);
  expect(existsSync(docs.path(BASELINE))).toBe(false);
});

test('catches the change to one of five copies', () => {
  const docs = project(fiveCopies(refund(14)));
  expect(docs.check()).toEqual([0]);
  docs.write('docs/faq.md', page('faq', refund(30)));
  const { status, stdout } = docs.run('check', 'docs');
  expect(status).toBe(1);
  expect(stdout).toContain('docs/faq.md:5');
});

describe('an accepted conflict is not new', () => {
  test('after files are renamed, lines shifted and re-wrapped, and chunks cut otherwise', () => {
    const docs = accepted(twoVersions());
    docs.remove('docs');
    docs.write('guides/1.0/cooling.md', `\n\n${manual(vent('ninety').replace(' for ', '\nfor '))}`);
    docs.write('guides/2.0/cooling.md', manual('Wear gloves whenever the housing is open.', vent('forty')));
    expect(docs.check('guides', '--chunk-size', '60')).toEqual(GREEN);
    expect(docs.check('guides', '--chunker', 'window', '--chunk-size', '50', '--overlap', '20')).toEqual(GREEN);
  });

  test.each([
    ['one side is reworded', vent('ninety'), 'Vent the upper chamber for forty seconds before unloading the kiln.'],
    ['both are reworded', ...['ninety', 'forty'].map((n) => `Before the kiln is unloaded, vent its chamber for ${n} seconds.`)],
    ['the values are spelled otherwise', vent(90), vent(40)],
    [
      'the rewording brings a modal to both',
      ...['ninety', 'forty'].map((n) => `You must vent the chamber for ${n} seconds before unloading the kiln.`),
    ],
  ])('when %s', (_, older, newer) => {
    const docs = accepted(twoVersions());
    docs.write('docs/v1/kiln.md', manual(older));
    docs.write('docs/v2/kiln.md', manual(newer));
    expect(docs.check()).toEqual(GREEN);
  });

  test('when a version folder is copied, and old ones are removed', () => {
    const docs = accepted(twoVersions());
    docs.write('docs/v3/kiln.md', docs.read('docs/v2/kiln.md'));
    expect(docs.check()).toEqual(GREEN);
    docs.remove('docs/v2');
    expect(docs.check()).toEqual(GREEN);
  });

  test('when the newest version is removed', () => {
    const docs = accepted({ ...twoVersions(), 'docs/v3/kiln.md': manual(vent('thirty')) });
    docs.remove('docs/v3');
    expect(docs.check()).toEqual(GREEN);
  });

  test('when an earlier release stored it in another spelling, and as two conflicts', () => {
    const side = (text, version) => ({ text, documents: [`docs/${version}/kiln.md`] });
    const conflicts = [
      { sides: [side(vent(90).toUpperCase(), 'v1'), side(vent('forty'), 'v2')] },
      { sides: [side(vent('forty'), 'v2'), side(vent(30), 'v3')] },
    ];
    const files = { ...twoVersions(), 'docs/v3/kiln.md': manual(vent('thirty')) };
    expect(project({ ...files, [BASELINE]: JSON.stringify({ formatVersion: 1, conflicts }) }).check()).toEqual(GREEN);
  });

  test('when an export is cut into other records', () => {
    const records = (split) =>
      toJsonLines(Object.entries(twoVersions()).flatMap(([source, text]) => split(text).map((part) => ({ text: part, source }))));
    const docs = accepted({ 'docs/chunks.jsonl': records((text) => [text]) });
    docs.write(
      'docs/chunks.jsonl',
      records((text) => text.split('\n\n')),
    );
    expect(docs.check()).toEqual(GREEN);
  });
});

describe('it is new', () => {
  const failure = (docs, path = 'docs') => {
    const { status, stdout } = docs.run('check', path);
    expect(status).toBe(1);
    return stdout.replace(/\s+/g, ' ');
  };

  test.each([
    ['a number', vent('ninety'), vent('sixty')],
    ['a unit on both sides', vent('ninety').replace('seconds', 'minutes'), vent('forty').replace('seconds', 'minutes')],
    ['a negation', vent('ninety'), vent('forty').replace('Vent', 'Do not vent')],
  ])('with %s that the accepted conflict lacks', (_, older, newer) => {
    const docs = accepted(twoVersions());
    docs.write('docs/v1/kiln.md', manual(older));
    docs.write('docs/v2/kiln.md', manual(newer));
    expect(failure(docs)).toContain('The accepted conflict lacks this value.');
  });

  test('when a known document changes sides, also after its folder was renamed', () => {
    const docs = accepted({ ...fiveCopies(refund(14)), 'docs/faq.md': page('faq', refund(30)) });
    docs.write('docs/terms.md', page('terms', refund(30)));
    expect(failure(docs)).toContain('Changed: docs/terms.md:5. This document was accepted with another value.');
    docs.move('docs', 'site');
    expect(failure(docs, 'site')).toContain('Changed: site/terms.md:5.');
  });

  test('when an overruled value returns in the newest version, until that is accepted', () => {
    const docs = accepted(twoVersions());
    docs.write('docs/v3/kiln.md', manual(vent('ninety')));
    expect(failure(docs)).toContain('Changed: docs/v3/kiln.md:7. The newest version has a value that was superseded before.');
    docs.output('accept', '--all');
    docs.write('docs/v4/kiln.md', manual(vent('ninety')));
    expect(docs.check()).toEqual(GREEN);
    docs.write('docs/v5/kiln.md', manual(vent('forty')));
    expect(docs.check()).toEqual(RED);
  });

  test('when a like sentence about something else has the accepted values', () => {
    const policy = (days, depositDays) =>
      manual(refund(days), `Deposits are issued within ${depositDays} days of the written request.`);
    const docs = accepted({ 'docs/v1/policy.md': policy(14, 14), 'docs/v2/policy.md': policy(30, 14) });
    docs.write('docs/v2/policy.md', policy(30, 30));
    expect(docs.check().toSorted()).toEqual([1, 'accepted', 'new']);
  });

  test('when the accepted conflict is gone and an unrelated one has its values', () => {
    const flush = (seconds) => `Warm up the burner for ${seconds} seconds in cold weather.`;
    const docs = accepted(twoVersions());
    docs.write('docs/v1/kiln.md', manual(vent('forty'), flush('ninety')));
    docs.write('docs/v2/kiln.md', manual(vent('forty'), flush('forty')));
    expect(docs.check()).toEqual(RED);
  });
});

test('a stale entry only warns, and the baseline stays as it is', () => {
  const docs = accepted(twoVersions());
  const before = docs.read(BASELINE);
  docs.remove('docs/v1');
  const { status, stderr } = docs.run('check', 'docs');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: .*matches nothing: "Vent the chamber.*dedup accept --prune\n$/);
  expect(docs.read(BASELINE)).toBe(before);
});

test('--fail-on narrows the gate to one relation', () => {
  const docs = project({ ...fiveCopies(refund(14)), 'docs/faq.md': page('faq', refund(30)) });
  expect(docs.check('docs', '--fail-on', 'version')).toEqual([0, 'new']);
  expect(docs.check('docs', '--fail-on', 'cross-document')).toEqual(RED);
  for (const [name, text] of Object.entries(twoVersions())) docs.write(name, text);
  expect(docs.check('docs', '--fail-on', 'version')).toEqual([1, 'new', 'new']);
});

describe('maintained versions', () => {
  const releases = (maintained, days) => ({
    'dedup.config.json': JSON.stringify({ maintained }),
    ...Object.fromEntries(
      Object.entries(days).map(([name, value]) => [`docs/${name}.md`, page(name.replace(/.*\//, ''), refund(value))]),
    ),
  });

  test.each([
    ['by mark', ['1.9', '1.10'], { 'v1.9/refunds': 14, 'v1.10/refunds': 30 }],
    ['by glob', ['docs/1.9/**', 'docs/1.10/**'], { '1.9/refunds': 14, '1.10/refunds': 30 }],
    ['by one glob', ['docs/1.*'], { '1.9/refunds': 14, '1.10/refunds': 30, '1.9/faq': 14, '1.10/faq': 30 }],
    [
      'beside an archived and a copied one',
      ['1.9', '1.10'],
      { '1.8/refunds': 14, '1.9/refunds': 14, '1.10/refunds': 30, '2.0/refunds': 30 },
    ],
  ])('named %s are listed, and pass', (_, maintained, days) => {
    expect(project(releases(maintained, days)).check()).toEqual([0, 'maintained']);
  });

  test.each([
    ['a version that is not listed differs', { '1.9/refunds': 14, '1.10/refunds': 30, '2.0/refunds': 60 }],
    ['one of them disagrees with itself', { '1.9/refunds': 14, '1.10/refunds': 30, '1.9/faq': 14, '1.10/faq': 14 }],
    ['a page outside them is left behind', { '1.9/refunds': 14, '1.10/refunds': 30, faq: 14 }],
  ])('still fail when %s', (_, days) => {
    expect(project(releases(['1.9', '1.10'], days)).check()[0]).toBe(1);
  });
});

test('no decision fails, and the verdict counts what is still to fix but no false alarm', () => {
  const docs = project({ 'docs/v1/kiln.md': manual(vent(90), refund(14)), 'docs/v2/kiln.md': manual(vent(40), refund(30)) });
  const [first, second] = docs.audit('docs').conflicts;
  docs.output('accept', first.id, '--as', 'to-fix');
  docs.output('accept', second.id, '--as', 'false-alarm');
  expect(docs.output('check', 'docs')).toContain('Passed: no new conflicts (1 still to fix).');
});
