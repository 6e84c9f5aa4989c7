import type { PrintedCorpus } from '../../match/printed-corpus.js';
import type { Document } from '../../model/corpus.js';
import type { PackStore } from '../../state/pack-store.js';
import { PLACEMENT, Texts } from '../../state/texts.js';
import { type Placed, printedParts, readColumns } from './columns.js';
import type { Draft } from './drafts.js';

/** Numbers every chunk and statement by document name, so that nothing later depends on the order of files or threads. */
export function assembleCorpus(drafts: Draft[], store: PackStore): PrintedCorpus {
  const placed: Placed[] = [];
  let [chunkCount, statementCount] = [0, 0];
  const documents = drafts.map(({ name, scope, isFile, loose, parts }, document): Document => {
    const [firstChunk, firstStatement] = [chunkCount, statementCount];
    // Field by field, since an object that is made by spreading takes several times the memory.
    for (const { part, pack, chunkInPack, statementInPack, chunksInPack, input } of parts) {
      placed.push({
        part,
        pack,
        chunkInPack,
        statementInPack,
        chunksInPack,
        input,
        document,
        firstChunk: chunkCount,
        firstStatement: statementCount,
      });
      chunkCount += part.chunks;
      statementCount += part.statements;
    }
    const { title, metadata } = parts[0].part;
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
      chunkCount: chunkCount - firstChunk,
      statementCount: statementCount - firstStatement,
    };
  });
  markCopies(documents, drafts);

  const placements = placementTable(placed);
  const names = documents.map(({ name }) => name);
  const texts = new Texts(store, placements, names, () => documents);
  const parts = printedParts(placed, store);
  const columns = readColumns(parts(), chunkCount, statementCount);
  const { byText } = columns;
  return {
    ...columns,
    documents,
    placements,
    texts,
    statementPrints: parts,
    textOf: byText.classOf,
    textCount: byText.count,
    occurrences: (text) => byText.members(text),
    load: (statements) => texts.statements(statements),
  };
}

/** By document: equal only where its statements are read from the same bytes. */
export function contentsOf(drafts: Draft[], store: PackStore): string[] {
  const checksums = store.checksums();
  return drafts.map(({ parts }) =>
    parts.map(({ pack, statementInPack, part }) => [checksums.get(pack) ?? pack, statementInPack, part.statements]).join(' '),
  );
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
