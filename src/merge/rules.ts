import { type Metadata, type Span, UNREAD } from '../model/blocks.js';
import type { Settings } from '../model/settings.js';
import { UNPARSED_FRONT_MATTER } from '../read/markup/front-matter.js';
import { pathScopes, scopeOfMetadata } from '../read/scope.js';
import { globMatcher } from '../text/globs.js';
import { type Audience, audienceOf, fieldName } from './audience.js';
import { confirmedNames } from './names.js';
import { Wording } from './wording.js';

export type MergeSettings = Pick<Settings, 'scopeField' | 'scopes' | 'keepApart' | 'names' | 'mergeFields'>;

export interface Location {
  document?: string;
  heading?: string;
}

/** A chunk of an audit, or one that a program gave to the Deduplicator. */
export interface MergeChunk extends Location {
  text: string;
  metadata: Metadata;
  code?: Span[];
  traces?: string[];
  /** A scope that is known already, besides those of the settings. */
  scope?: string;
  /** For a record that was collapsed before: the other places that it stands for. */
  alsoAt?: Location[];
}

/** All that decides whether a chunk may merge. */
export interface Profile {
  /** Nothing releases it. */
  scope: string;
  audience: Audience;
  wording: Wording;
  /** Its own comes first. */
  locations: Location[];
  traces: string;
  /** Why it merges with nothing at all. */
  isolation?: 'unread' | 'keepApart';
}

/** What decoders and converters leave in place of something that they could not read. */
const LOST = /[\ufffc\ufffd]|<!-- (?:image|formula-not-decoded) -->/;

/** Reads chunks by the settings. A MergeGroup then tells which of them may be one. */
export class MergeRules {
  private readonly released: Set<string>;
  private readonly scopeOfPath: (document: string) => string | undefined;
  private readonly namesOf: (document: string) => string[];
  private readonly isPathApart: (document: string) => boolean;
  private readonly textsApart: string[];
  /** The chunks of a file share one metadata object. */
  private readonly audiences = new WeakMap<Metadata, Audience>();

  constructor(private readonly settings: MergeSettings) {
    this.released = new Set(settings.mergeFields.map(fieldName));
    this.scopeOfPath = pathScopes(settings.scopes);
    this.namesOf = confirmedNames(settings.names);
    this.isPathApart = globMatcher(settings.keepApart.paths);
    this.textsApart = [...new Set(settings.keepApart.texts.map(looseForm))].filter(Boolean);
  }

  profileOf(chunk: MergeChunk): Profile {
    const { text, metadata, document, heading, traces = [] } = chunk;
    const audience = this.audiences.get(metadata) ?? audienceOf(metadata, this.released);
    this.audiences.set(metadata, audience);
    const scopes = [
      chunk.scope,
      document === undefined ? undefined : this.scopeOfPath(document),
      scopeOfMetadata(metadata, this.settings.scopeField),
      // Nobody knows who may read such a document, so it is an audience of its own.
      metadata[UNPARSED_FRONT_MATTER] === undefined ? undefined : document,
    ];
    const isUnread = traces.includes(UNREAD) || LOST.test(text);
    return {
      scope: JSON.stringify(scopes),
      audience,
      wording: new Wording(text, chunk.code, this.namesOf(document ?? '')),
      locations: [{ document, heading }, ...(chunk.alsoAt ?? [])],
      traces: traces.join('\n') + audience.cells,
      isolation: isUnread ? 'unread' : this.keepsApart(chunk) ? 'keepApart' : undefined,
    };
  }

  /** A text in `keepApart` protects every chunk that holds it. */
  private keepsApart({ document, text }: MergeChunk): boolean {
    if (document !== undefined && this.isPathApart(document)) return true;
    const form = this.textsApart.length === 0 ? '' : looseForm(text);
    return this.textsApart.some((apart) => form.includes(apart));
  }
}

/** Equal for chunks that the same people may read. */
export const readersOf = ({ scope, audience }: Profile): string => scope + audience.key;

/** Letters and digits alone, to find a text inside a chunk whatever its markup and line ends. */
export function looseForm(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}
