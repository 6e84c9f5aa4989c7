import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { UnreadableFile } from '../../src/model/errors.js';
import { readAsciidoc } from '../../src/read/markup/asciidoc.js';
import { readHtml } from '../../src/read/markup/html.js';
import { readMarkdown, readMdx } from '../../src/read/markup/markdown.js';
import { readPlainText } from '../../src/read/markup/plain-text.js';
import { readRst } from '../../src/read/markup/rst.js';
import { readDocx } from '../../src/read/office/docx.js';
import { readEpub } from '../../src/read/office/epub.js';
import { readOdt } from '../../src/read/office/odt.js';
import { readPptx } from '../../src/read/office/pptx.js';
import { readXlsx } from '../../src/read/office/xlsx.js';
import { fixture } from './office/packages.js';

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

function expectBlocksOrACause(read, bytes) {
  let blocks = [];
  try {
    blocks = read(bytes).blocks;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
  }
  const isSound = ({ text, breaks = [], code = [] }) =>
    text.trim() !== '' &&
    [...breaks.map(({ offset }) => offset), ...code.flat()].every((offset) => offset >= 0 && offset <= text.length);
  expect(blocks.filter((block) => !isSound(block))).toEqual([]);
}

test.each(Object.entries({ readPlainText, readMarkdown, readMdx, readHtml, readRst, readAsciidoc }))(
  '%s survives damage',
  (_name, read) => {
    const property = fc.property(edits, (changes) => expectBlocksOrACause(read, damage(MARKUP, changes)));
    fc.assert(property, { seed: 7, numRuns: 300 });
  },
);

test.each([
  ['care.docx', readDocx],
  ['care.odt', readOdt],
  ['prices.xlsx', readXlsx],
  ['launch.pptx', readPptx],
  ['handbook.epub', readEpub],
])('%s survives damage to the archive and to its parts', (name, read) => {
  const file = fixture(name);
  const parts = Object.fromEntries(
    Object.entries(unzipSync(file)).filter(([path]) => !/theme|slideLayout|slideMaster|thumbnail/i.test(path)),
  );
  const property = fc.property(edits, fc.constantFrom(...Object.keys(parts)), (changes, path) => {
    expectBlocksOrACause(read, damage(file, changes));
    expectBlocksOrACause(read, Buffer.from(zipSync({ ...parts, [path]: damage(parts[path], changes) }, { level: 0 })));
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});
