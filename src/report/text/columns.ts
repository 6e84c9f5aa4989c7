import stringWidth from 'string-width';
import type { Span } from '../../model/blocks.js';

/** Latin, Greek and Cyrillic letters and usual punctuation: one column each, with no need for the slow look-up. */
const NARROW = /^[ -~\u00a1-\u00ac\u00af-\u02ff\u0370-\u0482\u2010-\u2027→]*$/;
/** Chinese and Japanese have no spaces, so a line may break after any of their characters, with its punctuation. */
const WORD = /[\u2e80-\u9fff\uf900-\ufaff][\p{M}、。，．）」』：；！？]*|[^ \u2e80-\u9fff\uf900-\ufaff]+/gu;
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
const PATH_PART = /[^/]+\/?|\//g;
const EVER_FINER = [WORD, PATH_PART, CHARACTER];

interface Part {
  start: number;
  end: number;
  columns: number;
}

export function columnsOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

/** The parts between which a line may break. Only what is wider than a line is split further. */
function* unbreakableParts(text: string, width: number, offset = 0, depth = 0): Iterable<Part> {
  for (const { 0: part, index } of text.matchAll(EVER_FINER[depth])) {
    const start = offset + index;
    const columns = columnsOf(part);
    if (columns > width && depth + 1 < EVER_FINER.length) yield* unbreakableParts(part, width, start, depth + 1);
    else yield { start, end: start + part.length, columns };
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
  if (NARROW.test(text)) return text.length <= width ? text : `${text.slice(0, Math.max(width - 1, 0)).trimEnd()}…`;
  let used = 0;
  let fitting = 0;
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    used += columnsOf(character);
    if (used > width) return `${text.slice(0, fitting).trimEnd()}…`;
    if (used < width) fitting = index + character.length;
  }
  return text;
}
