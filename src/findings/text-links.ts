import { glanceAt } from '../compare/glance.js';
import { casesAcrossDocuments, casesElsewhere, placesOf } from '../evidence/across-documents.js';
import type { Background } from '../evidence/background.js';
import type { Case } from '../evidence/case.js';
import { NOTHING_KNOWN } from '../evidence/documents.js';
import { leansOnContext, sharedWords } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { network } from '../score/score.js';
import { rowOf } from '../score/signals.js';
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
  function* rows(): Iterable<Uint32Array> {
    for (let at = 0; at < pairs.length; at += 3) yield pairs.subarray(at, at + 3);
  }
  for (const [[a, b, proposer], loaded] of withStatements(corpus, rows(), ([a, b]) => [
    ...placesOf(corpus, a),
    ...placesOf(corpus, b),
  ])) {
    const places = mapPair([a, b], (text): Statement[] => loaded.filter(({ index }) => corpus.textOf[index] === text));
    const texts = mapPair(places, ([{ text }]) => text);
    const glances = mapPair(texts, glanceAt);
    const words = mapPair(glances, (glance) => glance.words);
    const similarity = sharedWords(...words);
    if (proposer !== PROPOSER.quantity) found.histogram.add(...texts, similarity);
    if (proposer === PROPOSER.words && holdsInARow(words)) found.contained.push([a, b]);
    const isAlike = proposer === PROPOSER.frame || similarity >= settings.threshold;
    if (!isAlike && proposer !== PROPOSER.quantity) continue;
    for (const compared of casesAcrossDocuments(background, places, glances)) {
      observe?.(compared);
      const link = listedAnywhere(background, places, compared);
      if (isAlike || disagrees(link)) found.links.push(link);
    }
  }
  return found;
}

/** Two documents stay in conflict when a third repeats one of the texts in a place where it scores less. */
function listedAnywhere(background: Background, places: Pair<Statement[]>, likeliest: Case): Link {
  const { minConfidence } = background.settings;
  const isListed = (link: Link): boolean => disagrees(link) && link.judgement.confidence >= minConfidence;
  const first = linkOf(likeliest, false);
  if ('settled' in likeliest || isListed(first) || places.flat().length === 2 || likeliest.ends.some(leansOnContext))
    return first;
  // Most pairs would not be listed even in two documents that gave nothing away.
  const { evidence } = likeliest;
  const atBest = { ...evidence, place: { ...evidence.place, heading: 1, lead: 1 }, documents: NOTHING_KNOWN };
  if (network.confidence(rowOf(atBest)) < minConfidence / 2) return first;
  for (const compared of casesElsewhere(background, places, likeliest.ends)) {
    const link = linkOf(compared, false);
    if (isListed(link)) return link;
  }
  return first;
}

function holdsInARow([a, b]: Pair<string[]>): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.length < longer.length && ` ${longer.join(' ')} `.includes(` ${shorter.join(' ')} `);
}
