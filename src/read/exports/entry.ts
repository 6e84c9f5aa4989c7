import { messageOf } from '../../model/errors.js';
import { parseRecord } from './values.js';

/** A record as its file holds it, before anything is known about its fields. */
export interface Entry {
  /** As in ExportRecord. */
  number: number;
  /** Where it starts. For Parquet, its row. */
  line: number;
  value?: unknown;
  /** Its own text, where the file is JSON. Parsing and printing again would round a 64-bit integer. */
  json?: string;
  /** Why it can't be a record. */
  problem?: string;
}

/** Runs of entries. Only the step from one run to the next is asynchronous, which keeps a million records cheap. */
export type EntryRuns = AsyncIterable<Iterable<Entry>> | Iterable<Iterable<Entry>>;

export function parseEntry(number: number, line: number, json: string): Entry {
  try {
    return { number, line, json, value: parseRecord(json) };
  } catch (error) {
    return { number, line, json, problem: `not valid JSON: ${messageOf(error)}` };
  }
}

/** The file is not a chunk export. That is a fault only where the user gave its path. */
export class NotAnExport extends Error {
  override name = 'NotAnExport';
}
