import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { UnreadableFile } from '../../src/model/errors.js';
import { eml, msg, multipart } from './mail/messages.js';
import { fixture, saved } from './office/packages.js';
import { readAs } from './outline.js';

const MARKUP = Buffer.from(
  [
    '---\ntitle: &a Kettle\nb: *a\n---\n# Use {#use}\n\nCare\n====\n\n1. Run `boil` **now**[^1]\n   (a) 10^2^ s\n\n[^1]: Note\n\nLid\n: Steel\n',
    '| A | B |\n|---|---|\n| `1` | 2 |\n\n+---+---+\n| a | b |\n+===+===+\n| 1 | 2 |\n+---+---+\n\n===  ===\na    b\n===  ===\n\n```\nx\n```\n',
    '<nav><a href="#a">A</a></nav><table><tr><th colspan=2>A<tr><td rowspan=2><pre>x\ny</pre><td>2<sup>3</sup></table>\n\n<Tab a={1}>\n',
    '.. list-table::\n\n   * - ``a``\n     - |b|\n\n.. csv-table::\n\n   a,"b"\n\n.. |b| replace:: |b|\n\n:Field: x\n\nRun::\n\n  x\n',
    ':a: {a}{a}\n\n[cols="2*"]\n|===\n.2+|a |{a}footnote:[b]\n|c\n|===\n\n====\nTerm:: x +\n.. y\n====\n\n:::tip\n{% if %}\n',
  ].join('\n'),
);

/** Each cuts a stretch out, and puts in its place another stretch of the file or one byte. */
const edits = fc.array(fc.record({ at: fc.nat(), cut: fc.nat(30), from: fc.nat(), copy: fc.nat(30), byte: fc.nat(255) }), {
  minLength: 1,
  maxLength: 8,
});

function damage(original, changes) {
  return changes.reduce((bytes, { at, cut, from, copy, byte }) => {
    const [start, source] = [at % (bytes.length + 1), from % (bytes.length + 1)];
    const inserted = copy > 5 ? bytes.subarray(source, source + copy) : Buffer.of(byte);
    return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + cut)]);
  }, Buffer.from(original));
}

async function expectBlocksOrACause(name, bytes) {
  let blocks = [];
  try {
    ({ blocks } = await readAs(name, bytes));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
  }
  const isSound = ({ text, breaks = [], code = [] }) =>
    text.trim() !== '' &&
    [...breaks.map(({ offset }) => offset), ...code.flat()].every((offset) => offset >= 0 && offset <= text.length);
  expect(blocks.filter((block) => !isSound(block))).toEqual([]);
}

const REPLY = 'It costs 5 €.\n\nOn 2 March, desk@example.com wrote:\n> It costs 4 €.\n-- \nDesk';
const CUES =
  '1\n00:00:01,000 --> 00:00:02,000\n<v Desk>- Wait <i>40</i>\n{\\an8}minutes.\n\n2\n00:00:02,000 --> 00:00:03,000\nGo.\n';

test.each([
  ...['txt', 'md', 'mdx', 'html', 'rst', 'adoc'].map((type) => [`markup.${type}`, MARKUP]),
  ...['form.rtf', 'kiln-pandoc.rtf', 'kiln-pandoc.ipynb'].map((name) => [name, saved(name)]),
  ['cues.srt', CUES],
  ['cues.vtt', `WEBVTT\n\nNOTE x\n\n${CUES}`],
  ['plain.eml', eml(REPLY)],
  ['parts.eml', multipart(['Content-Type: text/html', MARKUP], ['Content-Type: text/plain; name="a.txt"', REPLY])],
  ['page.mht', multipart(['Content-Type: text/html', MARKUP])],
])('%s survives damage', async (name, content) => {
  const property = fc.asyncProperty(edits, (changes) => expectBlocksOrACause(name, damage(content, changes)));
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

/** A cut would shift every sector, and so be found at once. */
const overwrites = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 40 });

test.each([
  ...['form.doc', 'kiln-office.doc'].map((name) => [name, saved(name)]),
  ['reply.msg', msg({ rtf: saved('kiln-pandoc.rtf').toString(), attachment: { name: 'a.txt', content: REPLY } })],
])('%s survives changed bytes and a cut', async (name, file) => {
  const property = fc.asyncProperty(overwrites, fc.nat(file.length), async (changes, length) => {
    const bytes = Buffer.from(file);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    await expectBlocksOrACause(name, bytes);
    await expectBlocksOrACause(name, file.subarray(0, length));
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test.each([
  ...['care.docx', 'care.odt', 'prices.xlsx', 'launch.pptx', 'handbook.epub'].map((name) => [name, fixture(name)]),
  ...['form.docx', 'form.odt', 'kiln-office.ods', 'kiln-office.odp', 'kiln-office.xlsm'].map((name) => [name, saved(name)]),
])('%s survives damage to the archive and to its parts', async (name, file) => {
  const parts = Object.fromEntries(
    Object.entries(unzipSync(file)).filter(([path]) => !/theme|slideLayout|slideMaster|thumbnail/i.test(path)),
  );
  const property = fc.asyncProperty(edits, fc.constantFrom(...Object.keys(parts)), async (changes, path) => {
    await expectBlocksOrACause(name, damage(file, changes));
    await expectBlocksOrACause(name, zipSync({ ...parts, [path]: damage(parts[path], changes) }, { level: 0 }));
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});
