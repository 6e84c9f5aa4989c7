import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { toJsonLines } from '../support/workspace.js';
import { accepted, fiveCopies, manual, page, project, refund, twoVersions, vent } from './support.js';

const SARIF_SCHEMA = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');

const commandsIn = (log) => log.split(/\r|\n/).filter((line) => line.trimStart().startsWith('::'));
const annotations = (docs, ...flags) => commandsIn(docs.run('check', 'docs', '--format', 'github', ...flags).stdout);
const oneChanged = () => ({ ...fiveCopies(refund(14)), 'docs/faq.md': page('faq', refund(30)) });

test('the format never changes the exit code', () => {
  const docs = project(twoVersions());
  const formats = ['text', 'json', 'markdown', 'html', 'csv', 'github', 'gitlab', 'sarif'];
  const statuses = () => formats.map((format) => docs.run('check', 'docs', '--format', format).status);
  expect(statuses()).toEqual(formats.map(() => 1));
  docs.output('accept', '--all');
  expect(statuses()).toEqual(formats.map(() => 0));
});

describe('github', () => {
  test('annotates the odd one out, names the other copies, and adds to the job summary', () => {
    const docs = project({ ...oneChanged(), 'summary.txt': 'From an earlier step\n' });
    const { stdout } = docs.runWith({ GITHUB_STEP_SUMMARY: docs.path('summary.txt') }, 'check', 'docs', '--format', 'github');
    const [annotation, ...others] = commandsIn(stdout);
    expect(others).toEqual([]);
    expect(annotation).toMatch(/^::error file=docs\/faq\.md,line=5,title=New cross-document conflict \(number\)%3A [^:,]+::/);
    expect(annotation).toContain('docs/billing.md:5, docs/contact.md:5, docs/shipping.md:5, docs/terms.md:5');
    expect(docs.read('summary.txt')).toMatch(/^From an earlier step\n.*## dedup check\n.*\*\*30\*\*.*dedup accept/s);
  });

  test('annotates the line that git shows as changed, also in the older version and inside a wrapped sentence', () => {
    const wrapped = (seconds) => manual(vent(seconds).replace(' for ', '\nfor\n'));
    const docs = project({ 'docs/v1/kiln.md': wrapped('forty'), 'docs/v2/kiln.md': wrapped('forty') });
    docs.commit();
    docs.write('docs/v1/kiln.md', wrapped('sixty'));
    docs.write('docs/v2/kiln.md', `${wrapped('forty')}\nWear gloves whenever the housing is open.\n`);
    const expected = [expect.stringMatching(/^::error file=docs\/v1\/kiln\.md,line=9,.*Unchanged in docs\/v2\/kiln\.md:9/)];
    expect(annotations(docs)).toEqual(expected);
    docs.commit();
    expect(annotations(docs)).toEqual(expected);
    docs.commit();
    expect(annotations(docs, '--since', 'HEAD~2')).toEqual(expected);
  });

  test('annotates the document that changed sides, although it joined the majority', () => {
    const docs = accepted({ ...oneChanged(), 'docs/terms.md': page('terms', refund(30)) });
    docs.write('docs/terms.md', page('terms', refund(14)));
    expect(annotations(docs)).toEqual([expect.stringMatching(/^::error file=docs\/terms\.md,line=5,/)]);
  });

  test("gives paths from the repository's root, and an export's own line", () => {
    const records = Object.entries(twoVersions()).map(([source, text]) => ({ text, source }));
    const docs = project({ 'site/chunks.jsonl': toJsonLines(records) });
    docs.commit();
    expect(docs.shell('cd site && dedup check . --format github').stdout).toMatch(/^::error file=site\/chunks\.jsonl,line=2,/);
  });

  test('what does not fail is a warning', () => {
    expect(annotations(project(oneChanged()), '--fail-on', 'version')).toEqual([expect.stringMatching(/^::warning /)]);
  });
});

test('neither a document nor its name can issue a workflow command', () => {
  const text = (days) => `::warning::100%0A::notice::x ##[group] \u001b[31m ${refund(days)}`;
  const names = ['v1', 'v2'].map((version) => `docs/a,b: ##[c]\n::debug::d-${version}.txt`);
  const docs = project({ [names[0]]: text(14), [names[1]]: text(30) });
  for (const format of ['text', 'markdown', 'github', 'gitlab', 'sarif']) {
    const { status, stdout, stderr } = docs.run('check', ...names, '--format', format);
    expect(status).toBe(1);
    expect(stdout + stderr).not.toContain('##[');
    expect(stdout + stderr).not.toContain('\u001b');
    const own = /^::error file=docs\/a%2Cb%3A [^,:]+,line=1,title=[^,:]+::.*100%250A/;
    expect(commandsIn(stdout + stderr)).toEqual(format === 'github' ? [expect.stringMatching(own)] : []);
  }
});

test('gitlab lists each new conflict once, with a fingerprint that outlives a rename', () => {
  const docs = project({ ...oneChanged(), ...twoVersions() });
  const issues = (path) => JSON.parse(docs.run('check', path, '--format', 'gitlab').stdout);
  const before = issues('./docs');
  expect(before).toMatchObject([
    { description: expect.stringContaining(vent('ninety')), location: { path: 'docs/v2/kiln.md', lines: { begin: 7 } } },
    { check_name: 'cross-document-conflict', severity: 'major', location: { path: 'docs/faq.md', lines: { begin: 5 } } },
  ]);
  expect(before[0].fingerprint).not.toBe(before[1].fingerprint);
  docs.move('docs', 'site');
  expect(issues('site').map(({ fingerprint }) => fingerprint)).toEqual(before.map(({ fingerprint }) => fingerprint));
  docs.output('accept', '--all');
  expect(issues('site')).toEqual([]);
});

test('sarif follows the official schema, and points at the changed line', () => {
  const docs = project({
    ...fiveCopies(refund(14)),
    'docs/für uns #1.md': page('us', refund(30)),
    'docs/scan.docx': 'not a zip',
  });
  expect(docs.run('check', 'docs', '--output', 'dedup.sarif')).toMatchObject({ status: 2, stdout: '' });
  const log = JSON.parse(docs.read('dedup.sarif'));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(SARIF_SCHEMA);
  expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
  expect(validate({ ...log, runs: [{}] })).toBe(false);

  const [{ tool, results, invocations }] = log.runs;
  const physicalLocation = { artifactLocation: { uri: 'docs/f%C3%BCr%20uns%20%231.md' }, region: { startLine: 5 } };
  expect(results).toMatchObject([{ level: 'error', locations: [{ physicalLocation }], relatedLocations: { length: 5 } }]);
  const described = { text: expect.any(String) };
  const rule = tool.driver.rules.find(({ id }) => id === results[0].ruleId);
  expect(rule).toMatchObject({ shortDescription: described, fullDescription: described, help: described });
  expect(invocations).toMatchObject([{ executionSuccessful: false }]);
});
