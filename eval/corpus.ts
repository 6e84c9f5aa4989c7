import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { PrintedCorpus } from '../src/match/printed-corpus.js';
import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { assembleCorpus } from '../src/pipeline/ingest/assemble.js';
import type { Draft } from '../src/pipeline/ingest/drafts.js';
import { type Ingested, ingestFiles } from '../src/pipeline/ingest/ingest.js';
import { findInputs } from '../src/read/find-files.js';
import { Database } from '../src/state/database.js';
import { PackStore } from '../src/state/pack-store.js';
import { groupBy } from '../src/text/group-by.js';

/** By path. */
export type Files = Record<string, string>;

/** Reads a folder as an audit would, and leaves no state behind. */
export async function readCorpus(folder: string): Promise<PrintedCorpus> {
  const store = new PackStore(Database.inMemory());
  return assembleCorpus(await readDrafts(folder, store), store);
}

/** Many small corpora, read in one go, since each start of the reading threads takes a while. */
export async function readCorpora(corpora: Files[]): Promise<PrintedCorpus[]> {
  const folder = mkdtempSync(join(tmpdir(), 'dedup-samples-'));
  for (const [number, files] of corpora.entries()) {
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, `${number}`, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  const store = new PackStore(Database.inMemory());
  const drafts = groupBy(await readDrafts(folder, store), ({ name }) => Number.parseInt(name, 10));
  rmSync(folder, { recursive: true });
  const withoutNumber = (draft: Draft): Draft => ({ ...draft, name: draft.name.replace(/^\d+\//, '') });
  return corpora.map((_, number) => assembleCorpus((drafts.get(number) ?? []).map(withoutNumber), store));
}

async function readDrafts(folder: string, store: PackStore): Promise<Draft[]> {
  const found = await findInputs(['.'], DEFAULT_SETTINGS, folder);
  return ((await ingestFiles(found, store, DEFAULT_SETTINGS, { onFile: () => {} })) as Ingested).drafts;
}
