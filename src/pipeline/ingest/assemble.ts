import { internTexts } from '../../match/candidates.js';
import type { PrintedCorpus } from '../../match/printed-corpus.js';
import { CHUNK, HOLDS_NUMBER, STATEMENT } from '../../match/prints.js';
import type { Document } from '../../model/corpus.js';
import type { PackStore } from '../../state/pack-store.js';
import { PLACEMENT, Texts } from '../../state/texts.js';
import type { Draft, StoredPart } from './drafts.js';

interface Placed extends StoredPart {
  document: number;
  firstChunk: number;
  firstStatement: number;
}

/** Numbers every chunk and statement by document name, so that nothing later depends on the order of files or threads. */
export function assembleCorpus(drafts: Draft[], store: PackStore): PrintedCorpus {
  const placed: Placed[] = [];
  let [chunkCount, statementCount] = [0, 0];
  const documents = drafts.map(({ name, scope, isFile, loose, parts }, document): Document => {
    const [firstChunk, firstStatement] = [chunkCount, statementCount];
    for (const stored of parts) {
      placed.push({ ...stored, document, firstChunk: chunkCount, firstStatement: statementCount });
      chunkCount += stored.part.chunks;
      statementCount += stored.part.statements;
    }
    const { title, metadata } = parts[0].part;
    const counts = { chunkCount: chunkCount - firstChunk, statementCount: statementCount - firstStatement };
    return {
      name,
      title,
      metadata,
      scope,
      isFile,
      loose: loose || undefined,
      copyOf: undefined,
      firstChunk,
      firstStatement,
      ...counts,
    };
  });
  markCopies(documents, drafts);

  const placements = placementTable(placed);
  const names = documents.map(({ name }) => name);
  const texts = new Texts(store, placements, names, () => documents);
  const columns = loadPrints(placed, store, chunkCount, statementCount);
  const byText = internTexts(columns.statementPrints);
  return {
    ...columns,
    documents,
    placements,
    texts,
    byText,
    textOf: byText.classOf,
    textCount: byText.count,
    occurrences: (text) => byText.members(text),
    load: (statements) => texts.statements(statements),
  };
}

function markCopies(documents: Document[], drafts: Draft[]): void {
  const firstWithText = new Map<string, number>();
  documents.forEach((document, index) => {
    if (document.chunkCount === 0) return;
    const key = drafts[index].parts.map(({ part }) => part.textHash).join('') + (document.scope ?? '');
    document.copyOf = firstWithText.get(key);
    if (document.copyOf === undefined) firstWithText.set(key, index);
  });
}

function placementTable(placed: Placed[]): Uint32Array {
  const table = new Uint32Array(placed.length * PLACEMENT.width);
  const { width, ...columns } = PLACEMENT;
  for (const [column, offset] of Object.entries(columns) as [keyof typeof columns, number][]) {
    for (let part = 0; part < placed.length; part++) table[part * width + offset] = placed[part][column];
  }
  return table;
}

type Columns = Pick<
  PrintedCorpus,
  'chunkPrints' | 'statementPrints' | 'documentOf' | 'documentOfChunk' | 'chunkOf' | 'frameOf' | 'hashOf' | 'lengthOf'
>;

function loadPrints(placed: Placed[], store: PackStore, chunkCount: number, statementCount: number): Columns {
  const chunkPrints = new Int32Array(chunkCount * CHUNK.width);
  const statementPrints = new Int32Array(statementCount * STATEMENT.width);
  const documentOfChunk = new Uint32Array(chunkCount);
  const [documentOf, chunkOf, frameOf, hashOf, lengthOf] = Array.from({ length: 5 }, () => new Uint32Array(statementCount));
  let loaded: { pack: number; prints: Int32Array } | undefined;
  for (const at of placed.toSorted((a, b) => a.pack - b.pack)) {
    const { pack, part, document, firstChunk, firstStatement } = at;
    if (loaded?.pack !== pack) loaded = { pack, prints: store.prints(pack) };
    const chunksFrom = at.chunkInPack * CHUNK.width;
    const statementsFrom = at.chunksInPack * CHUNK.width + at.statementInPack * STATEMENT.width;
    chunkPrints.set(loaded.prints.subarray(chunksFrom, chunksFrom + part.chunks * CHUNK.width), firstChunk * CHUNK.width);
    statementPrints.set(
      loaded.prints.subarray(statementsFrom, statementsFrom + part.statements * STATEMENT.width),
      firstStatement * STATEMENT.width,
    );
    documentOfChunk.fill(document, firstChunk, firstChunk + part.chunks);
    for (let statement = firstStatement; statement < firstStatement + part.statements; statement++) {
      documentOf[statement] = document;
      chunkOf[statement] = firstChunk + statementPrints[statement * STATEMENT.width + STATEMENT.chunk];
      frameOf[statement] = statementPrints[statement * STATEMENT.width + STATEMENT.frame];
      lengthOf[statement] = statementPrints[statement * STATEMENT.width + STATEMENT.length] & ~HOLDS_NUMBER;
      hashOf[statement] = statementPrints[statement * STATEMENT.width + STATEMENT.exact];
    }
  }
  return { chunkPrints, statementPrints, documentOf, documentOfChunk, chunkOf, frameOf, hashOf, lengthOf };
}
