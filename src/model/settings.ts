import { DedupError } from './errors.js';
import type { Relation } from './findings.js';

/** Everything that dedup.config.json, the flags and the library's options can set. */
export interface Settings {
  chunker: 'paragraph' | 'window';
  chunkSize: number;
  overlap: number;
  minLength: number;
  /** How alike two statements must be, from 0 to 1, to count as near-duplicates. */
  threshold: number;
  /** The confidence, from 0 to 1, from which a conflict is listed as one. */
  minConfidence: number;
  exclude: string[];
  /** One field for every export, or export globs, each with its field. */
  textField?: string | Record<string, string>;
  /** The code page of text files that are not Unicode: one for all, or globs, each with its own. */
  encoding?: string | Record<string, string>;
  /** Whether scans and pictures are read by character recognition. */
  ocr: boolean;
  sourceField?: string;
  scopeField?: string;
  /** Scope name to the globs of its documents. */
  scopes: Record<string, string[]>;
  /** Product names: a plain list, or a document glob to the names that are those documents' own. */
  names: Record<string, string[]> | string[];
  /** Each list holds globs for the versions of a document or folder, oldest first. */
  versions: string[][];
  /** Globs, or version marks such as "1.9", of versions that are supported side by side. */
  maintained: string[];
  /** Globs of the live documents, which win over any other copy. */
  authoritative: string[];
  /** Metadata fields that may differ between chunks that merge. */
  mergeFields: string[];
  keepApart: { texts: string[]; paths: string[] };
  baseline: string;
  failOn: Exclude<Relation, 'drift'> | 'any';
  state: string;
  /** Seconds that one document may take to read. */
  fileTimeout: number;
  threads?: number;
  semantic: boolean;
  /** An embedding model's name or folder. */
  model: string;
  similarityThreshold: number;
  /** What the Deduplicator needs, besides the cosine, to drop a chunk: the same words, or only the same values. */
  guard: 'words' | 'values';
  useHash: boolean;
  useSimilarity: boolean;
  enabled: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  chunker: 'paragraph',
  chunkSize: 1000,
  overlap: 0,
  minLength: 30,
  threshold: 0.7,
  minConfidence: 0.5,
  exclude: [],
  ocr: false,
  scopes: {},
  names: [],
  versions: [],
  maintained: [],
  authoritative: [],
  mergeFields: [],
  keepApart: { texts: [], paths: [] },
  baseline: 'dedup-baseline.json',
  failOn: 'any',
  state: '.dedup',
  fileTimeout: 120,
  semantic: false,
  model: 'Xenova/all-MiniLM-L6-v2',
  similarityThreshold: 0.95,
  guard: 'words',
  useHash: true,
  useSimilarity: true,
  enabled: true,
};

export const CONFIG_FILE = 'dedup.config.json';

/** Lays the given settings over the defaults, later ones winning, and checks those that depend on one another. */
export function combineSettings(...layers: Partial<Settings>[]): Settings {
  const settings: Settings = Object.assign({}, DEFAULT_SETTINGS, ...layers);
  if (settings.chunker === 'window' && settings.overlap >= settings.chunkSize) {
    throw new DedupError(`The overlap (${settings.overlap}) must be smaller than the chunk size (${settings.chunkSize}).`);
  }
  return settings;
}
