import type { Settings } from '../../model/settings.js';
import type { FoundFiles } from '../../read/find-files.js';
import type { PackStore } from '../../state/pack-store.js';
import { type Draft, draftDocuments } from './drafts.js';
import { type Intake, noDocuments, summariseIntake } from './intake.js';
import { FileReader } from './read-files.js';
import { regroup } from './regroup.js';
import { Threads } from './threads.js';

export interface Ingested {
  intake: Intake;
  drafts: Draft[];
  /** What the store must keep for this audit and the next. */
  keys: string[];
  packs: number[];
}

interface Run {
  /** That of the saved audit, if there is one. */
  signature?: string;
  onFile(): void;
}

/** Brings the files into the store as documents. Undefined where the saved audit is of just these files and settings. */
export async function ingestFiles(
  found: FoundFiles,
  store: PackStore,
  settings: Settings,
  run: Run,
): Promise<Ingested | undefined> {
  const threads = new Threads(settings);
  try {
    // On a first run the threads are sure to be needed, and can start while the files are hashed.
    if (run.signature === undefined) await threads.start(found.files.length > 1 || found.files[0].kind === 'export' ? 2 : 1);
    const files = await new FileReader(store, threads, settings, run.onFile).read(found.files);
    const intake = summariseIntake(files, found, settings);
    if (intake.signature === run.signature) return undefined;

    const drafts = draftDocuments(store, intake.origins, settings);
    if (!drafts.some(({ parts }) => parts[0].part.chunks > 0)) throw noDocuments(intake, settings);
    const regrouped = await regroup(drafts, store, threads);
    return {
      intake,
      drafts,
      keys: files.map(({ key }) => key),
      packs: regrouped.concat(files.flatMap(({ reading }) => reading.packs)),
    };
  } finally {
    await threads.close();
  }
}
