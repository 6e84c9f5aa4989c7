import type { BlockKind, Metadata, Span } from '../model/blocks.js';
import type { Markup } from '../model/layout.js';

/**
 * A pack's body is part of the saved audit's format. In order, little-endian:
 * the header, the chunk rows and the statement rows as 32-bit words; Labels and Details as JSON; the text as UTF-8.
 * Starts and ends count bytes of that text. Lines, pages and references count from 1, and 0 is "none".
 */
export const HEADER = { chunks: 0, statements: 1, labelBytes: 2, detailBytes: 3, width: 4 } as const;

/** `key` is two words that tell a chunk from the others of its document, by its text and which repeat it is. */
export const CHUNK_ROW = { start: 0, end: 1, line: 2, page: 3, heading: 4, key: 5, width: 7 } as const;

/** `form` holds the index of its kind, CUT, and its columns' reference above COLUMNS_SHIFT. */
export const STATEMENT_ROW = { start: 0, end: 1, line: 2, page: 3, heading: 4, chunk: 5, lead: 6, form: 7, width: 8 } as const;

export const KINDS: BlockKind[] = ['paragraph', 'heading', 'item', 'row', 'code'];
export const KIND_MASK = 7;
export const CUT = 8;
export const COLUMNS_SHIFT = 4;

/** What a source needs. */
export interface Labels {
  headings: string[];
  columns: string[][];
  /** By chunk. */
  ids: (string | null)[];
  /** By statement, for those that have any. */
  markup?: Record<number, Markup>;
}

/** What only whole chunks need, by chunk. */
export type Details = (RecordDetails | TextDetails | null)[];

export interface TextDetails {
  code?: Span[];
  traces?: string[];
}

export interface RecordDetails extends TextDetails {
  number: number;
  input?: number;
  index?: number;
  start?: number;
  heading?: string;
  raw?: string;
  standsIn?: true;
  metadata: Metadata;
}
