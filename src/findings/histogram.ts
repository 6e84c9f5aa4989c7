import type { SimilarityBand } from '../model/audit.js';
import type { Corpus, Statement } from '../model/corpus.js';
import { hashText } from '../text/hash.js';
import { compareText } from '../text/order.js';

const BANDS = 20;
const LOWEST_BAND = 8;
const EXAMPLES = 3;

/** The pairs with the lowest lots are a band's examples: a fair draw that never changes. */
export type Entry = [similarity: number, lot: string];

/** It holds no text, so that it can be saved. */
export function entryOf([a, b]: [string, string], similarity: number): Entry {
  return [similarity, hashText(a + b)];
}

interface Drawn {
  lot: string;
  similarity: number;
  /** Text numbers. */
  a: number;
  b: number;
}

/** Counts the entered pairs by similarity. */
export class SimilarityBands {
  private readonly bands = Array.from({ length: BANDS }, () => ({ pairs: 0, drawn: [] as Drawn[] }));

  count([similarity, lot]: Entry, a: number, b: number): void {
    const band = this.bands[Math.max(LOWEST_BAND, Math.min(BANDS - 1, Math.floor(similarity * BANDS + 1e-9)))];
    band.pairs++;
    if (band.drawn.length === EXAMPLES && lot >= band.drawn[EXAMPLES - 1].lot) return;
    band.drawn = [...band.drawn, { lot, similarity, a, b }]
      .sort((one, other) => compareText(one.lot, other.lot))
      .slice(0, EXAMPLES);
  }

  withExamples({ occurrences, load }: Corpus): SimilarityBand[] {
    const loaded = load(this.bands.flatMap(({ drawn }) => drawn.flatMap(({ a, b }) => [occurrences(a)[0], occurrences(b)[0]])));
    const wordingOf = (text: number): string => (loaded.get(occurrences(text)[0]) as Statement).text;
    return this.bands
      .map(({ pairs, drawn }, band) => ({
        from: band === LOWEST_BAND ? 0 : band / BANDS,
        to: (band + 1) / BANDS,
        pairs,
        examples: drawn.map(({ a, b, similarity }) => ({ a: wordingOf(a), b: wordingOf(b), similarity })),
      }))
      .slice(LOWEST_BAND);
  }
}
