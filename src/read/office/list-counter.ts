import { formatCounter } from '../markup/counters.js';

export interface ListLevel {
  /** The mark, with %1 for the first level's number and so on: "(%2)". A bullet has none. */
  pattern?: string;
  /** "1", "a", "A", "i" or "I". */
  style?: string;
  start: number;
  /** A bullet that may say something: a tick, a box or a picture. */
  bullet?: Bullet;
}

export interface Bullet {
  sign?: string;
  trace?: string;
}

export interface ItemMark {
  marker?: string;
  bullet?: Bullet;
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

/** One of Word's lists. Those that share a definition share its counter, and count on from one another. */
export class WordList {
  readonly levels: ListLevel[] = [];
  /** Start values by depth, which each apply once. */
  readonly restarts = new Map<number, number>();

  constructor(private readonly counter: ListCounter) {}

  nextMark(depth: number): ItemMark {
    const restart = this.restarts.get(depth);
    if (restart !== undefined) this.counter.restartAt(depth, restart);
    this.restarts.delete(depth);
    return { marker: this.counter.nextMarker(this.levels, depth), bullet: this.levels[depth]?.bullet };
  }
}

export function clampDepth(depth: number | undefined): number {
  return Math.min(Math.max(depth ?? 0, 0), DEEPEST_LIST_LEVEL);
}
