import type { ExportRecord } from '../../model/records.js';
import { endsOpen, fixedSize, isUnspaced, isWordCharacter, startsMidSentence } from './edges.js';

/** So many equal characters at the end of one chunk and the start of another are no accident. */
export const LONG_OVERLAP = 16;

/** Bounds the work on a text such as "aaaa…", in which every place looks like the start of an overlap. */
export const MOST_ATTEMPTS = 200;

const SHORTEST_PART_OF_WORD = 5;

/** The length of the longest end of `a` with which `b` starts, or 0 if that is short. Equal chunks are a real repeat. */
export function longOverlap(a: string, b: string): number {
  if (b.length < LONG_OVERLAP || a === b) return 0;
  const probe = b.slice(0, LONG_OVERLAP);
  let at = a.indexOf(probe, Math.max(0, a.length - b.length));
  for (let attempts = 0; at >= 0 && attempts < MOST_ATTEMPTS; attempts++) {
    if (b.startsWith(a.slice(at))) return a.length - at;
    at = a.indexOf(probe, at + 1);
  }
  return 0;
}

/** For records in document order: how many characters each shares with the one before it. */
export function neighbourOverlaps(records: ExportRecord[]): number[] {
  const overlaps = records.map(({ text }, at) => (at === 0 ? 0 : longOverlap(records[at - 1].text, text)));
  const isPartial = (at: number): boolean => isPartialOverlap(records[at - 1].text, records[at].text, overlaps[at]);
  const isWindowed = overlaps.some((overlap, at) => overlap > 0 && isPartial(at));
  const short = shortOverlaps(records);
  return overlaps.map((overlap, at) => {
    if (overlap === 0) return short[at];
    return isWindowed || isEdgeOfWindow(records[at - 1].text, records[at].text, overlap) ? overlap : 0;
  });
}

/** Windows overlap in part. One chunk that is all within another is a quotation, unless the document is cut into windows. */
function isPartialOverlap(a: string, b: string, overlap: number): boolean {
  return overlap < a.length && overlap < b.length;
}

export function isEdgeOfWindow(a: string, b: string, overlap: number): boolean {
  return isPartialOverlap(a, b, overlap) || (overlap === b.length && startsMidSentence(b));
}

/** A few equal characters count where every seam has the same number, or where they are whole words of one sentence. */
function shortOverlaps(records: ExportRecord[]): number[] {
  const overlaps = records.map(({ text }, at) => (at === 0 ? 0 : shortOverlap(records[at - 1].text, text)));
  if (overlaps.every((overlap) => overlap === 0)) return overlaps;
  const step = overlaps[1];
  const isRegular = records.every(({ text }, at) => at === 0 || records[at - 1].text.endsWith(text.slice(0, step)));
  const isFixed = fixedSize(records) !== undefined;
  if (isFixed && step > 0 && isRegular) return records.map(({ text }, at) => (at === 0 ? 0 : Math.min(step, text.length)));
  return overlaps.map((overlap, at) => {
    if (overlap === 0 || (isFixed && overlap < SHORTEST_PART_OF_WORD)) return 0;
    return continuesSentence(records[at - 1].text, records[at].text, overlap) ? overlap : 0;
  });
}

function shortOverlap(a: string, b: string): number {
  const first = b.charCodeAt(0);
  for (let length = Math.min(LONG_OVERLAP - 1, a.length - 1, b.length); length > 1; length--) {
    if (a.charCodeAt(a.length - length) === first && a.endsWith(b.slice(0, length))) return length;
  }
  return 0;
}

function continuesSentence(a: string, b: string, overlap: number): boolean {
  if (!isWordCharacter(b[0]) || !(endsOpen(a) || startsMidSentence(b) || isUnspaced(b[0]))) return false;
  const isWholeWords = !isWordCharacter(a[a.length - overlap - 1]) && !isWordCharacter(b[overlap]);
  return isWholeWords || overlap >= SHORTEST_PART_OF_WORD;
}
