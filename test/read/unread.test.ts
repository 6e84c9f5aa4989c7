import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { toJsonLines, workspace } from '../support/workspace.js';

const COOL = 'The kiln must cool for 40 minutes before the door is opened.';
const REFUND = 'Refunds are paid within 30 days of the return';
const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'ab'.repeat(32)}\nsize 12345\n`;
const BINARY = Buffer.from([0xd0, 0xcf, 0, 1]);
const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ document, code }) => [document, code]));

test('what may hold prose is read or skipped, and only what is safe is counted', () => {
  const skipped = {
    'slides.key': BINARY,
    'chunks.jsonl.gz': BINARY,
    'thesis.tex': `\\section{Returns}\n${REFUND}.`,
    README: `${REFUND}.`,
    'faq.yaml': `- answer: ${REFUND}`,
    'list.yaml': `body: |\n  * ${REFUND}`,
    'handbook.gdoc': '{"doc_id": "1abc"}',
    'feed.xml': `<item>${REFUND}</item>`,
    'renamed.jsonl': toJsonLines([{ id: 1, body: REFUND }]),
    'deep.json': JSON.stringify({ help: { returns: [REFUND] } }),
    'escaped.json':
      '{"a": "\\u8fd4\\u54c1\\u306f\\u5546\\u54c1\\u5230\\u7740\\u5f8c\\uff17\\u65e5\\u4ee5\\u5185\\u306b\\u53d7\\u3051\\u4ed8\\u3051\\u307e\\u3059"}',
    'damaged.json': `{"a": "${REFUND}",,`,
  };
  const counted = {
    'logo.png': BINARY,
    'photo.jpg': POINTER,
    'build.py': `# ${REFUND}.`,
    deploy: `#!/bin/sh\n# ${REFUND}.`,
    LICENSE: `${REFUND}.`,
    'package.json': JSON.stringify({ name: 'shop', description: REFUND }),
    'sizes.json': '{"sizes": [null, null, null, true, false, 1, 2, 3], "name": "Stone Ware"}',
    'site.yml': `# ${REFUND}.\nport: 8080`,
    'empty.jsonl': '',
  };
  const work = workspace({ 'a.md': COOL, ...skipped, ...counted, 'big.pdf': POINTER, 'big.csv': POINTER, 'big.zip': POINTER });
  const report = work.audit('.');
  expect(codesOf(report)).toEqual({
    ...Object.fromEntries(Object.keys(skipped).map((name) => [name, 'unsupported'])),
    ...{ 'big.pdf': 'unreadable', 'big.csv': 'unreadable', 'big.zip': 'unreadable' },
  });
  expect(report.skipped.filter(({ reason }) => reason.includes('LFS'))).toHaveLength(3);
  expect(report.otherFiles).toEqual(Object.keys(counted).sort());
  expect(work.run('check', 'a.md', 'thesis.tex').status).toBe(2);
});

test('what only stands for a document is skipped, with the way to fetch it', () => {
  const work = workspace({
    'a.md': COOL,
    'annexed.md': '/annex/objects/SHA256E-s1234--abcdef.md\n',
    '.Leave.docx.icloud': BINARY,
    '.photo.png.icloud': BINARY,
    'manual.pdf.dvc': 'outs:\n- path: manual.pdf',
    'a.md.dvc': 'outs:\n- path: a.md',
    'app.html': `<div id="root"></div><script>show("${REFUND}")</script>`,
    'moved.html': '<script>location.replace("a.html")</script>',
  });
  for (const folder of ['vendor', 'empty']) mkdirSync(work.path(folder));
  execFileSync('git', ['init', '-q'], { cwd: work.dir });
  execFileSync('git', ['update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},vendor`], { cwd: work.dir });
  expect(Object.fromEntries(work.audit('.').skipped.map(({ document, reason }) => [document, reason]))).toEqual({
    'annexed.md': expect.stringContaining('git annex get'),
    '.Leave.docx.icloud': expect.stringContaining('iCloud'),
    'manual.pdf.dvc': expect.stringContaining('dvc pull'),
    'app.html': expect.stringContaining('only in scripts'),
    vendor: expect.stringContaining('git submodule update'),
  });
});

test('half an export is skipped, unless the other exports hold the rest', () => {
  const qdrant = (id, next) => JSON.stringify({ result: { points: [{ id, payload: { text: COOL } }], next_page_offset: next } });
  const elastic = (total) => JSON.stringify({ hits: { total: { value: total }, hits: [{ _source: { text: COOL } }] } });
  const report = workspace({
    'whole/1.json': qdrant(1, 2),
    'whole/2.json': qdrant(2, null),
    'whole/both.jsonl': `${qdrant(3, 4)}\n${qdrant(4, null)}`,
    'whole/e1.json': elastic(2),
    'whole/e2.json': elastic(2),
    'half/qdrant.json': qdrant(5, 6),
    'half/elastic.json': elastic(50),
    'half/azure.json': JSON.stringify({ value: [{ content: COOL }], '@odata.nextLink': 'next' }),
  }).audit('.');
  expect(codesOf(report)).toEqual({
    'half/azure.json': 'incomplete',
    'half/elastic.json': 'incomplete',
    'half/qdrant.json': 'incomplete',
  });
  expect(report.summary.chunks).toBe(9);
});

test.skipIf(process.platform === 'win32' || process.getuid() === 0)('a glob names the folder that it could not list', () => {
  const work = workspace({ 'docs/a.md': COOL, 'docs/locked/b.md': REFUND });
  chmodSync(work.path('docs/locked'), 0);
  onTestFinished(() => chmodSync(work.path('docs/locked'), 0o700));
  expect(codesOf(work.audit('docs/**/*.md'))).toEqual({ 'docs/locked': 'unreadable' });
  expect(codesOf(work.audit('docs/*.md'))).toEqual({});
});

test('neither .gitignore nor a plan beside them hides the files of a corpus', () => {
  const work = workspace({
    'build/tracked.md': COOL,
    'chunks.jsonl': toJsonLines([{ text: REFUND, source: 'returns' }]),
    'upserts.jsonl': toJsonLines([{ text: REFUND, source: 'planned' }]),
    '.dedup-plan': '',
  });
  for (const command of [
    ['init', '-q'],
    ['add', 'build'],
  ])
    execFileSync('git', command, { cwd: work.dir });
  work.write('.gitignore', 'build/');
  work.write('build/untracked.md', COOL);
  work.audit('.');
  expect(work.chunks().map(({ metadata }) => metadata.source)).toEqual(['build/tracked.md', 'returns']);
});

test('reports for CI that were saved beside the corpus are no unread prose', () => {
  const work = workspace({ 'a.md': COOL, 'b.md': COOL.replace('40', '55') });
  const reports = { 'dedup.sarif': 'sarif', 'sarif.json': 'sarif', 'quality.json': 'gitlab', 'check.json': 'json' };
  for (const [name, format] of Object.entries(reports)) work.write(name, work.run('check', '.', '--format', format).stdout);
  expect(work.audit('.')).toMatchObject({ summary: { documents: 2, conflicts: 1 }, skipped: [] });
});
