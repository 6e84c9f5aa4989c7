import { UnreadableFile } from '../model/errors.js';
import { openEntries } from '../read/exports/container.js';
import type { FieldOptions } from '../read/exports/options.js';
import { layoutOf, NotAnExport, readEntry } from '../read/exports/read-export.js';
import { earlierNote } from './note.js';

/** The ids of the chunks that survived the last collapse. Its note names each first, whatever id the store gave the record. */
export async function earlierSurvivors(previous: string | undefined, options: FieldOptions): Promise<Set<string>> {
  const ids = new Set<string>();
  if (previous === undefined) return ids;
  try {
    const layout = await layoutOf(previous, options);
    for await (const entries of await openEntries(previous, layout.container, layout.options)) {
      for (const entry of entries) {
        const reading = readEntry(entry, layout);
        const id = typeof reading === 'string' ? undefined : earlierNote(reading.record.metadata)?.sources[0].chunk;
        if (id !== undefined) ids.add(id);
      }
    }
  } catch (error) {
    // The plan says what is wrong with the file. Without survivors to keep, it only has more to write.
    if (!(error instanceof NotAnExport || error instanceof UnreadableFile)) throw error;
  }
  return ids;
}
