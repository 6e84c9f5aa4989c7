import type { Removal } from './blocks.js';
import type { Chunk, Document, Statement } from './corpus.js';
import type { SkipCode } from './errors.js';
import type { ConflictKind, Finding, FindingOf, FindingVerdict, OrderedBy, Reason, RepeatedText } from './findings.js';
import type { Settings } from './settings.js';

export interface Summary {
  documents: number;
  chunks: number;
  distinctChunks: number;
  conflicts: number;
}

export interface Skipped {
  document: string;
  code: SkipCode;
  reason: string;
  /** For a bad record in an export. */
  line?: number;
  /** Of a bad record's own bytes, so that accepting it accepts no other. */
  hash?: string;
}

/** A file that was read or skipped. */
export interface Input {
  /** From the audit's working folder, with "/". */
  path: string;
  kind: 'document' | 'export';
  /** Of its bytes, as hashFile gives it. Empty where the file could not be opened. */
  hash: string;
}

/** Documents that are versions of one another. */
export interface VersionFamily {
  /** Document numbers, oldest first where the order is known. One step may hold several, such as a PDF and its HTML. */
  steps: number[][];
  orderedBy: OrderedBy | null;
  /** What the pairing and the order rest on, in a phrase: "v3 < v4 in the file names". */
  evidence: string;
  /** Absent in an audit saved by an earlier release. */
  doubts?: VersionDoubt[];
}

/** Why a document is not marked as replaced by another that looks like its later edition. */
export interface VersionDoubt {
  document: number;
  other: number;
  /** In a phrase: "the later one is not published (draft)". */
  why: string;
  /** It ends on a date, with no change to any file. */
  isPending?: boolean;
}

/** A document, the published edition that is proven to replace it, and how many conflicts would go with the old one. */
export interface Replacement {
  document: string;
  replacedBy: string;
  orderedBy: OrderedBy;
  evidence: string;
  clears: number;
}

/** Candidate pairs whose similarity is at least `from` and under `to`, also those under the threshold. */
export interface SimilarityBand {
  from: number;
  to: number;
  pairs: number;
  examples: { a: string; b: string; similarity: number }[];
}

export interface DocumentOverlap {
  documents: [string, string];
  sharedChunks: number;
  /** Of the smaller document's chunks, from 0 to 1. */
  share: number;
}

/** The small part of an audit, loaded whole. */
export interface Overview {
  /** The absolute working folder, and the paths as they were given. */
  folder: string;
  paths: string[];
  settings: Settings;
  summary: Summary;
  counts: Record<FindingVerdict | 'repeated' | 'passage', number>;
  reasons: Record<Reason, number>;
  identicalDocuments: string[][];
  skipped: Skipped[];
  /** Files of other types, and JSON or CSV files without a text field. */
  otherFiles: number;
  /** Their paths. An audit of format 1 has only their count. */
  otherFileNames?: string[];
  /** Most frequent first. */
  removed: (Removal & { documents: number })[];
  warnings: string[];
  /** Every replaced document, with or without a conflict. Most conflicts first. */
  replacements: Replacement[];
  histogram: SimilarityBand[];
  /** The documents with chunks that also stand elsewhere, most first. */
  copiesByDocument: { document: string; chunks: number; copies: number }[];
  /** The pairs of documents that share chunks, most first. */
  overlaps: DocumentOverlap[];
}

export interface Query {
  limit?: number;
  /** Keeps what has a source in a document that passes. Every source is looked at, listed or not. */
  document?: (name: string) => boolean;
  /** Keeps conflicts of one of these kinds, and explained findings with one of these reasons. */
  kinds?: (ConflictKind | Reason)[];
  allSources?: boolean;
  /** For repeated texts of which only the counts are shown. Their sources lie all over the store. */
  firstSourceOnly?: boolean;
}

/** A finished audit. Reports, the gate and collapse work from this alone. Lists come ranked, and stream from disk. */
export interface Audit {
  overview: Overview;
  inputs(): Input[];
  documents(): Document[];
  families(): VersionFamily[];
  findings<V extends FindingVerdict>(verdict: V, query?: Query): Iterable<FindingOf<V>>;
  /** Duplicate chunks, most frequent first. */
  repeated(query?: Query): Iterable<RepeatedText>;
  /** Duplicate chunks, shortest first, also those under the length floor. */
  shortest(query?: Query): Iterable<RepeatedText>;
  /** Runs of statements that repeat inside chunks which differ, most frequent first. */
  passages(query?: Query): Iterable<RepeatedText>;
  /** Whatever has an id that starts so, with every source. */
  lookUp(idPrefix: string): (Finding | RepeatedText)[];
  /** All chunks in order, or those with the given numbers, in ascending order. */
  chunks(indexes?: Iterable<number>): Iterable<Chunk>;
  /** By number. It reads from disk in one pass, so ask for many at a time. */
  statements(indexes: Iterable<number>): Map<number, Statement>;
  /**
   * By chunk: the first chunk that is probably its duplicate or variant, which is itself where there is none.
   * It ignores scopes, and only proposes: compare the texts before merging. Chunks under the floor point at themselves,
   * and so does a chunk whose only copy is an overlapping window.
   */
  copyGroups(): Uint32Array;
  close(): void;
}

export interface Progress {
  stage: 'waiting' | 'fetching' | 'reading' | 'matching' | 'judging' | 'embedding' | 'saving';
  /** In files; in records while a store is fetched. */
  done: number;
  total: number;
  /** How far character recognition has come in one file. */
  page?: { file: string; done: number; total: number };
}
