import { parseRecord } from '../read/exports/values.js';
import { firstIndex } from '../text/search.js';
import { membersOf, objectOf } from './json-edit.js';
import { type CollapseNote, FLAT_PREFIX, isNoteKey } from './note.js';

/** Pinecone takes 40 KB of metadata for a record. This leaves room for however it counts. */
const MOST_BYTES = 38_000;

/** No list of more items than this can fit. */
const MOST_ITEMS = MOST_BYTES / 4;
const DEEPEST_KEY = 8;
const NOTHING = new Set(['null', 'NaN', 'Infinity', '-Infinity']);
/** Chroma keeps these for itself. */
const RESERVED_KEY = /^(?:$|[#$]|chroma:)/;

type ListWriter = (values: unknown[]) => string;

export interface FlatMetadata {
  json: string;
  /** Whether lists were cut short, and whether even that was not enough. */
  fit: 'whole' | 'shortened' | 'too-large';
}

export interface FlatStyle {
  /** Whether the record's own fields stay as they are, which a store that holds them already accepts. */
  keepsOwn?: boolean;
  /** The lists that are written as JSON in a string. */
  asText?: 'all lists' | 'lists of the note';
}

/** Metadata of strings, numbers, booleans and lists of strings alone, with its lists cut to the size that stores accept. */
export function flatMetadata(
  metadata: string,
  note: CollapseNote,
  merged: Map<string, unknown[]>,
  style: FlatStyle,
): FlatMetadata {
  const list = style.asText === 'all lists' ? listAsText : stringList;
  const own = new Map<string, string>();
  for (const { key, value } of membersOf(metadata)) {
    if (isNoteKey(key)) continue;
    if (style.keepsOwn) own.set(key, value);
    else flatten(RESERVED_KEY.test(key) ? `_${key}` : key, value, own, list, 1);
  }
  const render = (items: number): string => {
    const lists = Array.from(merged, ([key, values]): [string, string] => [key, list(values.slice(0, items))]);
    return objectOf(new Map([...own, ...lists, ...flatNote(note, items, style.asText ? listAsText : stringList)]));
  };
  const fits = (json: string): boolean => Buffer.byteLength(json) <= MOST_BYTES;

  const longest = Math.max(note.sources.length, ...Array.from(merged.values(), (values) => values.length));
  const whole = longest <= MOST_ITEMS ? render(MOST_ITEMS) : undefined;
  if (whole !== undefined && fits(whole)) return { json: whole, fit: 'whole' };
  const items = firstIndex(MOST_ITEMS, (count) => !fits(render(count + 1)));
  return { json: render(Math.max(items, 1)), fit: items === 0 ? 'too-large' : 'shortened' };
}

/** {"loc": {"lines": {"from": 3}}} gives "loc.lines.from". Stores refuse null. */
function flatten(key: string, value: string, flat: Map<string, string>, list: ListWriter, depth: number): void {
  if (NOTHING.has(value)) return;
  if (value[0] === '[') flat.set(key, list(parseRecord(value) as unknown[]));
  else if (value[0] !== '{') flat.set(key, isTooLong(value) ? `"${value}"` : value);
  else if (depth === DEEPEST_KEY) flat.set(key, JSON.stringify(value));
  else for (const member of membersOf(value)) flatten(`${key}.${member.key}`, member.value, flat, list, depth + 1);
}

/** A store would round an integer that needs more than 64 bits with its sign, such as Docling's `binary_hash`. */
function isTooLong(value: string): boolean {
  return /^-?\d{19,}$/.test(value) && BigInt.asIntN(64, BigInt(value)) !== BigInt(value);
}

/** Chroma refuses an empty list. It is not dropped, since no `allowed_groups` at all may read as open to everyone. */
function stringList(values: unknown[]): string {
  if (values.length === 0) return listAsText(values);
  return JSON.stringify(values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))));
}

function listAsText(values: unknown[]): string {
  return JSON.stringify(JSON.stringify(values));
}

function flatNote(note: CollapseNote, items: number, list: ListWriter): [string, string][] {
  const sources = note.sources.slice(0, items);
  const fields = {
    ...note,
    sources,
    sourceCount: note.sourceCount ?? note.sources.length,
    variations: note.variations?.slice(0, items).map(({ text, sources }) => ({ text, sources: sources.slice(0, items) })),
    documents: [...new Set(sources.map(({ document }) => document))],
  };
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [FLAT_PREFIX + key, Array.isArray(value) ? list(value.slice(0, items)) : JSON.stringify(value)]);
}
