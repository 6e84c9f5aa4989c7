import { glanceAt } from '../compare/glance.js';
import { casesAcrossDocuments, casesElsewhere } from '../evidence/across-documents.js';
import type { Background } from '../evidence/background.js';
import type { Case } from '../evidence/case.js';
import { NOTHING_KNOWN } from '../evidence/documents.js';
import { isSameWord, type Word } from '../language/vocabulary.js';
import { leansOnContext, shareInCommon } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { network } from '../score/score.js';
import { rowOf } from '../score/signals.js';
import { mapPair, type Pair } from '../terms/term.js';
import { type Entry, entryOf } from './histogram.js';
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
  /** For the histogram. A pair that only measures the same thing has none. */
  entry?: Entry;
  /** One holds the other's words in a row. */
  isContained: boolean;
}

/** Judges two texts that no alignment has settled. `places` are the statements in which each is tried. */
export function linkTexts(
  background: Background,
  places: Pair<Statement[]>,
  proposer: number,
  observe?: (compared: Case) => void,
): TextLinks {
  const texts = mapPair(places, ([{ text }]) => text);
  const glances = mapPair(texts, glanceAt);
  const words = mapPair(glances, (glance) => glance.words);
  const similarity = shareInCommon(words[0], words[1]);
  const found: TextLinks = {
    links: [],
    entry: proposer === PROPOSER.quantity ? undefined : entryOf(texts, similarity),
    isContained: proposer === PROPOSER.words && holdsInARow(words),
  };
  const isAlike = proposer === PROPOSER.frame || similarity >= background.settings.threshold;
  if (!isAlike && proposer !== PROPOSER.quantity) return found;
  for (const compared of casesAcrossDocuments(background, places, glances)) {
    observe?.(compared);
    const link = listedAnywhere(background, places, compared);
    if (isAlike || disagrees(link)) found.links.push(link);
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

function holdsInARow([a, b]: Pair<Word[]>): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  if (shorter.length === 0 || shorter.length === longer.length) return false;
  for (let start = 0; start + shorter.length <= longer.length; start++) {
    let at = 0;
    while (at < shorter.length && isSameWord(shorter[at], longer[start + at])) at++;
    if (at === shorter.length) return true;
  }
  return false;
}
