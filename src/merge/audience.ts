import type { Metadata } from '../model/blocks.js';
import { LIMITS } from '../model/limits.js';
import { isObject, parseEmbedded } from '../read/exports/values.js';
import { isAccessField } from '../read/scope.js';
import { kindOfField } from './descriptive-fields.js';

/** What a chunk's metadata says about who may read it, and about where it stands. */
export interface Audience {
  /** Equal for equal audiences. */
  key: string;
  /** By dotted path: the value of each field that is neither descriptive nor released. */
  fields: Map<string, string>;
  /** The values of the fields that name a heading. */
  headings: string;
  /** Of a table whose text has lost its columns. */
  cells: string;
}

/** "metadata.product" is "product": a chunk's metadata is out of its wrappers. */
export function fieldName(field: string): string {
  return field.replace(/^(?:(?:payload|kwargs|metadata|meta)\.)+/, '');
}

/** A field that is null or empty is the same as none, since a table has every column in every row. */
export function audienceOf(metadata: Metadata, released: ReadonlySet<string>): Audience {
  const fields = new Map<string, string>();
  const headings: string[] = [];
  let cells = '';
  const visit = (path: string, given: unknown, outer: unknown[]): void => {
    if (given === null || given === undefined || given === '') return;
    const kind = kindOfField(path, given);
    if (kind === 'whole' || (released.size > 0 && isReleased(path, released))) return;
    const value = plainValue(given);
    if (kind === 'html') {
      cells += cellsOf(String(given));
    } else if (isPlainObject(value) && canOpen(value, outer) && Object.keys(value).length > 0) {
      for (const key in value) visit(`${path}.${key}`, value[key], [...outer, value]);
    } else if (kind === 'other') {
      fields.set(path, (fields.get(path) ?? '') + spelledOut(value, isAccessField(path), outer));
    } else if (Array.isArray(value) && canOpen(value, outer)) {
      for (const item of value) visit(path, item, [...outer, value]);
    } else if (kind === 'heading') headings.push(spelledOut(value, false, outer));
  };
  for (const key in metadata) visit(key, metadata[key], [metadata]);
  const key = fields.size === 0 ? '' : JSON.stringify([...fields].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { key, fields, headings: headings.join(), cells };
}

export function differingFields(a: Audience, b: Audience): string[] {
  return [...new Set([...a.fields.keys(), ...b.fields.keys()])].filter((path) => a.fields.get(path) !== b.fields.get(path));
}

/** A released field takes all that is below it along, also where an export has joined the names by dots. */
function isReleased(path: string, released: ReadonlySet<string>): boolean {
  const steps = fieldName(path).split('.');
  return steps.some((_, at) => released.has(steps.slice(0, at + 1).join('.')));
}

/** Unstructured joins a table's cells by spaces, so only its HTML tells in which column a lone "yes" stands. */
function cellsOf(html: string): string {
  if (!/<t[dh]\b/i.test(html)) return '';
  return html.replace(/<(\/?\w*)([^<>]*)>|\s+/g, (_, tag = '', attributes = '') => {
    if (/^t[dh]$/i.test(tag)) return `\t${attributes.match(/(?:col|row)span\W+\d+/g) ?? ''}`;
    return /^tr$/i.test(tag) ? '\n' : '';
  });
}

/** Spreadsheets hold lists and objects in strings, and a program's chunks may hold dates, sets and maps. */
function plainValue(value: unknown): unknown {
  if (typeof value === 'string') return parseEmbedded(value) ?? value;
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return [...value];
  return isObject(value) && typeof value.toJSON === 'function' ? value.toJSON() : value;
}

function isPlainObject(value: unknown): value is Metadata {
  return isObject(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
}

/** A program's objects may hold themselves. */
const canOpen = (value: unknown, outer: unknown[]): boolean => outer.length < LIMITS.nesting && !outer.includes(value);

let unknowns = 0;

/** 7 is "7", as it would be in a CSV file. A value that can't be written out in full equals no other. */
function spelledOut(value: unknown, isSet: boolean, outer: unknown[]): string {
  const inner = (item: unknown): string => spelledOut(plainValue(item), false, [...outer, value]);
  if (canOpen(value, outer) && Array.isArray(value)) {
    // The order of rules, which are objects, may decide who gets in.
    const items = value.map(inner);
    return isSet && !value.some(isObject) ? [...new Set(items)].sort().join() : `[${items.join()}]`;
  }
  if (canOpen(value, outer) && isPlainObject(value)) {
    const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${inner(item)}`);
    return `{${members.sort().join()}}`;
  }
  const wasRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return wasRounded || Object(value) === value ? `?${unknowns++}` : JSON.stringify(String(value));
}
