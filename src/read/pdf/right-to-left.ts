import bidiJs from 'bidi-js';

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const ALL_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT, 'g');
const TURNED_BRACKETS = /^([^()]*)\)([^()]*)\(/;

// Its types describe an ES module, and Node loads its CommonJS build.
const bidi = (bidiJs as unknown as typeof bidiJs.default)();

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text) && (text.match(ALL_RIGHT_TO_LEFT)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0) / 3;
}

/** A PDF holds a line as it is seen, from left to right. Hebrew and Arabic are read the other way, but not their numbers. */
export function inReadingOrder(seen: string): string {
  if (!RIGHT_TO_LEFT.test(seen)) return seen;
  const isMostly = isRightToLeft(seen);
  // What a sign between digits belongs to depends on the letters that are read before it.
  const units = isMostly ? seen.split('').reverse() : seen.split('');
  const text = units.join('');
  const order = bidi.getReorderedIndices(text, bidi.getEmbeddingLevels(text, isMostly ? 'rtl' : 'ltr'));
  const read = (isMostly ? order.reverse() : order).map((index) => units[index]).join('');
  // Some programs name a bracket by its shape, and others by its meaning.
  return isMostly && TURNED_BRACKETS.test(read) ? read.replace(/[()]/g, (bracket) => (bracket === '(' ? ')' : '(')) : read;
}
