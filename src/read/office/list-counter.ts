import { formatCounter } from '../markup/counters.js';

export interface ListLevel {
  /** The mark, with %1 for the first level's number and so on: "(%2)". A bullet has none. */
  pattern?: string;
  /** "1", "a", "A", "i" or "I". */
  style?: string;
  start: number;
}

const DEEPEST_LIST_LEVEL = 9;

/** Office files store no item numbers: they are counted as the list is read. Depths count from 0. */
export class ListCounter {
  private counts: (number | undefined)[] = [];

  restartAt(depth: number, value: number): void {
    this.counts[depth] = value - 1;
  }

  nextMarker(levels: (ListLevel | undefined)[], depth: number): string | undefined {
    this.counts[depth] = (this.counts[depth] ?? (levels[depth]?.start ?? 1) - 1) + 1;
    this.counts.length = depth + 1;
    const numberAt = (at: number): string => formatCounter(this.counts[at] ?? levels[at]?.start ?? 1, levels[at]?.style);
    return levels[depth]?.pattern?.replace(/%(\d)/g, (_, level) => numberAt(level - 1)).trim() || undefined;
  }
}

export function clampDepth(depth: number | undefined): number {
  return Math.min(Math.max(depth ?? 0, 0), DEEPEST_LIST_LEVEL);
}
