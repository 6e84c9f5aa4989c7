import type { PrintedCorpus } from '../src/match/printed-corpus.js';
import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { assembleCorpus } from '../src/pipeline/ingest/assemble.js';
import { type Ingested, ingestFiles } from '../src/pipeline/ingest/ingest.js';
import { findInputs } from '../src/read/find-files.js';
import { Database } from '../src/state/database.js';
import { PackStore } from '../src/state/pack-store.js';

/** Reads a folder as an audit would, and leaves no state behind. */
export async function readCorpus(folder: string): Promise<PrintedCorpus> {
  const store = new PackStore(Database.inMemory());
  const found = await findInputs(['.'], DEFAULT_SETTINGS, folder);
  const ingested = (await ingestFiles(found, store, DEFAULT_SETTINGS, { onFile: () => {} })) as Ingested;
  return assembleCorpus(ingested.drafts, store);
}
