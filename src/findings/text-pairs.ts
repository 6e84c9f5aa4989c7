import type { Background } from '../evidence/background.js';
import { pairQuantities } from '../match/quantities.js';
import type { Candidates, Corpus } from '../model/corpus.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { PROPOSER, type TextPairs } from './text-links.js';

/** Up to this many texts of one frame are compared each with each. In a larger one, each is compared with the next few. */
const SMALL_FRAME = 8;
const NEXT_IN_FRAME = 2;
/** Texts that only one document holds make no conflict with each other, and a long list of like items has millions of such pairs. */
const MOST_WITHIN_A_DOCUMENT = 20_000;
/** Only a text in more places is worth a set of its lineages. */
const FEW_PLACES = 6;

/** Which texts to compare, each pair once, and none that are one statement in two versions. */
export function planTextPairs(
  corpus: Corpus,
  lineages: DisjointSets,
  candidates: Candidates,
  quantities: Uint32Array[],
): TextPairs {
  const planned: number[] = [];
  const seen = new Set<number>();
  const lineagesOfText = new Map<number, Set<number>>();
  const shareLineage = (few: Uint32Array, many: Uint32Array): boolean => {
    if (many.length <= FEW_PLACES) return few.some((one) => many.some((other) => lineages.find(one) === lineages.find(other)));
    const text = corpus.textOf[many[0]];
    const known = lineagesOfText.get(text) ?? new Set(many.map((statement) => lineages.find(statement)));
    lineagesOfText.set(text, known);
    return few.some((statement) => known.has(lineages.find(statement)));
  };
  const plannedWithin = new Uint32Array(corpus.documents.length);
  const isOneTooMany = (inA: Uint32Array, inB: Uint32Array): boolean => {
    const document = soleDocument(corpus, inA);
    return document !== undefined && document === soleDocument(corpus, inB) && ++plannedWithin[document] > MOST_WITHIN_A_DOCUMENT;
  };
  const plan = (a: number, b: number, proposer: number): void => {
    const inA = corpus.occurrences(a);
    const inB = corpus.occurrences(b);
    const isOneStatement = inA.length <= inB.length ? shareLineage(inA, inB) : shareLineage(inB, inA);
    if (!isOneStatement && !isOneTooMany(inA, inB)) planned.push(a, b, proposer);
  };

  for (const frame of candidates.frames) {
    const reach = frame.length <= SMALL_FRAME ? SMALL_FRAME : NEXT_IN_FRAME;
    for (let at = 0; at < frame.length; at++)
      for (const other of frame.subarray(at + 1, at + 1 + reach)) plan(frame[at], other, PROPOSER.frame);
  }
  const keyOf = (a: number, b: number): number => Math.min(a, b) * corpus.textCount + Math.max(a, b);
  for (const pairs of quantities) {
    for (let at = 0; at < pairs.length; at += 2) {
      const [a, b] = [pairs[at], pairs[at + 1]];
      if (seen.has(keyOf(a, b))) continue;
      seen.add(keyOf(a, b));
      plan(a, b, PROPOSER.quantity);
    }
  }
  for (let at = 0; at < candidates.pairs.length; at += 2) {
    const [a, b] = [candidates.pairs[at], candidates.pairs[at + 1]];
    if (!seen.has(keyOf(a, b))) plan(a, b, PROPOSER.words);
  }
  return Uint32Array.from(planned);
}

function soleDocument({ documentOf, documents }: Corpus, places: Uint32Array): number | undefined {
  const document = documentOf[places[0]];
  return document === documentOf[places[places.length - 1]] && !documents[document].loose ? document : undefined;
}

/** Among some texts that hold a quantity, those to compare: [a, b, a, b, …]. Texts of one frame are compared anyway. */
export function proposeQuantities(background: Background, texts: Uint32Array): Uint32Array {
  const { occurrences, textOf, frameOf, load } = background.corpus;
  const statements = [...load(Array.from(texts, (text) => occurrences(text)[0])).values()];
  const pairs = pairQuantities(
    statements,
    (a, b) => background.speakerOf(a.index) !== background.speakerOf(b.index) && frameOf[a.index] !== frameOf[b.index],
  );
  return Uint32Array.from(pairs.flat(), ({ index }) => textOf[index]);
}
