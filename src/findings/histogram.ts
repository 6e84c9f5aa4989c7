import type { SimilarityBand } from '../model/audit.js';
import { hashText } from '../text/hash.js';
import { compareText } from '../text/order.js';

const BANDS = 20;
const LOWEST_BAND = 8;
const EXAMPLES = 3;

interface Drawn {
  hash: string;
  example: SimilarityBand['examples'][number];
}

const firstDrawn = (drawn: Drawn[]): Drawn[] => drawn.sort((one, other) => compareText(one.hash, other.hash)).slice(0, EXAMPLES);

/** Counts candidate pairs by similarity. Its examples are those with the lowest hashes: a fair draw that never changes. */
export class Histogram {
  readonly bands = Array.from({ length: BANDS }, () => ({ pairs: 0, drawn: [] as Drawn[] }));

  /** Of histograms that may have come from other threads, as plain data. */
  static sum(parts: Pick<Histogram, 'bands'>[]): Histogram {
    const sum = new Histogram();
    sum.bands.forEach((band, at) => {
      band.pairs = parts.reduce((pairs, { bands }) => pairs + bands[at].pairs, 0);
      band.drawn = firstDrawn(parts.flatMap(({ bands }) => bands[at].drawn));
    });
    return sum;
  }

  add(a: string, b: string, similarity: number): void {
    const band = this.bands[Math.max(LOWEST_BAND, Math.min(BANDS - 1, Math.floor(similarity * BANDS + 1e-9)))];
    band.pairs++;
    const hash = hashText(a + b);
    if (band.drawn.length === EXAMPLES && hash >= band.drawn[EXAMPLES - 1].hash) return;
    band.drawn = firstDrawn([...band.drawn, { hash, example: { a, b, similarity } }]);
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
