import type { MessagePort } from 'node:worker_threads';
import type { Pack } from '../../model/layout.js';
import type { LineRange } from '../../model/records.js';
import type { Settings } from '../../model/settings.js';
import type { ExportOptions } from '../../read/exports/options.js';
import type { Reading } from '../../state/pack-store.js';
import type { RecordGroup } from './record-packer.js';

/** The settings on which the packs of every file depend. Those that may differ by file come with its job. */
export type ReadSettings = Pick<Settings, 'chunker' | 'chunkSize' | 'overlap' | 'scopeField' | 'ocr'>;

export type Job =
  | { kind: 'document'; path: string; options: ExportOptions }
  | { kind: 'export'; path: string; options: ExportOptions; range?: LineRange }
  | { kind: 'records'; groups: RecordGroup[] };

export type Outcome = Omit<Reading, 'packs'>;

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
