import { fieldName } from '../merge/audience.js';
import { MergeRules, type MergeSettings, type Profile } from '../merge/rules.js';
import type { Audit } from '../model/audit.js';
import type { Chunk, Document } from '../model/corpus.js';
import { scopeOfMetadata } from '../read/scope.js';
import { type CollapseNote, earlierNote } from './note.js';

/** These add to what the audit was run with. No scope and nothing in `keepApart` is lifted. */
export interface Separation extends Partial<Omit<MergeSettings, 'names'>> {
  /** Unlike `mergeFields`, these need not be in this corpus. */
  configuredMergeFields?: string[];
}

/** The rules of merging, for the chunks of one audit. */
export class Rules {
  readonly scopeField?: string;
  readonly mergeFields: string[];
  /** They were asked for, but can't be released. */
  readonly scopesAmongMergeFields: string[];
  private readonly documents: Document[];
  private readonly rules: MergeRules;

  constructor(audit: Audit, { scopeField, scopes = {}, keepApart, mergeFields = [], configuredMergeFields = [] }: Separation) {
    const { settings } = audit.overview;
    this.documents = audit.documents();
    this.scopeField = scopeField ?? settings.scopeField;
    const asked = [...new Set([...settings.mergeFields, ...configuredMergeFields, ...mergeFields].map(fieldName))];
    const isScope = (field: string): boolean =>
      [settings.scopeField, this.scopeField].some((named) => scopeOfMetadata({ [field]: true }, named) !== undefined);
    this.scopesAmongMergeFields = asked.filter(isScope);
    this.mergeFields = asked.filter((field) => !isScope(field));
    this.rules = new MergeRules({
      scopeField: this.scopeField,
      scopes,
      names: settings.names,
      // Whatever its name, the field that names the document only places a chunk.
      mergeFields: [...this.mergeFields, ...(settings.sourceField === undefined ? [] : [settings.sourceField])],
      keepApart: {
        texts: [...settings.keepApart.texts, ...(keepApart?.texts ?? [])],
        paths: [...settings.keepApart.paths, ...(keepApart?.paths ?? [])],
      },
    });
  }

  /** The scope that the audit found. */
  scopeOf({ place }: Chunk): string | undefined {
    return this.documents[place.documentIndex].scope;
  }

  profileOf(chunk: Chunk, earlier = earlierNote(chunk.metadata)): Profile {
    const { text, code, metadata, place } = chunk;
    return this.rules.profileOf({
      text,
      code,
      metadata,
      document: place.document,
      heading: place.heading,
      traces: tracesOf(chunk, earlier),
      scope: this.scopeOf(chunk),
      alsoAt: earlier?.sources.filter(({ document }) => document !== place.document),
    });
  }
}

/** What a chunk lost in reading is not in its collapsed record's text, so the note remembers it. */
export function tracesOf({ traces }: Chunk, earlier?: CollapseNote): string[] | undefined {
  return earlier?.traces?.length ? earlier.traces : traces;
}
