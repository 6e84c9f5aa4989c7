import { expect } from 'vitest';
import { loadReader } from '../../src/read/formats.js';

/** Reads the content as a file of that name. */
export const readAs = async (name, content, options) => (await loadReader(name))(Buffer.from(content), options);

/** Blocks as short lines that a test can state in full: "h2 Title", "i1 3. Item", "r a | b". */
export const outline = ({ blocks }) =>
  blocks.map(({ kind, level, marker, text }) => [`${kind[0]}${level ?? ''}`, marker, text].filter(Boolean).join(' '));

export const removals = ({ removed }) => removed.map(({ kind, text }) => `${kind}: ${text}`);

/** The source line on which `words` stand. */
export function lineOf({ blocks }, words) {
  const block = blocks.find(({ text }) => text.includes(words));
  return block.breaks?.findLast(({ offset }) => offset <= block.text.indexOf(words))?.line ?? block.line;
}

export const codeSpans = ({ blocks }) => blocks.flatMap(({ text, code = [] }) => code.map((span) => text.slice(...span)));

export const failure = (code) => expect.objectContaining({ name: 'UnreadableFile', code });

/** `read` makes a document around a name. Two names must give the same text and other traces, and one name the same traces. */
export function expectToldApartByTraces(read) {
  const [first, copy, other] = ['lock', 'lock', 'star'].map(read);
  const tracesOf = ({ blocks }) => blocks.map(({ traces }) => traces);
  expect(outline(first)).not.toEqual([]);
  expect(outline(other)).toEqual(outline(first));
  expect(tracesOf(copy)).toEqual(tracesOf(first));
  expect(tracesOf(other)).not.toEqual(tracesOf(first));
}
