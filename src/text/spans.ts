import type { Span } from '../model/blocks.js';
import { firstIndex } from './search.js';

/** The parts of ordered spans that lie between `start` and `end`, counted from `start`. */
export function spansWithin(spans: Span[], start: number, end: number): Span[] | undefined {
  const first = firstIndex(spans.length, (index) => spans[index][1] > start);
  const last = firstIndex(spans.length, (index) => spans[index][0] >= end);
  if (first >= last) return undefined;
  return spans.slice(first, last).map(([from, to]) => [Math.max(from, start) - start, Math.min(to, end) - start]);
}

export function overlapsAny([start, end]: Span, spans: Span[] | undefined): boolean {
  return spans?.some((span) => start < span[1] && end > span[0]) ?? false;
}
