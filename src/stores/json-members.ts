import { JsonCursor } from '../read/exports/json-cursor.js';
import { isObject, parseJson } from '../read/exports/values.js';

/** The members of a JSON object, each value as its own text, so that 1.0 stays 1.0 and no integer is rounded. */
export type Members = Map<string, string>;

export function readMembers(object: string | null): Members {
  const cursor = new JsonCursor([object?.startsWith('{') ? object : '{}']);
  const members: Members = new Map();
  for (const key of cursor.children()) members.set(key, cursor.takeValue());
  return members;
}

export function readItems(list: string | undefined): string[] {
  const cursor = new JsonCursor([list?.startsWith('[') ? list : '[]']);
  return Array.from(cursor.children(), () => cursor.takeValue());
}

export function writeMembers(members: Iterable<[string, string]>): string {
  return `{${Array.from(members, ([key, value]) => `${JSON.stringify(key)}:${value}`).join(',')}}`;
}

/** What must be laid over `before` to give `after`. A null removes its key. */
export function difference(before: Members, after: Members): Members {
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  const valueIn = (members: Members, key: string): string => members.get(key) ?? 'null';
  const changed = keys.filter((key) => canonicalJson(valueIn(before, key)) !== canonicalJson(valueIn(after, key)));
  return new Map(changed.map((key) => [key, valueIn(after, key)]));
}

/** A store's metadata as one line of JSON. What is no object goes under "value". */
export function metadataObject(metadata: string | null): string {
  if (metadata === null || metadata === '' || metadata === 'null') return '{}';
  return isObject(parseJson(metadata)) ? metadata.trim().replace(/[\r\n]\s*/g, '') : JSON.stringify({ value: metadata });
}

/** The same for two values that a store may give back for one: in any order of keys, and with or without nulls. */
export function canonicalJson(json: string): string {
  const exact = /\d{16}/.test(json) ? json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, quoteLongInteger) : json;
  return canonical(parseJson(exact));
}

const quoteLongInteger = (token: string): string => (/^-?\d{16,}$/.test(token) ? `"#${token}"` : token);

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== null);
  return writeMembers(keys.sort().map((key) => [key, canonical(value[key])]));
}
