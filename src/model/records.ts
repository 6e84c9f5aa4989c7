import type { Metadata } from './blocks.js';

/** One record of a chunk export, whatever its shape. */
export interface ExportRecord {
  /** Finds the record again in its file: its line in JSON Lines, else its place among the records. From 1. */
  number: number;
  text: string;
  id?: string;
  /** The source value. */
  document?: string;
  /** What tells its document from another of the same name, where the name has no folder. */
  identity?: string;
  /** Its rank in its document, where the export gives one. */
  index?: number;
  /** Its character offset in its document or page, where the export gives one. It may be wrong. */
  start?: number;
  line?: number;
  page?: number;
  heading?: string;
  /** Every other field, without vectors. */
  metadata: Metadata;
  /** The fields of `metadata` that its own JSON lacks, since they come from its file's folders or sidecar. */
  around?: Metadata;
  /** The text as the export has it, where its chunk's text differs: with its markup, or behind its header. */
  raw?: string;
  /** It is no record of its own, but one of the other sources of a collapsed record, whose `id` and `number` it has. */
  standsIn?: true;
}

/** A run of whole lines in a JSON Lines file, so that one file can be read by several threads. */
export interface LineRange {
  start: number;
  end: number;
  firstLine: number;
}
