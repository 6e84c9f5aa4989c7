import { SimilarityBands } from '../../findings/histogram.js';
import type { Link } from '../../findings/links.js';
import { planMoves } from '../../findings/moves.js';
import type { TextPairs } from '../../findings/text-links.js';
import { planTextPairs } from '../../findings/text-pairs.js';
import type { Candidates } from '../../model/corpus.js';
import type { SavedComparisons } from '../../state/saved-comparisons.js';
import type { Pair } from '../../terms/term.js';
import { batches, textsAtOnce } from '../../text/batches.js';
import { DisjointSets } from '../../text/disjoint-sets.js';
import { SparseSets } from '../../text/sparse-sets.js';
import { neighbours } from '../../versions/families.js';
import type { Batch } from './batches.js';
import type { ComparisonKeys } from './keys.js';
import type { Lanes } from './lanes.js';
import { readRevisionResult, readTextPairResult } from './results.js';
import { shared } from './shared-corpus.js';

export interface Linked {
  links: Link[];
  /** Each set is one statement through all the versions of its document. */
  lineages: DisjointSets;
  bands: SimilarityBands;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** Spares an audit the comparisons that the last one made. */
export interface Memory {
  keys: ComparisonKeys;
  saved: SavedComparisons;
}

/** So many batches hold as many texts as are read from disk at once. The threads then end at about the same time. */
const BATCHES_IN_A_READING = 8;

/** Compares and scores every pair that alignment or matching proposes. */
export async function linkStatements(lanes: Lanes, findCandidates: () => Candidates, memory?: Memory): Promise<Linked> {
  const { corpus, versions } = lanes.background;
  const size = Math.ceil(textsAtOnce(corpus.textOf.length) / BATCHES_IN_A_READING);
  const revisions = versions.families.flatMap((family) => [...neighbours(family)]);
  const finishVersions = startStage(lanes, memory, 'versions', {
    count: revisions.length,
    keysOf: (keys) => keys.ofRevisions(revisions),
    batchesOf: inBatches(revisions, size, ([, newer]) => corpus.documents[newer].statementCount),
  });
  const candidates = findCandidates();
  const finishQuantities = lanes.start('quantities', candidates.quantities);

  const linked: Linked = {
    links: [],
    lineages: new DisjointSets(corpus.textOf.length),
    bands: new SimilarityBands(),
    contained: [],
  };
  const hasCounterpart: Pair<Uint8Array> = [new Uint8Array(corpus.textOf.length), new Uint8Array(corpus.textOf.length)];
  (await finishVersions()).forEach((result, at) => {
    const [links, lineages] = readRevisionResult(corpus, revisions[at], result);
    for (const link of links) linked.links.push(link);
    for (let end = 0; end < lineages.length; end += 2) linked.lineages.join(lineages[end], lineages[end + 1]);
    for (let end = 0; end < lineages.length; end++) hasCounterpart[end % 2][lineages[end]] = 1;
  });

  const moves = planMoves(lanes.background, hasCounterpart);
  const finishMoves = startStage(lanes, memory, 'moves', {
    count: moves.length,
    keysOf: (keys) => keys.ofMoves(moves),
    batchesOf: inBatches(moves, size, ({ statements }) => statements.length),
  });
  const pairs = planTextPairs(corpus, linked.lineages, candidates, await finishQuantities());
  const finishTexts = startStage(lanes, memory, 'texts', {
    count: pairs.length / 3,
    keysOf: (keys) => keys.ofTextPairs(pairs),
    arrange: (missing) => inClusters(pairs, missing),
    batchesOf: (missing) => Array.from(batches(missing, size), (batch) => pick(pairs, batch)),
  });
  const ofMoves = await finishMoves();
  const ofTexts = await finishTexts();
  // The other threads give up their memory before the results become links.
  await lanes.close();
  ofTexts.forEach((result, at) => {
    const texts: [number, number] = [pairs[3 * at], pairs[3 * at + 1]];
    const [links, entry, isContained] = readTextPairResult(corpus, texts, result);
    for (const link of links) linked.links.push(link);
    if (entry) linked.bands.count(entry, ...texts);
    if (isContained) linked.contained.push(texts);
  });
  ofMoves.forEach((result, at) => {
    const [links] = readRevisionResult(corpus, [moves[at].older, moves[at].newer], result);
    for (const link of links) linked.links.push(link);
  });
  return linked;
}

type SavedStage = 'versions' | 'moves' | 'texts';

/** The comparisons of a stage, by their numbers. */
interface Comparisons<Of extends SavedStage> {
  count: number;
  keysOf(keys: ComparisonKeys): BigUint64Array;
  /** The order in which they are best made. It changes no result. */
  arrange?(missing: number[]): number[];
  batchesOf(missing: number[]): Batch<Of>[];
}

/** Starts those that are not remembered. The returned function gives all results in order, the old and the new alike. */
function startStage<Of extends SavedStage>(
  lanes: Lanes,
  memory: Memory | undefined,
  stage: Of,
  { count, keysOf, arrange = (missing) => missing, batchesOf }: Comparisons<Of>,
): () => Promise<string[]> {
  const keys = memory ? keysOf(memory.keys) : new BigUint64Array();
  const known = memory?.saved.recall(stage, keys) ?? new Array<undefined>(count).fill(undefined);
  const missing = arrange([...known.keys()].filter((at) => known[at] === undefined));
  const finish = lanes.start(stage, batchesOf(missing));
  return async () => {
    for (const [at, result] of ((await finish()) as string[][]).flat().entries()) known[missing[at]] = result;
    const results = known.splice(0) as string[];
    memory?.saved.keep(stage, keys, results);
    return results;
  };
}

function inBatches<Item>(items: Item[], size: number, weigh: (item: Item) => number): (missing: number[]) => Item[][] {
  return (missing) => {
    const wanted = missing.map((at) => items[at]);
    return [...batches(wanted, size, weigh)];
  };
}

/** Pairs that share texts go together, so that a text is read from disk and into terms once for all of them. */
function inClusters(pairs: TextPairs, wanted: number[]): number[] {
  const clusters = new SparseSets();
  for (const pair of wanted) clusters.join(pairs[3 * pair], pairs[3 * pair + 1]);
  const clusterOf = new Uint32Array(pairs.length / 3);
  for (const pair of wanted) clusterOf[pair] = clusters.find(pairs[3 * pair]);
  const earlierOf = (pair: number): number => Math.min(pairs[3 * pair], pairs[3 * pair + 1]);
  return wanted.sort((a, b) => clusterOf[a] - clusterOf[b] || earlierOf(a) - earlierOf(b));
}

function pick(pairs: TextPairs, wanted: number[]): TextPairs {
  return shared(new Uint32Array(3 * wanted.length).map((_, at) => pairs[3 * wanted[Math.floor(at / 3)] + (at % 3)]));
}
