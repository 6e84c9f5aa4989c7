import { judge } from '../compare/judge.js';
import { ownNames } from '../compare/own-names.js';
import type { Audit } from '../model/audit.js';
import type { Chunk, Document } from '../model/corpus.js';
import type { Passage } from '../model/judgement.js';
import type { Settings } from '../model/settings.js';
import { pathScopes, scopeOfMetadata } from '../read/scope.js';
import { globMatcher } from '../text/globs.js';

/** These add to what the audit was run with. Nothing that kept two texts apart there is lifted. */
export type Separation = Partial<Pick<Settings, 'scopeField' | 'scopes' | 'keepApart'>>;

/** What may be merged with what. */
export class Rules {
  private readonly documents: Document[];
  private readonly documentScopes: string[];
  private readonly isPathApart: (document: string) => boolean;
  private readonly textsApart: string[];
  private readonly names: Settings['names'];
  readonly scopeField?: string;

  constructor(audit: Audit, { scopeField, scopes = {}, keepApart = { texts: [], paths: [] } }: Separation) {
    const { settings } = audit.overview;
    const scopeOfPath = pathScopes(scopes);
    this.documents = audit.documents();
    this.documentScopes = this.documents.map(({ name, scope }) => JSON.stringify([scope, scopeOfPath(name)]));
    this.isPathApart = globMatcher([...settings.keepApart.paths, ...keepApart.paths]);
    this.textsApart = [...new Set([...settings.keepApart.texts, ...keepApart.texts].map(looseForm))].filter(Boolean);
    this.names = settings.names;
    this.scopeField = scopeField ?? settings.scopeField;
  }

  scopeOf({ place, metadata }: Chunk): string {
    const own = this.scopeField === undefined ? undefined : scopeOfMetadata(metadata, this.scopeField);
    return this.documentScopes[place.documentIndex] + (own ?? '');
  }

  /** A text in `keepApart` protects every chunk that holds it. */
  keepsApart({ place, text }: Chunk): boolean {
    if (this.isPathApart(place.document)) return true;
    if (this.textsApart.length === 0) return false;
    const form = looseForm(text);
    return this.textsApart.some((apart) => form.includes(apart));
  }

  /** Undefined where the two must both stay. */
  compare(survivor: Chunk, member: Chunk): 'duplicate' | 'variant' | undefined {
    const { verdict } = judge(this.passageOf(survivor), this.passageOf(member), { relation: 'cross-document' });
    return verdict === 'duplicate' || verdict === 'variant' ? verdict : undefined;
  }

  private passageOf({ text, code, place }: Chunk): Passage {
    return { text, code, names: ownNames(this.documents[place.documentIndex], this.names) };
  }
}

/** Letters and digits alone, to find a text inside a chunk whatever its markup and line ends. */
export function looseForm(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}
