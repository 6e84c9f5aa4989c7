import type { Conflict, Possible } from '../model/findings.js';
import type { Disagreement } from '../model/judgement.js';
import { compareText } from '../text/order.js';

/** In log-odds, beside those of the confidence. */
const MATTERS = { measured: 0.5, live: 0.5 };

export interface Ranked<Finding> {
  finding: Finding;
  /** That of its surest pair. */
  judgement: Disagreement;
}

/**
 * The surest first. A limit or a price matters a little more, and so does a conflict that no newer version settles.
 * Addresses and telephone numbers come last.
 */
export function rank<Finding extends Conflict | Possible>(findings: Ranked<Finding>[]): Finding[] {
  const meritOf = ({ finding, judgement: { confidence, isMeasured } }: Ranked<Finding>): number =>
    Math.log(confidence / (1.001 - confidence)) +
    (finding.verdict === 'possible'
      ? 0
      : MATTERS.measured * Number(isMeasured) + MATTERS.live * Number(finding.sides.every((side) => !side.superseded)));
  return findings
    .map((one) => ({
      ...one,
      merit: meritOf(one),
      isLast: Number(one.judgement.isContact && one.finding.verdict === 'conflict'),
    }))
    .sort((a, b) => a.isLast - b.isLast || b.merit - a.merit || compareText(a.finding.id, b.finding.id))
    .map(({ finding }) => finding);
}

/** Points each finding at the first one that makes the same change in the same documents. */
export function markRecurring(findings: (Conflict | Possible)[]): void {
  const firsts = new Map<string, string>();
  for (const finding of findings) {
    const { sides, kinds } = finding;
    // Two sentences that both gained a "not" made two changes, and two that went from 16 to 18 made one.
    if (!kinds.every((kind) => kind === 'number' || kind === 'date') || sides.some(({ changed }) => changed.length === 0))
      continue;
    const change = JSON.stringify(sides.map(({ changed, sources }) => [[...new Set(changed)], sources[0].document]));
    if (firsts.has(change)) finding.recurs = firsts.get(change);
    else firsts.set(change, finding.id);
  }
}
