import { SimilarityBands } from '../../findings/histogram.js';
import type { WrittenLink } from '../../findings/links.js';
import { planMoves } from '../../findings/moves.js';
import type { TextPairs } from '../../findings/text-links.js';
import { planTextPairs } from '../../findings/text-pairs.js';
import type { Search } from '../../match/candidates.js';
import type { Pair } from '../../terms/term.js';
import { batches, textsAtOnce } from '../../text/batches.js';
import { DisjointSets } from '../../text/disjoint-sets.js';
import { release } from '../../text/release.js';
import { SparseSets } from '../../text/sparse-sets.js';
import { neighbours } from '../../versions/families.js';
import type { Lanes } from './lanes.js';
import { readRevisionResult, readTextPairResult } from './results.js';
import { shared } from './shared-corpus.js';
import { type Memory, startStage } from './stage.js';

export interface Linked {
  /** Each set is one statement through all the versions of its document. */
  lineages: DisjointSets;
  bands: SimilarityBands;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** Moves have these, behind every pair of versions and of texts. */
const LAST_TURNS = 2 ** 32;

/** So many batches hold as many texts as are read from disk at once. The threads then end at about the same time. */
const BATCHES_IN_A_READING = 8;

/** Takes each link as its comparison ends. Comparisons that are sorted by `turn` are in the same order in every audit of a corpus. */
export type TakeLink = (link: WrittenLink, turn: number) => void;

/** Compares and scores every pair that alignment or matching proposes. */
export async function linkStatements(
  lanes: Lanes,
  startSearch: () => Search,
  takeLink: TakeLink,
  memory?: Memory,
): Promise<Linked> {
  const { corpus, versions } = lanes.background;
  const size = Math.ceil(textsAtOnce(corpus.textOf.length) / BATCHES_IN_A_READING);
  const linked: Linked = {
    lineages: DisjointSets.inSharedMemory(corpus.textOf.length),
    bands: new SimilarityBands(),
    contained: [],
  };
  const hasCounterpart: Pair<Uint8Array> = [new Uint8Array(corpus.textOf.length), new Uint8Array(corpus.textOf.length)];

  const revisions = versions.families.flatMap((family) => [...neighbours(family)]);
  const finishVersions = startStage(lanes, memory, 'versions', {
    count: revisions.length,
    keysOf: (keys) => keys.ofRevisions(revisions),
    divide: (missing) => batches(missing, size, (at) => corpus.documents[revisions[at][1]].statementCount),
    batchOf: (numbers) => Array.from(numbers, (at) => revisions[at]),
    take: (at, result) => {
      const { links, lineages } = readRevisionResult(corpus, revisions[at], result);
      for (const link of links) takeLink(link, at);
      for (const [older, newer, length] of lineages) {
        for (let step = 0; step < length; step++) linked.lineages.join(older + step, newer + step);
        hasCounterpart[0].fill(1, older, older + length);
        hasCounterpart[1].fill(1, newer, newer + length);
      }
    },
  });
  const search = startSearch();
  const quantities: Uint32Array[] = [];
  const finishQuantities = lanes.start('quantities', search.quantities, (at, proposed) => {
    quantities[at] = proposed;
  });
  const candidates = search.findCandidates();
  await finishVersions();

  const moves = planMoves(lanes.background, hasCounterpart);
  for (const flags of hasCounterpart) release(flags);
  const finishMoves = startStage(lanes, memory, 'moves', {
    count: moves.length,
    keysOf: (keys) => keys.ofMoves(moves),
    divide: (missing) => batches(missing, size, (at) => moves[at].statements.length),
    batchOf: (numbers) => Array.from(numbers, (at) => moves[at]),
    take: (at, result) => {
      const { links } = readRevisionResult(corpus, [moves[at].older, moves[at].newer], result);
      for (const link of links) takeLink(link, LAST_TURNS + at);
    },
  });
  await finishQuantities();

  const pairs = planTextPairs(corpus, linked.lineages, candidates, quantities);
  const finishTexts = startStage(lanes, memory, 'texts', {
    count: pairs.length / 3,
    keysOf: (keys) => keys.ofTextPairs(pairs),
    divide: (missing) => batches(inClusters(pairs, missing), size),
    batchOf: (numbers) => pick(pairs, numbers),
    take: (at, result) => {
      const texts: [number, number] = [pairs[3 * at], pairs[3 * at + 1]];
      const { links, entry, isContained } = readTextPairResult(corpus, texts, result);
      for (const link of links) takeLink(link, revisions.length + at);
      if (entry) linked.bands.count(entry, ...texts);
      if (isContained) linked.contained.push(texts);
    },
  });
  await finishMoves();
  await finishTexts();
  return linked;
}

/** Pairs that share texts go together, so that a text is read from disk and into terms once for all of them. */
function inClusters(pairs: TextPairs, wanted: Uint32Array): Uint32Array {
  const clusters = new SparseSets();
  for (const pair of wanted) clusters.join(pairs[3 * pair], pairs[3 * pair + 1]);
  const clusterOf = new Uint32Array(pairs.length / 3);
  for (const pair of wanted) clusterOf[pair] = clusters.find(pairs[3 * pair]);
  const earlierOf = (pair: number): number => Math.min(pairs[3 * pair], pairs[3 * pair + 1]);
  return wanted.sort((a, b) => clusterOf[a] - clusterOf[b] || earlierOf(a) - earlierOf(b));
}

function pick(pairs: TextPairs, wanted: Uint32Array): TextPairs {
  return shared(new Uint32Array(3 * wanted.length).map((_, at) => pairs[3 * wanted[Math.floor(at / 3)] + (at % 3)]));
}
