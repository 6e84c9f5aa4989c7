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

export interface FlatMetadata {
  json: string;
  /** Whether lists were cut short, and whether even that was not enough. */
  fit: 'whole' | 'shortened' | 'too-large';
}

/** Metadata of strings, numbers, booleans and lists of strings alone, with its lists cut to the size that stores accept. */
export function flatMetadata(metadata: string, note: CollapseNote, merged: Map<string, unknown[]>): FlatMetadata {
  const own = new Map<string, string>();
  flatten(metadata, '', own, 1);
  const render = (items: number): string => {
    const lists = Array.from(merged, ([key, values]): [string, string] => [key, stringList(values.slice(0, items))]);
    return objectOf(new Map([...own, ...lists, ...flatNote(note, items)]));
  };
  const fits = (json: string): boolean => Buffer.byteLength(json) <= MOST_BYTES;

  const longest = Math.max(note.sources.length, ...Array.from(merged.values(), (values) => values.length));
  const whole = longest <= MOST_ITEMS ? render(MOST_ITEMS) : undefined;
  if (whole !== undefined && fits(whole)) return { json: whole, fit: 'whole' };
  const items = firstIndex(MOST_ITEMS, (count) => !fits(render(count + 1)));
  return { json: render(Math.max(items, 1)), fit: items === 0 ? 'too-large' : 'shortened' };
}

/** {"loc": {"lines": {"from": 3}}} gives "loc.lines.from". Stores refuse null. */
function flatten(object: string, prefix: string, flat: Map<string, string>, depth: number): void {
  for (const { key, value } of membersOf(object)) {
    if (NOTHING.has(value) || (depth === 1 && isNoteKey(key))) continue;
    if (value[0] === '{' && depth < DEEPEST_KEY) flatten(value, `${prefix}${key}.`, flat, depth + 1);
    else if (value[0] === '{') flat.set(prefix + key, JSON.stringify(value));
    else flat.set(prefix + key, value[0] === '[' ? stringList(parseRecord(value) as unknown[]) : value);
  }
}

function stringList(values: unknown[]): string {
  return JSON.stringify(values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))));
}

function flatNote(note: CollapseNote, items: number): [string, string][] {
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
    .map(([key, value]) => [FLAT_PREFIX + key, Array.isArray(value) ? stringList(value.slice(0, items)) : JSON.stringify(value)]);
}
