import { stemsOf } from '../versions/stems.js';
import type { Entry } from './baseline-file.js';

/** What a conflict is about: the stems of its words, without the values. */
export function subjectOf(entry: Entry): Set<string> {
  return stemsOf(entry.sides.map((side) => `${side.context ?? ''} ${side.text}`).join(' '));
}

/** Dice's coefficient, from 0 to 1. */
export function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((stem) => b.has(stem)).length;
  return (2 * shared) / (a.size + b.size);
}
