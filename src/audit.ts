import { resolve } from 'node:path';
import { draftDocuments } from './ingest/drafts.js';
import { noDocuments, summariseIntake } from './ingest/intake.js';
import { FileReader } from './ingest/read-files.js';
import { regroup } from './ingest/regroup.js';
import { Threads } from './ingest/threads.js';
import type { Audit, Progress } from './model/audit.js';
import type { Settings } from './model/settings.js';
import { findInputs } from './read/find-files.js';
import type { Embedder } from './semantic/embedder.js';
import { Database } from './store/database.js';
import { PackStore } from './store/pack-store.js';
import { saveAudit } from './store/save-audit.js';
import { SavedAudit } from './store/saved-audit.js';
import { Sections } from './store/sections.js';
import { withState } from './store/state.js';

export interface RunOptions {
  /** The working folder, from which paths are resolved and documents named. */
  folder?: string;
  onProgress?: (progress: Progress) => void;
  embedder?: Embedder;
}

/** Audits files, folders and globs, and saves the audit in the state folder. Only files with new content are read. */
export async function runAudit(paths: string[], settings: Settings, options: RunOptions = {}): Promise<Audit> {
  const folder = resolve(options.folder ?? '.');
  const state = resolve(folder, settings.state);
  const found = await findInputs(paths, settings, folder);
  if (found.files.length === 0) throw noDocuments({ ...found, paths }, settings);
  let done = 0;
  const onStage = (stage: Progress['stage']): void => options.onProgress?.({ stage, done, total: found.files.length });
  const onFile = (): void => {
    done++;
    onStage('reading');
  };

  return withState(
    state,
    () => onStage('waiting'),
    async (database) => {
      const store = new PackStore(database);
      const threads = new Threads(settings);
      try {
        onStage('reading');
        const files = await new FileReader(store, threads, settings, onFile).read(found.files);
        const intake = summariseIntake(files, found, paths, folder, settings);
        const saved = new Sections(database);
        if (saved.has('signature') && saved.json('signature') === intake.signature) return new SavedAudit(database, store);

        const drafts = draftDocuments(store, intake.origins, settings);
        if (!drafts.some(({ parts }) => parts[0].part.chunks > 0)) throw noDocuments(intake, settings);
        const regrouped = await regroup(drafts, store, threads);
        await threads.close();

        const { examine } = await import('./examine.js');
        const content = await examine(drafts, intake, store, settings, { ...options, onStage, cacheFolder: state });
        onStage('saving');
        database.begin();
        saveAudit(database, content);
        store.keepOnly(
          files.map(({ key }) => key),
          [...regrouped, ...files.flatMap(({ reading }) => reading.packs)],
        );
        database.commit();
        return new SavedAudit(database, store);
      } finally {
        await threads.close();
      }
    },
  );
}

/** Audits chunks that a program holds. Nothing is written to disk. */
export async function auditChunks(chunks: Iterable<unknown>, settings: Settings, options: RunOptions = {}): Promise<Audit> {
  const [{ takeChunks }, { examine }] = await Promise.all([import('./ingest/in-memory.js'), import('./examine.js')]);
  const database = Database.inMemory();
  const store = new PackStore(database);
  const intake = takeChunks(chunks, store, settings, resolve(options.folder ?? '.'));
  saveAudit(database, await examine(draftDocuments(store, intake.origins, settings), intake, store, settings, options));
  return new SavedAudit(database, store);
}
