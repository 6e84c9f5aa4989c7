import type { Corpus, Document } from '../model/corpus.js';

/** The share of statements that two documents have in common, values aside: of the shorter one, and of the longer one. */
export function sharedText(corpus: Corpus, a: Document, b: Document): { ofShorter: number; ofLonger: number } {
  const [framesA, framesB] = [a, b].map(({ firstStatement: first, statementCount: count }) =>
    corpus.frameOf.subarray(first, first + count),
  );
  const both = new Uint32Array(framesA.length + framesB.length);
  both.set(framesA);
  both.set(framesB, framesA.length);
  const [inA, inB] = [countDistinct(framesA), countDistinct(framesB)];
  const shared = inA + inB - countDistinct(both);
  return { ofShorter: shared / Math.min(inA, inB), ofLonger: shared / Math.max(inA, inB) };
}

/** Sorting is several times as quick as a Set, which has to box every hash. */
function countDistinct(hashes: Uint32Array): number {
  const sorted = hashes.slice().sort();
  let count = 0;
  for (let at = 0; at < sorted.length; at++) if (at === 0 || sorted[at] !== sorted[at - 1]) count++;
  return count;
}
