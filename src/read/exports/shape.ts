import type { Metadata } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import { NotAnExport } from './entry.js';
import { POSSIBLE_TEXT_FIELDS, plainName, TEXT_FIELDS, unwrappedName, WRAPPERS } from './fields.js';
import type { FieldOptions } from './options.js';
import { isObject, parseEmbedded, valueAt } from './values.js';

/** What must be the same for all records of a file. Their other fields are known by name, record by record. */
export interface Shape {
  textPath: string[];
  sourcePath?: string[];
  /** The number that the `page` field gives to the first page. */
  firstPage: 0 | 1;
}

/** A field, with the values that the sampled records have in it. */
interface Field {
  path: string[];
  name: string;
  values: unknown[];
}

const MOST_WRAPPERS = 4;
const LISTED_KEYS = 30;
const PROSE = /\S\s+\S+\s+\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{8}/u;
const FILE_NAME = /\.[a-z]{2,4}$/i;

/** Throws NotAnExport where there is no text field, and UnreadableFile where the user has to choose. */
export function findShape(sample: unknown[], { textField, sourceField }: FieldOptions): Shape {
  const records = sample.filter(isObject);
  const fields = listFields(records);
  const textPath = textField === undefined ? usualText(fields, records) : namedPath(textField, fields, records);
  if (!textPath) {
    const message = noTextField(keysOf(fields), textField);
    throw textField !== undefined && usualText(fields, records)
      ? new UnreadableFile('unreadable', message)
      : new NotAnExport(message);
  }
  const sourcePath = sourceField === undefined ? undefined : namedPath(sourceField, fields, records);
  return { textPath, sourcePath, firstPage: firstPageOf(textPath, fields) };
}

/** LangChain for Python counts pages from 0, but for its Textract and Document Intelligence parsers. */
function firstPageOf(textPath: string[], fields: Field[]): 0 | 1 {
  const has = (wanted: string): boolean => fields.some(({ name }) => name === wanted);
  const pages = fields.filter(({ name }) => name === 'page').flatMap(({ values }) => values);
  if (pages.some(isZero) || has('pagelabel') || has('totalpages')) return 0;
  const startsAtOne = pages.length > 1 && Number(pages[0]) === 1;
  return !startsAtOne && (textPath.at(-1) === 'page_content' || has('startindex')) ? 0 : 1;
}

/** Whether a column of this name could be, or wrap, the text. */
export function mayHoldText(column: string, textField?: string): boolean {
  const name = unwrappedName(column.trim());
  if (textField !== undefined && name === unwrappedName(textField)) return true;
  return WRAPPERS.has(name) || POSSIBLE_TEXT_FIELDS.includes(name) || TEXT_FIELDS.some((names) => names.includes(name));
}

export function noTextField(keys: string[], textField?: string): string {
  if (keys.length === 0) return 'it holds no records';
  const cause = textField === undefined ? 'no text field was recognised' : `no record has the text field "${textField}"`;
  return `${cause} (${keysFound(keys)}); name one with --text-field`;
}

export function noSourceField(sample: unknown[], sourceField: string): string {
  const keys = keysOf(listFields(sample.filter(isObject)));
  return `no record has the source field "${sourceField}" (${keysFound(keys)}); name one with --source-field`;
}

function keysOf(fields: Field[]): string[] {
  return fields.map(({ path }) => path.join('.'));
}

function keysFound(keys: string[]): string {
  const listed = keys.slice(0, LISTED_KEYS).map((key) => key.slice(0, 60));
  return `keys found: ${listed.join(', ')}${keys.length > LISTED_KEYS ? ', …' : ''}`;
}

function isZero(value: unknown): boolean {
  return value === 0 || value === '0' || value === '0.0';
}

export function isProse(value: unknown): boolean {
  return typeof value === 'string' && PROSE.test(value.slice(0, 500)) && !FILE_NAME.test(value);
}

/** Outer fields come first. */
function listFields(records: Metadata[]): Field[] {
  const fields = new Map<string, Field>();
  const visit = (object: Metadata, outer: string[]): void => {
    for (const [key, value] of Object.entries(object)) {
      const path = [...outer, key];
      const inner = WRAPPERS.has(plainName(key)) && typeof value === 'string' ? parseEmbedded(value) : value;
      if (isObject(inner) && (WRAPPERS.has(plainName(key)) || key === 'content') && outer.length < MOST_WRAPPERS)
        visit(inner, path);
      else {
        const field = fields.get(path.join('\0')) ?? { path, name: unwrappedName(key), values: [] };
        fields.set(path.join('\0'), field);
        field.values.push(value);
      }
    }
  };
  for (const record of records) visit(record, []);
  return [...fields.values()].sort((a, b) => a.path.length - b.path.length);
}

function namedPath(dotted: string, fields: Field[], records: Metadata[]): string[] | undefined {
  const steps = dotted.split('.');
  const wrappers = fields.filter(({ path }) => path.at(-1) === steps[0]).map(({ path }) => path.slice(0, -1));
  const alike = fields.filter(({ name }) => name === unwrappedName(dotted)).map(({ path }) => path);
  const paths = [[dotted], steps, ...wrappers.map((outer) => [...outer, ...steps]), ...alike];
  return paths.find((path) => records.some((record) => (valueAt(record, path) ?? undefined) !== undefined));
}

function usualText(fields: Field[], records: Metadata[]): string[] | undefined {
  const withProse = fields.filter(({ values }) => values.some(isProse));
  const withText = fields.filter(({ values }) => values.some((value) => typeof value === 'string' && /[^\d\s.]/.test(value)));
  const named = (among: Field[], names: string[]): Field[] => among.filter(({ name }) => names.includes(name));
  const ranks = [
    ...[...TEXT_FIELDS, POSSIBLE_TEXT_FIELDS].map((names) => named(withProse, names)),
    ...TEXT_FIELDS.map((names) => named(withText, names)),
  ];
  const [first, ...others] = ranks.find((rank) => rank.length > 0) ?? [];
  const rival = others.find((other) => areRivals(first, other, records));
  if (!rival) return first?.path;
  const both = [first, rival].map(({ path }) => `"${path.join('.')}"`).join(' and ');
  throw new UnreadableFile(
    'unreadable',
    `both ${both} could be the text (${keysFound(keysOf(fields))}); name one with --text-field`,
  );
}

/** Fields that one record fills with different texts. Fields that take turns are two shapes in one file. */
function areRivals(a: Field, b: Field, records: Metadata[]): boolean {
  return (
    a.path.length === b.path.length &&
    records.some((record) => {
      const [one, other] = [valueAt(record, a.path), valueAt(record, b.path)];
      return isProse(one) && isProse(other) && one !== other;
    })
  );
}
