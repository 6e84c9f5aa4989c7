import type { BlockKind, Metadata, Span } from './blocks.js';
import type { Place } from './findings.js';
import type { Markup } from './layout.js';

export const HEADING_SEPARATOR = ' > ';

export interface Document {
  name: string;
  title?: string;
  /** Front matter, document properties, or the metadata of its first record. */
  metadata: Metadata;
  /** Equal strings are the same audience. Absent for an unscoped document. */
  scope?: string;
  /** Whether it was a file of its own, so that its name is a path and its lines are that file's. */
  isFile: boolean;
  /** Records of an export that name no source. Each of them stands for a document of its own in a conflict. */
  loose?: boolean;
  /** The first document with the very same text, where that is another one. */
  copyOf?: number;
  firstChunk: number;
  chunkCount: number;
  firstStatement: number;
  statementCount: number;
}

export interface Chunk {
  /** Its number in the audit: chunks are in order of document name, then position. */
  index: number;
  id: string;
  text: string;
  place: Place;
  /** Code within the text, which is compared exactly. */
  code?: Span[];
  /** Those of its blocks, in order. */
  traces?: string[];
  /** For a record of an export: which of the audit's inputs holds it, and its ExportRecord.number. */
  record?: { input: number; number: number };
  /**
   * Set where this is only another source of the collapsed record with its `id`, there so that its document is whole.
   * It is no chunk of the corpus: it has no `record`, is never a copy, and is neither counted nor listed.
   */
  standsInFor?: { input: number; number: number };
  /** The record's own metadata, or its document's front matter. */
  metadata: Metadata;
}

/** A sentence, list item, table row, heading or line of code. */
export interface Statement extends Markup {
  index: number;
  /** On one line, with single spaces. */
  text: string;
  kind: BlockKind;
  /** The words that introduce it: its parent item, or the sentence before its list, table or code. */
  lead?: string;
  /** From the top of the document down. */
  headings: string[];
  columns?: string[];
  /** It may be cut short by the edge of an export's chunk. */
  cut?: boolean;
  place: Place;
}

/**
 * Every statement of an audit, numbered by document name and then position. Numbers are in memory and text is on disk.
 * Statements with the very same characters share a text number, so boilerplate is matched only once.
 */
export interface Corpus {
  documents: Document[];
  /** By statement. */
  documentOf: Uint32Array;
  /** By statement: the chunk in which it starts. */
  chunkOf: Uint32Array;
  /** By statement. Texts are numbered in order of first occurrence. */
  textOf: Uint32Array;
  /** By statement: a hash of the text with its values and polarity words masked. */
  frameOf: Uint32Array;
  /** By statement: a hash of the text. */
  hashOf: Uint32Array;
  textCount: number;
  /** The statements that have this text, in order. */
  occurrences(text: number): Uint32Array;
  /** Reads from disk in one pass, so ask for thousands at a time rather than one by one. */
  load(statements: Iterable<number>): Map<number, Statement>;
}

/** What matching proposes, as text numbers. It never decides. */
export interface Candidates {
  /** Two or more texts with one frame. A crowded one is a template. */
  frames: Uint32Array[];
  /** Texts of different frames that share most of their words, or where one may contain the other: [a, b, a, b, …]. */
  pairs: Uint32Array;
}
