import type { Finding } from '../model/findings.js';

/** A finding, and the later ones that make the same change in the same document. */
export type Recurring<F> = [first: F, ...others: F[]];

/** Equal for the findings that make one change. */
export function changeKey(finding: Pick<Finding, 'id'> & { recurs?: string }): string {
  return finding.recurs ?? finding.id;
}

/** Each change once, at the rank of its first finding. Findings with different keys are never shown as one. */
export function gatherRecurring<F>(findings: Iterable<F>, keyOf: (finding: F) => string): Recurring<F>[] {
  const changes = new Map<string, Recurring<F>>();
  for (const finding of findings) {
    const key = keyOf(finding);
    if (!changes.get(key)?.push(finding)) changes.set(key, [finding]);
  }
  return [...changes.values()];
}
