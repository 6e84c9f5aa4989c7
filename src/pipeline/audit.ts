import { resolve } from 'node:path';
import type { Audit, Progress } from '../model/audit.js';
import type { Settings } from '../model/settings.js';
import type { Embedder } from '../semantic/embedder.js';
import { Database } from '../state/database.js';
import { PackStore } from '../state/pack-store.js';
import { saveAudit } from '../state/save-audit.js';
import { SavedAudit } from '../state/saved-audit.js';
import { withScratch } from '../state/scratch.js';
import { Sections } from '../state/sections.js';
import { withState } from '../state/state.js';
import { takeSnapshots } from '../stores/snapshot.js';
import { findCorpus } from './corpus-files.js';
import { ingestFiles } from './ingest/ingest.js';
import { noDocuments } from './ingest/intake.js';

export interface RunOptions {
  /** The working folder, from which paths are resolved and documents named. */
  folder?: string;
  onProgress?: (progress: Progress) => void;
  embedder?: Embedder;
}

/** Audits files, folders, globs and stores, and saves the audit in the state folder. Only files with new content are read. */
export async function runAudit(paths: string[], settings: Settings, options: RunOptions = {}): Promise<Audit> {
  const { folder = '.', onProgress, embedder } = options;
  const state = resolve(folder, settings.state);
  const found = await findCorpus(paths, settings, resolve(folder));
  if (found.files.length === 0) throw noDocuments(found, settings);

  let done = 0;
  const onStage = (stage: Progress['stage']): void => onProgress?.({ stage, done, total: found.files.length });
  const onFile = (): void => onProgress?.({ stage: 'reading', done: ++done, total: found.files.length });
  const onPage = (page: Progress['page']): void => onProgress?.({ stage: 'reading', done, total: found.files.length, page });
  const onRecords = (records: number, total: number): void => onProgress?.({ stage: 'fetching', done: records, total });
  const onWait = (): void => onStage('waiting');

  return withState(state, onWait, async (database) => {
    const store = new PackStore(database);
    const last = new Sections(database);
    const saved = last.jsonIfSaved('signature');
    database.guardWrites(saved !== undefined);
    // A program's own embedder may give other vectors than it did last time.
    const signature = embedder ? undefined : saved;
    await takeSnapshots(found.stores, settings, found.folder, onRecords);
    onStage('reading');
    const ingested = await ingestFiles(found, store, settings, { signature, onFile, onPage });
    if (ingested) {
      const { examine } = await import('./examine.js');
      await withScratch(database, state, async () => {
        const content = await examine(ingested, { database, store }, settings, { onStage, state, embedder });
        onStage('saving');
        database.begin();
        saveAudit(database, embedder ? { ...content, signature: '' } : content);
        store.keepOnly(ingested.keys, ingested.packs);
        database.commit();
      });
      database.guardWrites(true);
    }
    return new SavedAudit(database, store);
  });
}

/** Audits chunks that a program holds. Nothing is written to disk. */
export async function auditChunks(chunks: Iterable<unknown>, settings: Settings, options: RunOptions = {}): Promise<Audit> {
  const [{ ingestChunks }, { examine }] = await Promise.all([import('./ingest/in-memory.js'), import('./examine.js')]);
  const database = Database.inMemory();
  const store = new PackStore(database);
  const ingested = ingestChunks(chunks, store, settings, resolve(options.folder ?? '.'));
  await withScratch(database, undefined, async () => {
    saveAudit(database, await examine(ingested, { database, store }, settings, options));
    database.commit();
  });
  return new SavedAudit(database, store);
}
