import type { Background } from '../evidence/background.js';
import type { Replacement } from '../model/audit.js';
import type { Conflict, Place } from '../model/findings.js';
import { compareText } from '../text/order.js';

/** Each replaced document, and how many conflicts would have one side left without it. */
export function findReplacements({ corpus: { documents }, versions }: Background, conflicts: Conflict[]): Replacement[] {
  const replacements = new Map<number, Replacement>();
  for (const [older, { document: newer, orderedBy, evidence }] of versions.successors) {
    replacements.set(older, {
      document: documents[older].name,
      replacedBy: documents[newer].name,
      orderedBy,
      evidence,
      clears: 0,
    });
  }
  for (const { sides } of conflicts) {
    const soleDocuments = sides.flatMap(({ sources }) => (isOneDocument(sources) ? [sources[0].documentIndex] : []));
    for (const document of new Set(soleDocuments)) {
      const replacement = replacements.get(document);
      if (replacement && sides.length - soleDocuments.filter((sole) => sole === document).length < 2) replacement.clears++;
    }
  }
  return [...replacements.values()].sort((a, b) => b.clears - a.clears || compareText(a.document, b.document));
}

function isOneDocument(sources: Place[]): boolean {
  return sources.every((source) => source.documentIndex === sources[0].documentIndex);
}
