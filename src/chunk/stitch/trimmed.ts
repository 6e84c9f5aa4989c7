import { MASKED_WORDS, STOP_WORDS } from '../../language/masks.js';
import { countCodePoints, isRoundSize, isWordCharacter, lastWord } from './edges.js';

const WORD = /[\p{L}\p{N}]+/gu;
const FIRST_WORD = /^[\p{L}\p{N}]{0,40}/u;
const COMMON_WORDS = new Set([...STOP_WORDS, ...MASKED_WORDS]);

/** So many chunks that are all within two characters of one size are no accident of word lengths. */
const CONVINCING = 3;

/**
 * For a splitter that cuts at a fixed size and then trims, as in `text[i:i + 500].strip()`: what stood before each chunk.
 * '' is a cut inside a word, and undefined is not known. The whole is undefined where the lengths don't fit such a splitter.
 */
export function trimmedGlue(texts: string[]): (string | undefined)[] | undefined {
  const full = texts.slice(0, -1).map(countCodePoints);
  const size = full.reduce((longest, length) => Math.max(longest, length), 0);
  if (full.length === 0 || !isRoundSize(size) || full.some((length) => length < size - 2)) return undefined;
  const words = new Set(texts.flatMap((text) => text.toLowerCase().match(WORD)?.slice(1, -1) ?? []));
  const evidence = texts.map((text, at) => (at === 0 ? 0 : evidenceOfSpace(texts[at - 1], text, words)));

  const glue: (string | undefined)[] = [undefined];
  let lostAtStart = 0;
  for (let at = 1; at < texts.length; at++) {
    const lostAtEnd = size - full[at - 1] - lostAtStart;
    const lost = at < full.length ? size - full[at] : undefined;
    const lean = leanToSpace(lost, evidence[at], evidence[at + 1]);
    lostAtStart = lostAtEnd <= 0 && lean > 0 ? 1 : 0;
    if (lostAtEnd > 0 || lean > 0) glue.push(' ');
    else glue.push(lean < 0 && (full.length >= CONVINCING || evidence[at] < -1) ? '' : undefined);
  }
  return glue;
}

/** Above zero where a chunk that is `lost` characters short has probably lost a space at its start. */
function leanToSpace(lost: number | undefined, atStart: number, atEnd: number): number {
  // The last chunk may have any length, and most cuts are inside words.
  if (lost === undefined) return atStart || -1;
  if (lost !== 1) return lost - 1;
  // A space at its end may be the next chunk's loss, so a tie goes to clear evidence here.
  return atStart > 1 ? 1 : atStart - atEnd;
}

/** "nine" and "ty" make a known word, and "for" and "ninety" are two. Below zero speaks against a space. */
function evidenceOfSpace(a: string, b: string, words: Set<string>): number {
  if (/^[,;.:)]/.test(b) || (/\d[.,]?$/.test(a.slice(-2)) && /^\d/.test(b))) return -2;
  if (!isWordCharacter(a.at(-1)) || !isWordCharacter(b[0]) || /\d/.test(a.slice(-1) + b[0])) return 2;
  const isKnown = (word: string): boolean => COMMON_WORDS.has(word) || words.has(word);
  const [head, tail] = [lastWord(a), FIRST_WORD.exec(b)?.[0] ?? ''].map((word) => word.toLowerCase());
  if (isKnown(head + tail)) return -2;
  // Single letters and pairs are words in some language, and the ends of many more.
  const known = [head, tail].filter((word) => word.length > 2 && isKnown(word)).length;
  return isKnown(head) && isKnown(tail) ? 2 : known;
}
