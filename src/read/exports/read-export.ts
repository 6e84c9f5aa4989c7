import type { Metadata } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import type { ExportRecord, LineRange } from '../../model/records.js';
import { hashText } from '../../text/hash.js';
import { isSidecar, readSidecar, surroundingsOf } from '../surroundings.js';
import { type Container, containerOf, openEntries } from './container.js';
import { type Entry, NotAnExport } from './entry.js';
import type { PagingListener } from './envelope.js';
import { codePageOf, encodingOf, headOf } from './file-blocks.js';
import { lineRanges, NOT_UTF8 } from './json-lines.js';
import { HAS_TEXT } from './json-outline.js';
import type { ExportOptions, FieldOptions, FileOptions } from './options.js';
import { mayHaveChunks, type Reading, readRecord } from './record.js';
import { findShape, noSourceField, type Shape } from './shape.js';
import { isObject, nestsTooDeeply, valueAt } from './values.js';

export { NotAnExport };

interface ExportVisitor {
  record(record: ExportRecord): void;
  /** `hash` is of the record's own text. */
  badRecord(line: number, reason: string, hash: string): void;
  /** Where the file is a store's answer that says whether there is more. */
  paging: PagingListener;
}

/** How one file is read. It comes from the file's first records, so every range of the file gets the same. */
export interface Layout {
  container: Container;
  shape: Shape;
  options: FileOptions;
  /** What the file's folders and sidecar say of all its records. */
  around?: Metadata;
}

const SAMPLED_RECORDS = 100;
const SAMPLED_CHARACTERS = 4 * 1024 * 1024;

/** Hands over the chunks of an export. Page furniture, empty records and the parents of other records are not chunks. */
export async function readExport(
  path: string,
  options: ExportOptions & { range?: LineRange },
  visitor: ExportVisitor,
): Promise<void> {
  // Only UTF-8 is cut into ranges.
  const layout = await layoutOf(path, options.range ? { ...options, encoding: undefined } : options);
  const ancestors = new Set<string | undefined>();
  const possibleParents: ExportRecord[] = [];
  const noteAncestors = ({ family }: Reading): void => {
    if (family) for (const id of family.ancestors) ancestors.add(id);
  };

  await readAll(path, layout, options.range, visitor, (reading) => {
    noteAncestors(reading);
    if (reading.isFurniture || reading.record.text.trim() === '') return;
    if (reading.family?.mayHaveChunks) possibleParents.push(reading.record);
    else visitor.record(reading.record);
  });

  const unclaimed = (): ExportRecord[] => possibleParents.filter(({ id }) => !ancestors.has(id));
  // Their chunks may be in another range.
  if (options.range && unclaimed().length > 0) await readAll(path, layout, undefined, undefined, noteAncestors);
  for (const record of unclaimed()) visitor.record(record);
}

/** Undefined where the file can only be read from its start. */
export async function splitExport(path: string, options: ExportOptions, rangeBytes: number): Promise<LineRange[] | undefined> {
  if (encodingOf(path) !== 'UTF-8' || codePageOf(path, options.encoding) || containerOf(path, options) !== 'json-lines')
    return undefined;
  // Each range with a whole document in it would search the whole file for that document's chunks.
  const sample = await firstEntries(path, 'json-lines', options);
  return sample.some(({ value }) => isObject(value) && mayHaveChunks(value)) ? undefined : lineRanges(path, rangeBytes);
}

/** For a chunk in memory. Throws NotAnExport where it has no text. */
export function recordFromObject(value: unknown, number: number, options: FieldOptions): ExportRecord {
  const reading = readAlone(typeof value === 'string' ? { text: value } : value, number, options);
  if (typeof reading === 'string') throw new NotAnExport(reading);
  return reading.record;
}

export async function layoutOf(
  path: string,
  { textField, sourceField, encoding, range, name = '' }: ExportOptions & { range?: LineRange },
): Promise<Layout> {
  if (isSidecar(path)) throw new NotAnExport('it holds the metadata of another file');
  const options = { textField, sourceField, codePage: codePageOf(path, encoding) };
  // Only JSON Lines is cut into ranges.
  const container = range ? 'json-lines' : containerOf(path, options);
  const sample = await sampleOf(path, container, options);
  const shape = findShape(sample, options);
  const around = surroundingsOf(name, readSidecar(path));
  if (options.sourceField !== undefined && !shape.sourcePath) {
    throw new UnreadableFile('unreadable', noSourceField(sample, options.sourceField));
  }
  return { container, shape, options, around };
}

/** A string says why the entry is no record. */
export function readEntry({ value, number, problem }: Entry, { shape, options, around }: Layout): Reading | string {
  if (problem !== undefined) return problem;
  const reading =
    (isObject(value) && readRecord(value, number, shape, around)) || readAlone(value, number, options, shape, around);
  if (typeof reading === 'string') return reading;
  return nestsTooDeeply(reading.record.metadata) ? 'its metadata is nested too deeply' : reading;
}

/** For a record whose shape is its own, as in a file that was joined from two exports. */
function readAlone(value: unknown, number: number, options: FieldOptions, usual?: Shape, around?: Metadata): Reading | string {
  if (!isObject(value)) return 'the record is not an object';
  const noText = `the record has no text in "${usual?.textPath.join('.') ?? options.textField ?? 'text'}"`;
  if (usual && valueAt(value, usual.textPath) !== undefined && value.relationships === undefined) return noText;
  try {
    return readRecord(value, number, findShape([value], options), around) ?? noText;
  } catch (error) {
    if (error instanceof NotAnExport || error instanceof UnreadableFile) return usual ? noText : error.message;
    throw error;
  }
}

async function readAll(
  path: string,
  layout: Layout,
  range: LineRange | undefined,
  visitor: ExportVisitor | undefined,
  take: (reading: Reading) => void,
): Promise<void> {
  for await (const entries of await openEntries(path, layout.container, {
    ...layout.options,
    range,
    onPaging: visitor?.paging,
  })) {
    for (const entry of entries) {
      const reading = readEntry(entry, layout);
      if (typeof reading === 'string')
        visitor?.badRecord(entry.line, reading, hashText(entry.json ?? JSON.stringify(entry.value ?? null)));
      else take(reading);
    }
  }
}

/** Damaged JSON is worth a report only if it looks like an export: a tsconfig.json with comments is not. */
async function sampleOf(path: string, container: Container, options: FileOptions): Promise<unknown[]> {
  try {
    const entries = await firstEntries(path, container, options);
    const [first] = entries;
    if (first?.problem && !entries.some(({ value }) => isObject(value))) {
      throw new UnreadableFile(first.problem === NOT_UTF8 ? 'encoding' : 'corrupt', `line ${first.line}: ${first.problem}`);
    }
    return entries.map(({ value }) => value);
  } catch (error) {
    const isDamagedJson = error instanceof UnreadableFile && error.code === 'corrupt' && /\.json$/i.test(path);
    throw isDamagedJson && !HAS_TEXT.test(headOf(path, options.codePage)) ? new NotAnExport(error.message) : error;
  }
}

async function firstEntries(path: string, container: Container, options: FileOptions): Promise<Entry[]> {
  const sample: Entry[] = [];
  let characters = 0;
  for await (const entries of await openEntries(path, container, options)) {
    for (const entry of entries) {
      characters += entry.json?.length ?? 0;
      if (sample.push(entry) === SAMPLED_RECORDS || characters > SAMPLED_CHARACTERS) return sample;
    }
  }
  return sample;
}
