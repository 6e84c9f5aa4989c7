import type { Audit } from '../model/audit.js';

/** A document that is not marked as replaced, though another looks like its later edition. */
export interface Unmarked {
  document: string;
  other: string;
  /** In a phrase: "the later one is not published (draft)". */
  why: string;
}

export function unmarkedVersions(audit: Audit): Unmarked[] {
  const doubts = audit.families().flatMap((family) => family.doubts ?? []);
  const documents = doubts.length > 0 ? audit.documents() : [];
  return doubts.map(({ document, other, why }) => ({ document: documents[document].name, other: documents[other].name, why }));
}
