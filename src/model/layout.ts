import type { Block, BlockKind, Metadata, Removal, Span } from './blocks.js';
import type { ExportRecord } from './records.js';

export interface Stretch {
  start: number;
  end: number;
  line?: number;
  page?: number;
  heading?: string;
}

export interface ChunkStretch extends Stretch {
  /** Counted from the chunk's start. */
  code?: Span[];
  traces?: string[];
  record?: LocatedRecord;
}

/** A record that names its input only where its document is spread over several. */
export type LocatedRecord = ExportRecord & { input?: number };

/** What its block says about a statement's words. Spans count from the statement's start. */
export type Markup = Pick<Block, 'code' | 'doubtful' | 'quoted'>;

export interface StatementStretch extends Stretch {
  markup?: Markup;
  kind: BlockKind;
  /** The statement that introduces it. */
  lead?: number;
  columns?: string[];
  chunk: number;
  cut: boolean;
}

/** A document's text, held once, with its chunks and statements as stretches of it in order of their starts. */
export interface Layout {
  text: string;
  chunks: ChunkStretch[];
  statements: StatementStretch[];
}

/** What is known about a laid-out document besides its text. */
export interface PartHeader {
  /** An export's source value. A file, and records without a source, take the name of their input. */
  name?: string;
  scope?: string;
  title?: string;
  metadata: Metadata;
  removed?: Removal[];
  /** What tells an export's document from another of the same name. */
  identity?: string;
  /** How many of its chunks only stand in for a collapsed record. */
  standIns?: number;
  /** Its records come from a file that was edited and loaded again. */
  hasSeveralLoads?: true;
}

/** A document, or as many of an export's records as were read together. */
export interface Part extends PartHeader {
  chunks: number;
  statements: number;
  characters: number;
  textHash: string;
}

/** Parts as they travel between threads and lie on disk. */
export interface Pack {
  /** Part[] as JSON. */
  parts: string;
  /** Every chunk's fingerprint, then every statement's. */
  prints: Uint8Array;
  /** Text and positions, as state/pack-format.ts describes them. */
  body: Uint8Array;
}
