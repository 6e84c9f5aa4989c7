import type { Corpus, Document } from '../model/corpus.js';

/** The share of statements that two documents have in common, values aside: of the shorter one, and of the longer one. */
export function sharedText(corpus: Corpus, a: Document, b: Document): { ofShorter: number; ofLonger: number } {
  const [shorter, longer] = [a, b]
    .map(
      ({ firstStatement, statementCount }) => new Set(corpus.frameOf.subarray(firstStatement, firstStatement + statementCount)),
    )
    .sort((one, other) => one.size - other.size);
  let shared = 0;
  for (const frame of shorter) if (longer.has(frame)) shared++;
  return { ofShorter: shared / shorter.size, ofLonger: shared / longer.size };
}
