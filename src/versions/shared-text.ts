import type { Corpus, Document } from '../model/corpus.js';

/** The share of statements that two documents have in common, values aside: of the shorter one, and of the longer one. */
export function sharedText(corpus: Corpus, a: Document, b: Document): { ofShorter: number; ofLonger: number } {
  const [inA, inB] = [a, b].map((document) => distinctFrames(corpus, document));
  let shared = 0;
  for (let i = 0, j = 0; i < inA.length && j < inB.length; ) {
    const order = inA[i] - inB[j];
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return { ofShorter: shared / Math.min(inA.length, inB.length), ofLonger: shared / Math.max(inA.length, inB.length) };
}

/** In ascending order. Sorting is several times as quick as a Set, which has to box every hash. */
function distinctFrames({ frameOf }: Corpus, { firstStatement, statementCount }: Document): Uint32Array {
  const frames = frameOf.slice(firstStatement, firstStatement + statementCount).sort();
  let count = 0;
  for (let at = 0; at < frames.length; at++) if (at === 0 || frames[at] !== frames[count - 1]) frames[count++] = frames[at];
  return frames.subarray(0, count);
}
