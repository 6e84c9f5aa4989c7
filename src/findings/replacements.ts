import type { Background } from '../evidence/background.js';
import type { Replacement } from '../model/audit.js';
import type { Conflict, Place } from '../model/findings.js';
import { compareText } from '../text/order.js';

/** Each replaced document, and how many conflicts would have one side left without it. */
export class Replacements {
  private readonly byDocument = new Map<number, Replacement>();

  constructor({ corpus: { documents }, versions }: Background) {
    for (const [older, { document: newer, orderedBy, evidence }] of versions.successors) {
      const [document, replacedBy] = [documents[older].name, documents[newer].name];
      this.byDocument.set(older, { document, replacedBy, orderedBy, evidence, clears: 0 });
    }
  }

  count({ sides }: Conflict): void {
    const soleDocuments = sides.flatMap(({ sources }) => (isOneDocument(sources) ? [sources[0].documentIndex] : []));
    for (const document of new Set(soleDocuments)) {
      const replacement = this.byDocument.get(document);
      if (replacement && sides.length - soleDocuments.filter((sole) => sole === document).length < 2) replacement.clears++;
    }
  }

  ranked(): Replacement[] {
    return [...this.byDocument.values()].sort((a, b) => b.clears - a.clears || compareText(a.document, b.document));
  }
}

function isOneDocument(sources: Place[]): boolean {
  return sources.every((source) => source.documentIndex === sources[0].documentIndex);
}
