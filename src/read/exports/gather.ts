import type { Metadata } from '../../model/blocks.js';
import {
  AROUND,
  BOOKKEEPING,
  ID_FIELDS,
  isVectorName,
  looksLikeVector,
  METADATA_WRAPPERS,
  PLACE_FIELDS,
  plainName,
  unwrappedName,
  WRAPPERS,
} from './fields.js';
import { isObject, parseEmbedded, perKey } from './values.js';

export type Role = keyof typeof PLACE_FIELDS | 'id';

/** A record's fields, out of their wrappers. */
export interface Gathered {
  metadata: Metadata;
  /** For each role, the best field that fills it. */
  roles: Partial<Record<Role, { value: unknown; rank: number }>>;
  /** The object that holds a LlamaIndex node's relationships. */
  node?: Metadata;
}

interface KeyMeaning {
  name: string;
  kind: 'wrapper' | 'bookkeeping' | 'dropped' | 'field';
  /** `inner` leads on from the key to the value, as from "loc" to "lines.from". */
  uses: { role: Role; rank: number; inner: string[] }[];
}

const MOST_WRAPPERS = 4;
/** What stands around a record places it only where none of its own fields does. */
const RANK_OF_SURROUNDINGS = 1000;

/** What serialisers write as `type`, which is no field of the user's. */
const CLASS_TYPES = new Set<unknown>(['Document', 'constructor']);

const meaningOf = perKey((key): KeyMeaning => {
  const name = unwrappedName(key);
  const uses = Object.entries({ ...PLACE_FIELDS, id: ID_FIELDS }).flatMap(([role, paths]) =>
    paths.flatMap((path, rank) => {
      if (path !== name && !path.startsWith(`${name}.`)) return [];
      return [{ role: role as Role, rank, inner: path.split('.').slice(name.split('.').length) }];
    }),
  );
  if (WRAPPERS.has(plainName(key))) return { name, uses, kind: 'wrapper' };
  if (BOOKKEEPING.has(key)) return { name, uses, kind: 'bookkeeping' };
  return { name, uses, kind: isVectorName(name) || key === '__proto__' ? 'dropped' : 'field' };
});

/** One look at each key, which costs less than a look for each field that some export has. */
export function gather(record: Metadata, text: unknown, around?: Metadata): Gathered {
  const gathered: Gathered = { metadata: {}, roles: {} };
  gatherFrom(record, '', 0, 0, text, gathered);
  if (around) gatherFrom(around, AROUND, 1, RANK_OF_SURROUNDINGS, text, gathered);
  return gathered;
}

function gatherFrom(
  object: Metadata,
  wrapper: string,
  depth: number,
  firstRank: number,
  text: unknown,
  gathered: Gathered,
): void {
  const inMetadata = depth > 0 && METADATA_WRAPPERS.has(meaningOf(wrapper).name);
  let wrapped: [string, Metadata][] | undefined;
  for (const key in object) {
    const value = object[key];
    if (value === text || value === undefined) continue;
    const meaning = meaningOf(key);
    const { kind, name } = meaning;
    const inner = kind === 'wrapper' && typeof value === 'string' ? parseEmbedded(value) : value;
    if (isObject(inner) && (kind === 'wrapper' || name === 'content') && depth < MOST_WRAPPERS) {
      wrapped ??= [];
      wrapped.push([key, inner]);
    } else if (kind === 'bookkeeping' && !inMetadata) {
      if (key === 'relationships') gathered.node = object;
    } else if (kind !== 'dropped' && (kind === 'field' || value !== null)) {
      fillRoles(meaning, value, inMetadata, firstRank, gathered);
      if (isMetadata(name, value, inMetadata)) keep(gathered.metadata, wrapper, key, value);
    }
  }
  for (const [key, inner] of wrapped ?? []) {
    gatherFrom(inner, key, depth + 1, key === AROUND ? RANK_OF_SURROUNDINGS : firstRank, text, gathered);
  }
}

function fillRoles(
  { name, uses }: KeyMeaning,
  field: unknown,
  inMetadata: boolean,
  firstRank: number,
  { roles }: Gathered,
): void {
  for (const use of uses) {
    const { role, inner } = use;
    // A `chunk_id` that is a number usually starts again in each document.
    if (role === 'id' && (inMetadata || (name === 'chunkid' && Number.isInteger(Number(field))))) continue;
    const value = inner.length === 0 ? field : follow(field, inner);
    const rank = firstRank + use.rank;
    if (rank < (roles[role]?.rank ?? Number.POSITIVE_INFINITY) && canFill(role, value)) roles[role] = { value, rank };
  }
}

/** The id of a serialised LangChain document is a class path, and LlamaIndex writes "None" for a missing one. */
function canFill(role: Role, value: unknown): boolean {
  if (Array.isArray(value)) return role !== 'id' && value.length > 0;
  return typeof value === 'number' || (typeof value === 'string' && value !== '' && value !== 'None');
}

function follow(start: unknown, names: string[]): unknown {
  let value = start;
  for (const name of names) {
    if (typeof value === 'string') value = parseEmbedded(value);
    if (typeof value !== 'object' || value === null) return undefined;
    const key = Object.keys(value).find((candidate) => meaningOf(candidate).name === name);
    value = key === undefined ? undefined : (value as Metadata)[key];
  }
  return value;
}

function isMetadata(name: string, value: unknown, inMetadata: boolean): boolean {
  if (name === 'id') return inMetadata;
  if (name === 'type') return inMetadata || !CLASS_TYPES.has(value);
  return !(ArrayBuffer.isView(value) || (Array.isArray(value) && looksLikeVector(name, value, inMetadata)));
}

/** Where a wrapper repeats a key with another value, both stay: either might be an access field. */
function keep(metadata: Metadata, wrapper: string, key: string, value: unknown): void {
  const outer = metadata[key];
  if (outer === undefined || !Object.hasOwn(metadata, key)) metadata[key] = value;
  else if (outer !== value && JSON.stringify(outer) !== JSON.stringify(value))
    keep(metadata, wrapper, `${wrapper}.${key}`, value);
}
