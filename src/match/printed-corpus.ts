import type { Corpus } from '../model/corpus.js';
import type { Texts } from '../state/texts.js';
import type { Groups } from './groups.js';

/** A corpus with the fingerprints that matching needs. */
export interface PrintedCorpus extends Corpus {
  chunkPrints: Int32Array;
  /** Reads the statements' fingerprints from disk, part by part and in any order. They are too large to keep. */
  statementPrints(): Iterable<{ firstStatement: number; prints: Int32Array }>;
  /** By text: the second word of its hash, of which `hashOf` holds the first. */
  secondHashOfText: Int32Array;
  documentOfChunk: Uint32Array;
  /** By statement, in characters; 0 for a heading. */
  lengthOf: Uint32Array;
  /** The statements of each text. */
  byText: Groups;
  texts: Texts;
  placements: Uint32Array;
}
