import type { Finding, Source } from '../model/findings.js';
import { compareText } from '../text/order.js';

interface Placed {
  sides: { sources: Source[] }[];
}

/** A finding, and the later ones that make the same change in the same document. */
export type Recurring<F> = [first: F, ...others: F[]];

/** Equal for the findings that make one change. */
export function changeKey(finding: Pick<Finding, 'id'> & { recurs?: string }): string {
  return finding.recurs ?? finding.id;
}

/** Each change once, at the rank of its first finding. Findings with different keys are never shown as one. */
export function gatherRecurring<F extends Placed>(findings: Iterable<F>, keyOf: (finding: F) => string): Recurring<F>[] {
  const changes = new Map<string, Recurring<F>>();
  for (const finding of findings) {
    const key = keyOf(finding);
    if (!changes.get(key)?.push(finding)) changes.set(key, [finding]);
  }
  return Array.from(changes.values(), ([first, ...others]) => [first, ...inReadingOrder(others)]);
}

/** By the place of their last side, which is the one that a list of recurrences shows. */
export function inReadingOrder<F extends Placed>(findings: F[]): F[] {
  const placeOf = ({ sides }: F): Source => sides[sides.length - 1].sources[0];
  return findings.toSorted((first, second) => {
    const [a, b] = [placeOf(first), placeOf(second)];
    return compareText(a.document, b.document) || (a.page ?? 0) - (b.page ?? 0) || (a.line ?? 0) - (b.line ?? 0);
  });
}
