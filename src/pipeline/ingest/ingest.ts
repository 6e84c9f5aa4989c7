import { resolve } from 'node:path';
import { DedupError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import type { FoundFiles } from '../../read/find-files.js';
import { findPeers } from '../../read/ocr/peers.js';
import type { PackStore } from '../../state/pack-store.js';
import { isEncoding } from '../../text/decoder.js';
import { type Draft, draftDocuments } from './drafts.js';
import { type Intake, noDocuments, summariseIntake } from './intake.js';
import { FileReader, type ReadListener } from './read-files.js';
import { regroup, separateLoads } from './regroup.js';
import { Threads } from './threads.js';

export interface Ingested {
  intake: Intake;
  drafts: Draft[];
  /** What the store must keep for this audit and the next. */
  keys: string[];
  packs: number[];
}

interface Run extends ReadListener {
  /** That of the saved audit, if there is one. */
  signature?: string;
}

/** Brings the files into the store as documents. Undefined where the saved audit is of just these files and settings. */
export async function ingestFiles(
  found: FoundFiles,
  store: PackStore,
  settings: Settings,
  run: Run,
): Promise<Ingested | undefined> {
  checkEncodings(settings);
  if (settings.ocr) findPeers();
  const threads = new Threads(settings, resolve(found.folder, settings.state));
  try {
    // On a first run the threads are sure to be needed, and can start while the files are hashed.
    if (run.signature === undefined) await threads.start(found.files.length > 1 || found.files[0].kind === 'export' ? 2 : 1);
    const files = await new FileReader(store, threads, settings, run).read(found.files);
    const intake = summariseIntake(files, found, settings);
    if (intake.signature === run.signature) return undefined;

    const drafts = draftDocuments(store, intake.origins, settings);
    if (!drafts.some(({ parts }) => parts[0].part.chunks > 0)) throw noDocuments(intake, settings);
    const regrouped = await regroup(drafts, store, threads);
    const separated = await separateLoads(drafts, store, threads);
    return {
      intake,
      drafts,
      keys: files.map(({ key }) => key),
      packs: regrouped.concat(
        separated,
        files.flatMap(({ reading }) => reading.packs),
      ),
    };
  } finally {
    await threads.close();
  }
}

function checkEncodings({ encoding = {} }: Settings): void {
  const unknown = (typeof encoding === 'string' ? [encoding] : Object.values(encoding)).find((name) => !isEncoding(name));
  if (unknown !== undefined)
    throw new DedupError(`Unknown encoding "${unknown}". Use a name such as windows-1252, shift_jis or gbk.`);
}
