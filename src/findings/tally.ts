import type { Copies } from '../copies/find-copies.js';
import type { Overview } from '../model/audit.js';
import type { Finding, Outline } from '../model/findings.js';

export function tally(findings: (Finding | Outline)[], { repeated, passages }: Copies): Pick<Overview, 'counts' | 'reasons'> {
  const verdicts = { conflict: 0, possible: 0, explained: 0, reworded: 0, variant: 0, quotation: 0, paraphrase: 0 };
  const reasons = { label: 0, stamp: 0, parallel: 0, restated: 0, dismissed: 0 };
  for (const finding of findings) {
    verdicts[finding.verdict]++;
    if (finding.verdict === 'explained') reasons[finding.reason]++;
  }
  return { counts: { ...verdicts, repeated: repeated.length, passage: passages.length }, reasons };
}
