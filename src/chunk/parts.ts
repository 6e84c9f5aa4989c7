import type { Block } from '../model/blocks.js';

/** In characters. */
const LONGEST_WHOLE = 4 * 2 ** 20;
/** A part that is `long` ends at the next heading or paragraph, and one that has the `most` also within a list or a table. */
const PART_LENGTH = { long: 2 ** 16, most: 2 ** 18 };

/** Cuts a very long document into parts, since laying out takes many times the room of the text. It empties `blocks`. */
export function* takeParts(blocks: Block[]): Generator<Block[]> {
  const isCut = blocks.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_WHOLE;
  do yield blocks.splice(0, isCut ? firstPartLength(blocks) : blocks.length);
  while (blocks.length > 0);
}

function firstPartLength(blocks: Block[]): number {
  let characters = 0;
  for (const [index, { kind, group, text }] of blocks.entries()) {
    const startsPassage = kind === 'heading' || (kind === 'paragraph' && group === undefined);
    if (characters >= (startsPassage ? PART_LENGTH.long : PART_LENGTH.most) && blocks[index - 1].kind !== 'heading') return index;
    characters += text.length;
  }
  return blocks.length;
}
