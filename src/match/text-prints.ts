import { release } from '../text/release.js';
import type { PrintedCorpus } from './printed-corpus.js';
import { BANDS, STATEMENT } from './prints.js';

/** 64 MB. A larger corpus has its bands read in several passes, and at last one by one. */
const KEYS_AT_ONCE = 16 * 1024 * 1024;

/** One pass over the fingerprints on disk. Visits each text at its first statement, whose print starts at `row`. */
export function forEachText(corpus: PrintedCorpus, visit: (text: number, prints: Int32Array, row: number) => void): void {
  const { textOf, byText } = corpus;
  for (const { firstStatement, prints } of corpus.statementPrints()) {
    for (let row = 0, statement = firstStatement; row < prints.length; row += STATEMENT.width, statement++) {
      if (byText.first(textOf[statement]) === statement) visit(textOf[statement], prints, row);
    }
  }
}

/** Each band's keys by text, with 0 for a text that is not wanted. A band is overwritten by those after it. */
export function* readBands(
  corpus: PrintedCorpus,
  isWanted: (text: number) => boolean,
  keysAtOnce = KEYS_AT_ONCE,
): Iterable<Int32Array> {
  const size = corpus.textCount;
  const bandsAtOnce = Math.max(1, Math.min(BANDS, Math.floor(keysAtOnce / size)));
  const keys = new Int32Array(bandsAtOnce * size);
  for (let first = 0; first < BANDS; first += bandsAtOnce) {
    const count = Math.min(bandsAtOnce, BANDS - first);
    const column = STATEMENT.bands + first;
    forEachText(corpus, (text, prints, row) => {
      if (isWanted(text)) for (let band = 0; band < count; band++) keys[band * size + text] = prints[row + column + band];
    });
    for (let band = 0; band < count; band++) yield keys.subarray(band * size, (band + 1) * size);
  }
  release(keys);
}
