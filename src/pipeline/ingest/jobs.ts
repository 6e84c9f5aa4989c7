import type { MessagePort } from 'node:worker_threads';
import type { Skipped } from '../../model/audit.js';
import type { Metadata, ReadOptions } from '../../model/blocks.js';
import { DedupError, messageOf, UnreadableFile } from '../../model/errors.js';
import type { Pack } from '../../model/layout.js';
import type { LineRange } from '../../model/records.js';
import type { Settings } from '../../model/settings.js';
import type { Paging } from '../../read/exports/envelope.js';
import type { ExportOptions } from '../../read/exports/options.js';
import type { Reading } from '../../state/pack-store.js';
import type { RecordGroup } from './record-packer.js';

/** The settings on which the packs of every file depend. Those that may differ by file come with its job. */
export type ReadSettings = Pick<Settings, 'chunker' | 'chunkSize' | 'overlap' | 'scopeField' | 'ocr'>;

export interface FileJob {
  kind: 'document' | 'export';
  path: string;
  options: ExportOptions;
  /** What its folders and its sidecar say. */
  around?: Metadata;
  /** For an archive, whose members may each have their own. */
  encodings?: Settings['encoding'];
  range?: LineRange;
}

export type Job = FileJob | { kind: 'records'; groups: RecordGroup[] };

/** `member` is a path within an archive. */
export type Fault = Omit<Skipped, 'document'> & { member?: string };

export interface Outcome extends Omit<Reading, 'packs'> {
  skipped: Fault[];
  /** It is no export, and holds prose all the same. */
  hasUnreadProse?: boolean;
  /** It is a CSV or TSV file that was read as a document. */
  isTable?: boolean;
  /** It is one page of a store's answer. */
  paging?: Paging & { records: number; firstId?: string };
  /** The members of an archive that are only counted. */
  otherMembers?: string[];
}

/** What a job has in its thread. */
export interface Workbench {
  settings: ReadSettings;
  ocr: ReadOptions['ocr'];
  deliver(pack: Pack): void;
  /** Restarts the file's clock. */
  keepAlive(): void;
}

/** Jobs for one thread, which answers through the port while it works. */
export interface Task {
  jobs: Job[];
  settings: ReadSettings;
  /** Where recognised pages are cached. */
  ocrFolder: string;
  port: MessagePort;
}

/** The packs that a job has made since its last message, and at its end its outcome. */
export interface Message {
  job: number;
  packs: Pack[];
  /** Character recognition has finished one more page. */
  page?: PageCount;
  outcome?: Outcome;
}

export interface PageCount {
  done: number;
  total: number;
}

export function faultOf(error: unknown): Fault {
  if (error instanceof UnreadableFile) return { code: error.code, reason: error.message };
  const reason = error instanceof DedupError ? error.message : `could not be parsed (${messageOf(error).split('\n')[0]})`;
  return { code: 'unreadable', reason };
}
