import { inSharedMemory } from '../../match/groups.js';
import type { PrintedCorpus } from '../../match/printed-corpus.js';
import type { Corpus, Document } from '../../model/corpus.js';
import { Database } from '../../state/database.js';
import { PackStore } from '../../state/pack-store.js';
import { DamagedState } from '../../state/storage-faults.js';
import { Texts } from '../../state/texts.js';

/** A corpus as it reaches another thread. Its numbers are in shared memory, and its text stays in the state folder. */
export interface SharedCorpus {
  state: string;
  documents: Document[];
  columns: Record<'documentOf' | 'chunkOf' | 'textOf' | 'frameOf' | 'hashOf', Uint32Array>;
  textCount: number;
  placements: Uint32Array;
  /** The statements of each text lie in `items`, from its start to the next text's. */
  starts: Uint32Array;
  items: Uint32Array;
}

export function shareCorpus(corpus: PrintedCorpus, state: string): SharedCorpus {
  const { documents, documentOf, chunkOf, textOf, frameOf, hashOf, textCount, placements, byText } = corpus;
  return {
    state,
    // No comparison reads metadata, and it is the bulk of a document.
    documents: documents.map((document) => ({ ...document, metadata: {} })),
    columns: {
      documentOf: shared(documentOf),
      chunkOf: shared(chunkOf),
      textOf: shared(textOf),
      frameOf: shared(frameOf),
      hashOf: shared(hashOf),
    },
    textCount,
    placements: shared(placements),
    starts: shared(byText.starts),
    items: shared(byText.items),
  };
}

export function openCorpus({
  state,
  documents,
  columns,
  textCount,
  placements,
  starts,
  items,
}: SharedCorpus): Corpus & { close(): void } {
  const database = Database.open(state);
  if (!database) throw new DamagedState(state);
  const names = documents.map(({ name }) => name);
  const texts = new Texts(new PackStore(database), placements, names, () => documents);
  return {
    ...columns,
    documents,
    textCount,
    occurrences: (text) => items.subarray(starts[text], starts[text + 1]),
    load: (statements) => texts.statements(statements),
    close: () => database.close(),
  };
}

export function shared(numbers: Uint32Array): Uint32Array {
  if (numbers.buffer instanceof SharedArrayBuffer) return numbers;
  const copy = inSharedMemory(numbers.length);
  copy.set(numbers);
  return copy;
}
