import { DedupError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { NotAnExport, recordFromObject } from '../../read/exports/read-export.js';
import type { PackStore } from '../../state/pack-store.js';
import { NO_INPUT } from '../../state/texts.js';
import { settingFor } from '../../text/globs.js';
import { draftDocuments } from './drafts.js';
import type { Ingested } from './ingest.js';
import { RecordPacker } from './record-packer.js';

/** The document of chunks that name no source. */
const NAMELESS = 'chunks';

/** Packs chunks that a program holds, in this thread. */
export function ingestChunks(chunks: Iterable<unknown>, store: PackStore, settings: Settings, folder: string): Ingested {
  const packs: number[] = [];
  const packer = new RecordPacker(settings.scopeField, (pack) => packs.push(...store.add([pack])), Number.POSITIVE_INFINITY);
  let number = 0;
  try {
    for (const chunk of chunks) {
      const record = recordFromObject(chunk, ++number, { ...settings, textField: settingFor(settings.textField, '') });
      if (record.text.trim() !== '') packer.add(record);
    }
  } catch (error) {
    throw error instanceof NotAnExport ? new DedupError(`The chunk at index ${number - 1}: ${error.message}`) : error;
  }
  packer.flush();
  const origins = [{ path: NAMELESS, kind: 'export' as const, input: NO_INPUT, packs }];
  const intake = {
    folder,
    paths: [],
    inputs: [],
    origins,
    skipped: [],
    otherFiles: 0,
    otherFileNames: [],
    warnings: [],
    signature: '',
  };
  return { intake, drafts: draftDocuments(store, origins, settings), keys: [], packs };
}
