import type { MessagePort } from 'node:worker_threads';
import type { Pack } from '../../model/layout.js';
import type { LineRange } from '../../model/records.js';
import type { Settings } from '../../model/settings.js';
import type { Reading } from '../../state/pack-store.js';
import type { RecordGroup } from './record-packer.js';

/** The settings on which a file's packs depend. */
export type ReadSettings = Pick<Settings, 'chunker' | 'chunkSize' | 'overlap' | 'sourceField' | 'scopeField'> & {
  textField?: string;
};

export type Job =
  | { kind: 'document'; path: string }
  | { kind: 'export'; path: string; range?: LineRange }
  | { kind: 'records'; groups: RecordGroup[] };

export type Outcome = Omit<Reading, 'packs'>;

/** Jobs for one thread, which answers through the port while it works. */
export interface Task {
  jobs: Job[];
  settings: ReadSettings;
  port: MessagePort;
}

/** The packs that a job has made since its last message, and at its end its outcome. */
export interface Message {
  job: number;
  packs: Pack[];
  outcome?: Outcome;
}
