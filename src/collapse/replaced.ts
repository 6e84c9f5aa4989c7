import type { Audit, Replacement } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import type { CollapseNote } from './note.js';

/** Tells current documents from those that a later edition replaces. */
export class ReplacedDocuments {
  private readonly replacements: Map<string, Replacement[]>;
  private readonly documents: Map<string, Document[]>;

  constructor(
    audit: Audit,
    private readonly isExcluded: (document: string) => boolean,
  ) {
    this.replacements = groupBy(audit.overview.replacements, ({ document }) => document);
    this.documents = groupBy(this.replacements.size > 0 ? audit.documents() : [], ({ name }) => name);
  }

  /** One name under two scopes is two documents, and only one of them may have its successor. */
  has(document: string, scope: string | undefined): boolean {
    const replacements = this.replacements.get(document) ?? [];
    if ((this.documents.get(document)?.length ?? 0) <= 1) return replacements.length > 0;
    return replacements.some(({ replacedBy }) => this.documents.get(replacedBy)?.some((newer) => newer.scope === scope));
  }

  /** A record that was collapsed before stays stale, though the copies that proved it may be gone. */
  hasCurrentSource(document: string, scope: string | undefined, earlier?: CollapseNote): boolean {
    if (!earlier) return !this.has(document, scope);
    const hasUnlisted = (earlier.sourceCount ?? 0) > earlier.sources.length;
    const isCurrent = ({ document, supersededBy }: CollapseNote['sources'][number]): boolean =>
      supersededBy === undefined && !this.isExcluded(document) && !this.has(document, scope);
    return earlier.current && (hasUnlisted || earlier.sources.some(isCurrent));
  }
}
