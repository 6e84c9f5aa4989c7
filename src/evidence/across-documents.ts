import { agreementAtAGlance, type Glance, relateAtAGlance, stateTheSame } from '../compare/glance.js';
import { areDuplicates } from '../compare/identity.js';
import { asParallel, type Discrepancy, relate } from '../compare/relate.js';
import { headingWords, leansOnContext, ownHeading, shareInCommon } from '../language/wording.js';
import type { Corpus, Statement } from '../model/corpus.js';
import { mapPair, type Pair } from '../terms/term.js';
import { groupBy } from '../text/group-by.js';
import { APART, type Background } from './background.js';
import type { Case } from './case.js';
import { countTogether, countUnderBothHeadings, documentSignals } from './documents.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { loneEvidence } from './lone.js';
import { RELATION, type Setting, UNALIGNED } from './place.js';

/** A text is tried in so many of its places. */
const MOST_PLACES = 12;

/** The places in which a text is tried: all of them, or a spread from the first to the last. */
export function placesOf({ occurrences }: Corpus, text: number): number[] {
  const all = occurrences(text);
  if (all.length <= MOST_PLACES) return Array.from(all);
  return Array.from({ length: MOST_PLACES }, (_, at) => all[Math.round((at * (all.length - 1)) / (MOST_PLACES - 1))]);
}

/** Two texts that no alignment pairs, in those of their places where they are likeliest to be about the same thing. */
export function casesAcrossDocuments(background: Background, places: Pair<Statement[]>, glances: Pair<Glance>): Case[] {
  const apart: Pair<Statement>[] = [];
  for (const a of places[0]) {
    for (const b of places[1]) if (background.speakerOf(a.index) !== background.speakerOf(b.index)) apart.push([a, b]);
  }
  const open = apart.filter((ends) => !background.whyApart(ends));
  if (open.length > 0) return likeliest(background, open).map((ends) => caseOf(background, ends, glances));

  const ends = apart[0] ?? mapPair(places, ([first]) => first);
  const why = background.whyApart(ends) ?? APART.oneDocument;
  const passages = mapPair(ends, (end) => background.passageOf(end));
  const agreement = agreementAtAGlance(passages, glances);
  if (agreement) return [{ ends, settled: agreement }];
  if (stateTheSame(glances) || areDuplicates(...passages)) {
    const found = relate(passages);
    return [{ ends, settled: found.verdict === 'discrepancy' ? asParallel(found, why) : found }];
  }
  const similarity = shareInCommon(glances[0].words, glances[1].words);
  return [{ ends, settled: { verdict: 'explained', reason: 'parallel', why, similarity } }];
}

/** The same two texts in the other documents that hold them. */
export function* casesElsewhere(background: Background, places: Pair<Statement[]>, tried: Pair<Statement>): Iterable<Case> {
  const [inA, inB] = mapPair(places, (own) =>
    Array.from(groupBy(own, ({ place }) => place.documentIndex).values(), ([first]) => first),
  );
  for (const a of inA) {
    for (const b of inB) {
      const isOpen = background.speakerOf(a.index) !== background.speakerOf(b.index) && !background.whyApart([a, b]);
      if (isOpen && !(tried.includes(a) && tried.includes(b))) yield caseOf(background, [a, b]);
    }
  }
}

/** The best pair of places. A text that leans on its heading is a statement of its own under each, so it gets a pair for each. */
function likeliest(background: Background, open: Pair<Statement>[]): Pair<Statement>[] {
  if (open.length === 1) return open;
  const { corpus } = background;
  const known = new Map<Statement, string>();
  const contextOf = (end: Statement): string => {
    const context = known.get(end) ?? [...headingWords(ownHeading(end)), end.lead].join(' ');
    known.set(end, context);
    return context;
  };
  const ranked = open
    .map((ends) => {
      const [a, b] = ends;
      const contexts = mapPair(ends, contextOf);
      const merit =
        Number(contexts[0] === contexts[1]) -
        4 * countTogether(corpus, ends) +
        neighboursOf(corpus, ends).neighbours +
        sharedStart(a.place.document, b.place.document);
      return { ends, merit, context: contexts[0] === contexts[1] ? contexts[0] : undefined };
    })
    .sort((one, other) => other.merit - one.merit);
  const [best] = ranked;
  if (ranked.every(({ context }) => context === best.context) || !best.ends.some(leansOnContext)) return [best.ends];
  const others = [...groupBy(ranked, ({ context }) => context)].filter(([context]) => context !== best.context);
  return [best.ends, ...others.map(([, [{ ends }]]) => ends)];
}

function caseOf(background: Background, given: Pair<Statement>, glances?: Pair<Glance>): Case {
  const [a, b] = given;
  const isReversed = background.isInOlderSnapshot([b, a]) || (!background.isInOlderSnapshot(given) && a.text > b.text);
  const ends: Pair<Statement> = isReversed ? [b, a] : given;
  const found = relateAtAGlance(
    mapPair(ends, (end) => background.passageOf(end)),
    isReversed && glances ? [glances[1], glances[0]] : glances,
  );
  if (found.verdict !== 'discrepancy') return { ends, settled: found };
  // The records of an export that name no source stand in no document, and beside none of the others.
  if (ends.some(({ place }) => background.corpus.documents[place.documentIndex].loose))
    return { ends, discrepancy: found, evidence: loneEvidence(found, 'cross-document') };
  // Two documents that say the one under one heading, and the other under another, agree under each.
  if (countUnderBothHeadings(background.corpus, ends) === 2) return { ends, settled: asParallel(found, APART.oneDocument) };
  const relation = hasMoved(background, ends) ? RELATION.moved : RELATION.across;
  const pair = mapPair(ends, ({ place }) => place.documentIndex);
  const evidence = evidenceAcross(background, ends, found, relation);
  return { ends, discrepancy: found, evidence, doubts: () => background.strangers.signalsOf(pair) };
}

export function evidenceAcross(
  { corpus }: Background,
  ends: Pair<Statement>,
  discrepancy: Discrepancy,
  relation: Setting['relation'],
): Evidence {
  const documents = documentSignals(corpus, ends, discrepancy);
  return gatherEvidence(discrepancy, { ...UNALIGNED, ...neighboursOf(corpus, ends), relation }, documents);
}

/** The first is in an older snapshot, and no other version of either document holds that document's text. */
function hasMoved(background: Background, ends: Pair<Statement>): boolean {
  const { corpus } = background;
  const standsInOtherVersion = ({ index }: Statement): boolean =>
    corpus
      .occurrences(corpus.textOf[index])
      .some(
        (other) =>
          corpus.documentOf[other] !== corpus.documentOf[index] && background.speakerOf(other) === background.speakerOf(index),
      );
  return background.isInOlderSnapshot(ends) && !ends.some(standsInOtherVersion);
}

function neighboursOf(
  { frameOf, documentOf }: Corpus,
  [{ index: a }, { index: b }]: Pair<Statement>,
): Pick<Setting, 'follows' | 'precedes' | 'neighbours'> {
  const isAlikeAt = (step: number): boolean =>
    documentOf[a + step] === documentOf[a] && documentOf[b + step] === documentOf[b] && frameOf[a + step] === frameOf[b + step];
  const follows = isAlikeAt(-1);
  const precedes = isAlikeAt(1);
  return { follows, precedes, neighbours: 0.6 * Number(follows) + 0.4 * Number(precedes) };
}

/** From 0 to 1: how much of their paths two documents have in common. */
function sharedStart(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at / Math.max(a.length, b.length);
}
