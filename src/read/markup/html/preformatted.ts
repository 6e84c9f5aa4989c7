import { STOP_WORDS } from '../../../language/masks.js';
import type { Block } from '../../../model/blocks.js';
import { codeBlock } from '../block-writer.js';
import { textBlocks } from '../text-blocks.js';

const FUNCTION_WORDS = new Set(STOP_WORDS);
const PLAIN_WORD = /^[("'“]*(?:\p{L}[\p{L}'’-]*|\d[\d.,%]*)[)"'”.,:;!?]*$/u;
const COMMENT_OR_PROMPT = /^[ \t]*(?:[#$>%;]|\/[/*]|--|"""|<[!?])/m;
const FEWEST_WORDS = 8;
const LEAST_SHARE = { plainWords: 0.8, functionWords: 0.2, prose: 0.5 };

/** Lines between blank ones. */
interface Stanza {
  text: string;
  line: number;
  isProse: boolean;
}

/**
 * RFCs, manual pages and mail archives put wrapped prose in <pre>. Read line by line as code, a changed sentence would be missed.
 * Undefined for a listing.
 */
export function preformattedProse(source: string, firstLine: number): Block[] | undefined {
  const stanzas = stanzasOf(source, firstLine);
  const prose = stanzas.reduce((length, { text, isProse }) => length + (isProse ? text.length : 0), 0);
  if (prose < LEAST_SHARE.prose * source.length) return undefined;
  return stanzas.flatMap(({ text, line, isProse }) =>
    isProse ? textBlocks(text, { firstLine: line }) : (codeBlock(text, line) ?? []),
  );
}

function stanzasOf(source: string, firstLine: number): Stanza[] {
  let line = firstLine;
  return source.split(/(?<=\n[ \t]{0,80}\n)/).map((text) => {
    const stanza = { text, line, isProse: readsAsProse(text) };
    line += text.split('\n').length - 1;
    return stanza;
  });
}

function readsAsProse(text: string): boolean {
  const words = text.trim().split(/\s+/);
  if (words.length < FEWEST_WORDS || !/[.:!?]["')]?(?:\s|$)/.test(text) || COMMENT_OR_PROMPT.test(text)) return false;
  const shareOf = (test: (word: string) => boolean): number => words.filter(test).length / words.length;
  return (
    shareOf((word) => PLAIN_WORD.test(word)) >= LEAST_SHARE.plainWords &&
    shareOf((word) => FUNCTION_WORDS.has(word)) >= LEAST_SHARE.functionWords
  );
}
