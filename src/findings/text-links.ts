import { casesAcrossDocuments, placesOf } from '../evidence/across-documents.js';
import type { Background } from '../evidence/background.js';
import type { Case } from '../evidence/case.js';
import { sharedWords, wordsOf } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { mapPair, type Pair } from '../terms/term.js';
import { withStatements } from '../versions/batches.js';
import { Histogram } from './histogram.js';
import { disagrees, type Link, linkOf } from './links.js';

/** What proposed a pair of texts. */
export const PROPOSER = {
  /** They are equal but for values and polarity, and are always compared. */
  frame: 0,
  /** They share many words, and are compared from the threshold up. */
  words: 1,
  /** They measure the same thing, and are only listed where they may disagree. */
  quantity: 2,
} as const;

/** A batch of pairs: [text, text, proposer, text, text, proposer, …]. */
export type TextPairs = Uint32Array;

export interface TextLinks {
  links: Link[];
  histogram: Histogram;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** Judges pairs of texts that no alignment has settled. */
export function linkTexts(background: Background, pairs: TextPairs, observe?: (compared: Case) => void): TextLinks {
  const { corpus, settings } = background;
  const found: TextLinks = { links: [], histogram: new Histogram(), contained: [] };
  const rows = Array.from({ length: pairs.length / 3 }, (_, row) => pairs.subarray(3 * row, 3 * row + 3));
  for (const [[a, b, proposer], loaded] of withStatements(corpus, rows, ([a, b]) => [
    ...placesOf(corpus, a),
    ...placesOf(corpus, b),
  ])) {
    const places = mapPair([a, b], (text): Statement[] => loaded.filter(({ index }) => corpus.textOf[index] === text));
    const texts = mapPair(places, ([{ text }]) => text);
    const words = mapPair(texts, wordsOf);
    const similarity = sharedWords(...words);
    if (proposer !== PROPOSER.quantity) found.histogram.add(...texts, similarity);
    if (proposer === PROPOSER.words && holdsInARow(words)) found.contained.push([a, b]);
    const isAlike = proposer === PROPOSER.frame || similarity >= settings.threshold;
    if (!isAlike && proposer !== PROPOSER.quantity) continue;
    for (const compared of casesAcrossDocuments(background, places)) {
      observe?.(compared);
      const link = linkOf(compared, false);
      if (isAlike || disagrees(link)) found.links.push(link);
    }
  }
  return found;
}

function holdsInARow([a, b]: Pair<string[]>): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.length < longer.length && ` ${longer.join(' ')} `.includes(` ${shorter.join(' ')} `);
}
