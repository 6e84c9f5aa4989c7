import type { SimilarityBand } from '../model/audit.js';
import { hashText } from '../text/hash.js';
import { compareText } from '../text/order.js';

const BANDS = 20;
const LOWEST_BAND = 8;
const EXAMPLES = 3;

type Example = SimilarityBand['examples'][number];

/** Counts candidate pairs by similarity. Its examples are those with the lowest hashes: a fair draw that never changes. */
export class Histogram {
  private readonly bands = Array.from({ length: BANDS }, () => ({ pairs: 0, drawn: [] as { hash: string; example: Example }[] }));

  add(a: string, b: string, similarity: number): void {
    const band = this.bands[Math.max(LOWEST_BAND, Math.min(BANDS - 1, Math.floor(similarity * BANDS + 1e-9)))];
    band.pairs++;
    const hash = hashText(a + b);
    if (band.drawn.length === EXAMPLES && hash >= band.drawn[EXAMPLES - 1].hash) return;
    band.drawn = [...band.drawn, { hash, example: { a, b, similarity } }]
      .sort((one, other) => compareText(one.hash, other.hash))
      .slice(0, EXAMPLES);
  }

  toBands(): SimilarityBand[] {
    return this.bands
      .map(({ pairs, drawn }, band) => ({
        from: band === LOWEST_BAND ? 0 : band / BANDS,
        to: (band + 1) / BANDS,
        pairs,
        examples: drawn.map(({ example }) => example),
      }))
      .slice(LOWEST_BAND);
  }
}
