import stringWidth from 'string-width';
import type { Span } from '../../model/blocks.js';

/** Latin, Greek and Cyrillic letters and usual punctuation: one column each, with no need for the slow look-up. */
const NARROW = /^[ -~\u00a1-\u00ac\u00af-\u02ff\u0370-\u0482\u2010-\u2027→]*$/;
/** Chinese and Japanese have no spaces, so a line may break after any of their characters, with its punctuation. */
const WORD = /[\u2e80-\u9fff\uf900-\ufaff][\p{M}、。，．）」』：；！？]*|[^ \u2e80-\u9fff\uf900-\ufaff]+/gu;
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;

export function columnsOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

/** The parts between which a line may break: words, and the single characters of a word that is wider than a line. */
function* unbreakableParts(text: string, width: number): Iterable<{ start: number; end: number; columns: number }> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const columns = columnsOf(word);
    if (columns <= width) yield { start: index, end: index + word.length, columns };
    else {
      for (const { 0: character, index: offset } of word.matchAll(CHARACTER)) {
        yield { start: index + offset, end: index + offset + character.length, columns: columnsOf(character) };
      }
    }
  }
}

/** Where each line of a wrapped text starts and ends. Offsets rather than strings, so that marks can follow the words. */
export function* lineSpans(text: string, width: number): Iterable<Span> {
  let line: Span | undefined;
  let used = 0;
  for (const { start, end, columns } of unbreakableParts(text, width)) {
    if (line && used + (start - line[1]) + columns <= width) {
      used += start - line[1] + columns;
      line[1] = end;
    } else {
      if (line) yield line;
      line = [start, end];
      used = columns;
    }
  }
  if (line) yield line;
}

/** Ends with "…" where it had to be cut to fit. */
export function clip(text: string, width: number): string {
  let used = 0;
  let fitting = 0;
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    used += columnsOf(character);
    if (used > width) return `${text.slice(0, fitting).trimEnd()}…`;
    if (used < width) fitting = index + character.length;
  }
  return text;
}
