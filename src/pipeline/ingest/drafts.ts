import type { Part } from '../../model/layout.js';
import type { Settings } from '../../model/settings.js';
import { pathScopes } from '../../read/scope.js';
import type { PackStore } from '../../state/pack-store.js';
import { globMatcher } from '../../text/globs.js';
import { hashText } from '../../text/hash.js';
import { compareText } from '../../text/order.js';
import { snapshotTest } from './snapshots.js';

export interface StoredPart {
  part: Part;
  pack: number;
  chunkInPack: number;
  statementInPack: number;
  /** The totals of its pack. */
  chunksInPack: number;
  input: number;
}

/** A document before the audit has numbered its chunks. */
export interface Draft {
  name: string;
  scope?: string;
  isFile: boolean;
  loose: boolean;
  parts: StoredPart[];
}

export interface Origin {
  path: string;
  kind: 'document' | 'export';
  input: number;
  packs: number[];
}

export function storedParts(store: PackStore, pack: number, input: number): StoredPart[] {
  const parts = store.parts(pack);
  const chunksInPack = parts.reduce((sum, part) => sum + part.chunks, 0);
  let [chunks, statements] = [0, 0];
  return parts.map((part) => {
    const stored = { part, pack, chunkInPack: chunks, statementInPack: statements, chunksInPack, input };
    chunks += part.chunks;
    statements += part.statements;
    return stored;
  });
}

/** One draft a file, and one for each source and scope among all the exports. In order of name. */
export function draftDocuments(store: PackStore, origins: Origin[], settings: Settings): Draft[] {
  const isExcluded = globMatcher(settings.exclude);
  const scopeByPath = pathScopes(settings.scopes);
  const drafts = new Map<string, Draft>();
  const files = origins.map((origin) => ({
    ...origin,
    parts: origin.packs.flatMap((pack) => storedParts(store, pack, origin.input)),
  }));
  const isInSeveralSnapshots = snapshotTest(files.filter(({ kind }) => kind === 'export'));
  const named = files.flatMap(({ path, kind, parts }) =>
    parts.map((stored) => {
      const own = stored.part.name;
      // Of files, only an archive's member has a name of its own.
      const source = kind === 'document' && own !== undefined ? `${path}/${own}` : (own ?? path);
      return { stored, kind, source, name: isInSeveralSnapshots(path, source) ? `${path}/${source}` : source };
    }),
  );
  const sharedNames = namesOfSeveral(named);
  for (const { stored, kind, source, name: given } of named) {
    const { scope: ownScope, identity } = stored.part;
    const name = identity !== undefined && sharedNames.has(given) ? `${given} [${tagOf(identity)}]` : given;
    const isFile = kind === 'document';
    const key = `${kind}\0${name}\0${ownScope ?? ''}`;
    const draft = drafts.get(key);
    if (draft) draft.parts.push(stored);
    else if (!isExcluded(source)) {
      const scope = bothScopes(scopeByPath(source), ownScope);
      drafts.set(key, { name, scope, isFile, loose: !isFile && stored.part.name === undefined, parts: [stored] });
    }
  }
  return [...drafts.values()].sort(byName);
}

export const byName = (a: Draft, b: Draft): number => compareText(a.name, b.name) || compareText(a.scope ?? '', b.scope ?? '');

/** The names that several of an export's documents bear. */
function namesOfSeveral(named: { stored: StoredPart; name: string }[]): Set<string> {
  const firstIdentities = new Map<string, string>();
  const shared = new Set<string>();
  for (const { stored, name } of named) {
    const { identity } = stored.part;
    if (identity === undefined) continue;
    if (!firstIdentities.has(name)) firstIdentities.set(name, identity);
    else if (firstIdentities.get(name) !== identity) shared.add(name);
  }
  return shared;
}

/** Consonants alone, since digits or a word in a name could be read as a version. */
export function tagOf(identity: string): string {
  return hashText(identity)
    .slice(0, 8)
    .replace(/./g, (digit) => 'bcdfghjkmnpqstxz'[Number.parseInt(digit, 16)]);
}

/** A document that has a scope by its path and one by its metadata shares an audience only where both agree. */
function bothScopes(byPath: string | undefined, byMetadata: string | undefined): string | undefined {
  return byPath !== undefined && byMetadata !== undefined ? `${byPath}; ${byMetadata}` : (byPath ?? byMetadata);
}
