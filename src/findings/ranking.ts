import type { Finding } from '../model/findings.js';
import { compareText } from '../text/order.js';

/** Those between current documents first, then those that reach the most documents, then the closest wordings. */
export function rank<Ranked extends Finding>(findings: Ranked[]): Ranked[] {
  return findings
    .map((finding) => ({
      finding,
      isSettled: Number(finding.sides.some((side) => side.superseded)),
      reach: new Set(finding.sides.flatMap((side) => side.sources.map((source) => source.documentIndex))).size,
    }))
    .sort(
      (a, b) =>
        a.isSettled - b.isSettled ||
        b.reach - a.reach ||
        b.finding.similarity - a.finding.similarity ||
        compareText(a.finding.id, b.finding.id),
    )
    .map(({ finding }) => finding);
}
