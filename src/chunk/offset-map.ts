import type { Span } from '../model/blocks.js';
import { firstIndex } from '../text/search.js';

/** The letters and digits of a text, and where each stands in it. */
interface Letters {
  text: string;
  offsets: number[];
}

const WORD = /[\p{L}\p{N}]+/gu;
/** Tags, comments, entities and the targets of links. */
const UNSEEN = /<!--[\s\S]{0,5000}?-->|<\/?[a-z][^<>]{0,2000}>|&#?\w{1,10};|(?<=\])\([^\s)]{1,2000}\)/gi;
const PUNCTUATION = /[^\s\p{L}\p{N}]/u;
/** After a difference, so many letters must agree again, within so many of the source. */
const PROBES = [
  { length: 5, reach: 30 },
  { length: 16, reach: 20_000 },
];

/** Finds a stretch of HTML or Markdown in the text that was read from it. */
export class OffsetMap {
  private readonly read: Letters;
  /** For each letter that was read, its offset in the source. */
  private readonly origins: number[] = [];

  constructor(
    source: string,
    private readonly text: string,
  ) {
    const written = lettersOf(source.replace(UNSEEN, (unseen) => ' '.repeat(unseen.length)));
    this.read = lettersOf(text);
    for (let at = 0, next = 0; at < this.read.text.length; at++) {
      const found = written.text[next] === this.read.text[at] ? next : this.search(written.text, next, at);
      // A letter that reading added, such as a list's number, goes with the one behind it.
      this.origins.push(written.offsets[found ?? next] ?? source.length - 1);
      if (found !== undefined) next = found + 1;
    }
  }

  /** With the punctuation that clings to its first and last words. */
  spanOf(start: number, end: number): Span {
    const { origins, read, text } = this;
    const [first, last] = [start, end].map((offset) => firstIndex(origins.length, (at) => origins[at] >= offset));
    let from = read.offsets[first] ?? text.length;
    if (first === last) return [from, from];
    let to = read.offsets[last - 1] + 1;
    while (from > 0 && PUNCTUATION.test(text[from - 1])) from--;
    while (to < text.length && PUNCTUATION.test(text[to])) to++;
    return [from, to];
  }

  private search(written: string, next: number, at: number): number | undefined {
    for (const { length, reach } of PROBES) {
      // What is left to read must still fit into what is left of the source.
      const spare = written.length - next - (this.read.text.length - at) + PROBES[0].reach;
      const found = written
        .slice(next, next + length + Math.min(reach, Math.max(spare, 0)))
        .indexOf(this.read.text.slice(at, at + length));
      if (found >= 0) return next + found;
    }
    return undefined;
  }
}

function lettersOf(text: string): Letters {
  const words: string[] = [];
  const offsets: number[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    words.push(word);
    for (let at = 0; at < word.length; at++) offsets.push(index + at);
  }
  return { text: words.join(''), offsets };
}
