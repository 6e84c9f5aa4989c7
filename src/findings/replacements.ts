import type { Background } from '../evidence/background.js';
import type { Replacement } from '../model/audit.js';
import type { Conflict, Place } from '../model/findings.js';
import { compareText } from '../text/order.js';

/** Each replaced document, and how many conflicts it clears. `clearing` names a document once for each of those. */
export function findReplacements({ corpus: { documents }, versions }: Background, clearing: number[]): Replacement[] {
  const replacements = new Map<number, Replacement>();
  for (const [older, { document: newer, orderedBy, evidence }] of versions.successors) {
    const [document, replacedBy] = [documents[older].name, documents[newer].name];
    replacements.set(older, { document, replacedBy, orderedBy, evidence, clears: 0 });
  }
  for (const document of clearing) {
    const replacement = replacements.get(document);
    if (replacement) replacement.clears++;
  }
  return [...replacements.values()].sort((a, b) => b.clears - a.clears || compareText(a.document, b.document));
}

/** The documents without which the conflict would have one side left. */
export function documentsThatClear({ sides }: Conflict): number[] {
  const soleDocuments = sides.flatMap(({ sources }) => (isOneDocument(sources) ? [sources[0].documentIndex] : []));
  return [...new Set(soleDocuments)].filter(
    (document) => sides.length - soleDocuments.filter((sole) => sole === document).length < 2,
  );
}

function isOneDocument(sources: Place[]): boolean {
  return sources.every((source) => source.documentIndex === sources[0].documentIndex);
}
