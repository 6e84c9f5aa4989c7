import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import { UnreadableFile } from '../model/errors.js';
import { openEntries } from '../read/exports/container.js';
import { type Entry, parseEntry } from '../read/exports/entry.js';
import { encodingOf } from '../read/exports/file-blocks.js';
import { fileLines } from '../read/exports/json-lines.js';
import { type ExportOptions, exportOptions } from '../read/exports/options.js';
import { type Layout, layoutOf, NotAnExport, readEntry } from '../read/exports/read-export.js';
import type { Reading } from '../read/exports/record.js';
import { chunkRecord } from '../state/chunk-record.js';
import { range } from '../text/batches.js';
import type { Decisions } from './decisions.js';

/** One line of what is collapsed: a line of a JSON Lines export, or a record of anything else as it would stand in one. */
export interface Original {
  /** With its line end. Bytes where it is not UTF-8. */
  line: string | Buffer;
  chunk?: number;
  /** Undefined for a blank line or a bad record. */
  read(): Pick<Reading, 'record' | 'textPath' | 'hasLabel'> | undefined;
}

/** The chunks of all documents together, or one export. */
export interface Origin {
  /** As the sniffer names it. Only a JSON Lines export is restored in anything but UTF-8. */
  encoding: string;
  /** For records that name no source. */
  name: string;
  runs(decisions: Decisions): AsyncIterable<Iterable<Original>> | Iterable<Iterable<Original>>;
}

export async function originsOf(audit: Audit): Promise<Origin[]> {
  const { folder, settings, skipped } = audit.overview;
  const inputs = audit.inputs();
  const unread = new Set(skipped.filter(({ line }) => line === undefined).map(({ document }) => document));
  const documents = audit.documents().filter(({ isFile }) => isFile);
  const origins: Origin[] = [];
  if (documents.length > 0) {
    const indexes = documents.flatMap(({ firstChunk, chunkCount }) => [...range(firstChunk, firstChunk + chunkCount)]);
    origins.push({ encoding: 'UTF-8', name: '', runs: () => [documentChunks(audit, indexes)] });
  }
  for (const [input, { path: name, kind }] of inputs.entries()) {
    const path = resolve(folder, name);
    const layout = kind === 'export' && !unread.has(name) ? await layoutIfExport(path, exportOptions(settings, name)) : undefined;
    if (layout?.container === 'json-lines') {
      origins.push({ encoding: encodingOf(path), name, runs: (decisions) => [exportLines(path, input, layout, decisions)] });
    } else if (layout)
      origins.push({ encoding: 'UTF-8', name, runs: (decisions) => exportRecords(path, input, layout, decisions) });
  }
  return origins;
}

async function layoutIfExport(path: string, options: ExportOptions): Promise<Layout | undefined> {
  try {
    return await layoutOf(path, options);
  } catch (error) {
    if (error instanceof NotAnExport || error instanceof UnreadableFile) return undefined;
    throw error;
  }
}

function* documentChunks(audit: Audit, indexes: number[]): Iterable<Original> {
  for (const chunk of audit.chunks(indexes)) {
    const record = { number: chunk.index + 1, text: chunk.text, metadata: chunk.metadata };
    yield {
      line: `${JSON.stringify(chunkRecord(chunk))}\n`,
      chunk: chunk.index,
      read: () => ({ record, textPath: ['text'], hasLabel: false }),
    };
  }
}

function* exportLines(path: string, input: number, layout: Layout, decisions: Decisions): Iterable<Original> {
  let count = 0;
  for (const line of fileLines(path, undefined, layout.options.codePage)) {
    const number = ++count;
    const read = (): Reading | undefined =>
      typeof line === 'string' ? goodOnly(readEntry(parseEntry(number, number, line.trim()), layout)) : undefined;
    yield { line, chunk: decisions.chunkOfRecord(input, number), read };
  }
}

async function* exportRecords(
  path: string,
  input: number,
  layout: Layout,
  decisions: Decisions,
): AsyncIterable<Iterable<Original>> {
  for await (const entries of await openEntries(path, layout.container, { ...layout.options, withVectors: true })) {
    yield asOriginals(entries, input, layout, decisions);
  }
}

function* asOriginals(entries: Iterable<Entry>, input: number, layout: Layout, decisions: Decisions): Iterable<Original> {
  for (const entry of entries) {
    const json = entry.json ?? JSON.stringify(entry.value);
    yield {
      // JSON has line ends only between its tokens.
      line: `${json.includes('\n') ? json.replace(/\r?\n\s*/g, '') : json}\n`,
      chunk: decisions.chunkOfRecord(input, entry.number),
      read: () => goodOnly(readEntry(entry, layout)),
    };
  }
}

function goodOnly(reading: Reading | string): Reading | undefined {
  return typeof reading === 'string' ? undefined : reading;
}
