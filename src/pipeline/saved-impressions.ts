import type { Document } from '../model/corpus.js';
import type { SavedComparisons } from '../state/saved-comparisons.js';
import { batches } from '../text/batches.js';
import { hashTextToBits } from '../text/hash.js';
import type { Impression, ImpressionMemory } from '../versions/editions.js';
import { codeVersion } from './ingest/code-version.js';

const STAGE = 'impressions';
const DOCUMENTS_IN_A_BLOCK = 500;

/** Spares the search for versions the reading of documents that have not changed. `contents` are by document. */
export function savedImpressions(saved: SavedComparisons, documents: Document[], contents: string[]): ImpressionMemory {
  const code = hashTextToBits(JSON.stringify([codeVersion(), process.versions]));
  // Identical files have one content, and each needs a key of its own.
  const keys = BigUint64Array.from(contents, (content, at) => hashTextToBits(`${code} ${content} ${documents[at].name}`));
  return {
    recall: () => {
      const impressions = new Map<number, Impression>();
      // One audit may have read its text, and a later one its manner.
      saved.recall(STAGE, keys, (at, json) => impressions.set(at, { ...impressions.get(at), ...JSON.parse(json) }));
      return impressions;
    },
    keep: (impressions) => {
      for (const block of batches(impressions, DOCUMENTS_IN_A_BLOCK)) {
        const ofBlock = block.map(([document]) => keys[document]);
        const results = block.map(([, impression]) => JSON.stringify(impression));
        saved.keep(STAGE, ofBlock, results);
      }
    },
  };
}
