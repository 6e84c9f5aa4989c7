import { classesOf, Groups, inSharedMemory } from '../../match/groups.js';
import type { PrintedCorpus } from '../../match/printed-corpus.js';
import { CHUNK, HOLDS_NUMBER, STATEMENT } from '../../match/prints.js';
import type { PackStore } from '../../state/pack-store.js';
import { release } from '../../text/release.js';
import type { StoredPart } from './drafts.js';

/** A part, with the numbers that the audit has given it. */
export interface Placed extends StoredPart {
  document: number;
  firstChunk: number;
  firstStatement: number;
}

interface PrintedPart extends Pick<Placed, 'document' | 'firstChunk' | 'firstStatement'> {
  chunkPrints: Int32Array;
  /** Those of its statements. */
  prints: Int32Array;
}

type Columns = Pick<
  PrintedCorpus,
  'chunkPrints' | 'documentOf' | 'documentOfChunk' | 'chunkOf' | 'frameOf' | 'hashOf' | 'lengthOf' | 'byText' | 'secondHashOfText'
>;

/** Returns a function that makes one pass over the fingerprints, and holds one pack of them at a time. */
export function printedParts(placed: Placed[], store: PackStore): () => Iterable<PrintedPart> {
  const inOrderOnDisk = placed.toSorted((a, b) => a.pack - b.pack);
  return function* () {
    let loaded: { pack: number; prints: Int32Array } | undefined;
    for (const {
      pack,
      part,
      document,
      firstChunk,
      firstStatement,
      chunkInPack,
      chunksInPack,
      statementInPack,
    } of inOrderOnDisk) {
      if (loaded?.pack !== pack) {
        if (loaded) release(loaded.prints);
        loaded = { pack, prints: store.prints(pack) };
      }
      const chunksFrom = chunkInPack * CHUNK.width;
      const statementsFrom = chunksInPack * CHUNK.width + statementInPack * STATEMENT.width;
      const chunkPrints = loaded.prints.subarray(chunksFrom, chunksFrom + part.chunks * CHUNK.width);
      const prints = loaded.prints.subarray(statementsFrom, statementsFrom + part.statements * STATEMENT.width);
      yield { document, firstChunk, firstStatement, chunkPrints, prints };
    }
  };
}

/** What stays in memory of the fingerprints. Bands and signatures, which are most of them, don't. */
export function readColumns(parts: Iterable<PrintedPart>, chunkCount: number, statementCount: number): Columns {
  const chunkPrints = new Int32Array(chunkCount * CHUNK.width);
  const documentOfChunk = new Uint32Array(chunkCount);
  const [documentOf, chunkOf, frameOf, hashOf] = Array.from({ length: 4 }, () => inSharedMemory(statementCount));
  const lengthOf = new Uint32Array(statementCount);
  const secondHashOf = new Int32Array(statementCount);
  for (const part of parts) {
    const { document, firstChunk, prints } = part;
    chunkPrints.set(part.chunkPrints, firstChunk * CHUNK.width);
    documentOfChunk.fill(document, firstChunk, firstChunk + part.chunkPrints.length / CHUNK.width);
    for (let row = 0, statement = part.firstStatement; row < prints.length; row += STATEMENT.width, statement++) {
      documentOf[statement] = document;
      chunkOf[statement] = firstChunk + prints[row + STATEMENT.chunk];
      frameOf[statement] = prints[row + STATEMENT.frame];
      lengthOf[statement] = prints[row + STATEMENT.length] & ~HOLDS_NUMBER;
      hashOf[statement] = prints[row + STATEMENT.exact];
      secondHashOf[statement] = prints[row + STATEMENT.exact + 1];
    }
  }
  return { chunkPrints, documentOf, documentOfChunk, chunkOf, frameOf, hashOf, lengthOf, ...numberTexts(hashOf, secondHashOf) };
}

function numberTexts(hashOf: Uint32Array, secondHashOf: Int32Array): Pick<Columns, 'byText' | 'secondHashOfText'> {
  const areEqual = (a: number, b: number): boolean => secondHashOf[a] === secondHashOf[b];
  const byText = new Groups(
    classesOf(hashOf.length, (statement) => hashOf[statement], areEqual, inSharedMemory),
    inSharedMemory,
  );
  const secondHashOfText = new Int32Array(byText.count);
  for (let text = 0; text < byText.count; text++) secondHashOfText[text] = secondHashOf[byText.first(text)];
  release(secondHashOf);
  return { byText, secondHashOfText };
}
