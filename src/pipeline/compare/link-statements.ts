import { Histogram } from '../../findings/histogram.js';
import type { Link } from '../../findings/links.js';
import { planTextPairs } from '../../findings/text-pairs.js';
import type { Candidates } from '../../model/corpus.js';
import { batches, textsAtOnce } from '../../text/batches.js';
import { DisjointSets } from '../../text/disjoint-sets.js';
import { neighbours } from '../../versions/families.js';
import type { Lanes } from './lanes.js';
import { shared } from './shared-corpus.js';

export interface Linked {
  links: Link[];
  /** Each set is one statement through all the versions of its document. */
  lineages: DisjointSets;
  histogram: Histogram;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** So many batches hold as many texts as are read from disk at once. The threads then end at about the same time. */
const BATCHES_IN_A_READING = 8;

/** Compares and scores every pair that alignment or matching proposes. */
export async function linkStatements(lanes: Lanes, findCandidates: () => Candidates): Promise<Linked> {
  const { corpus, versions } = lanes.background;
  const size = Math.ceil(textsAtOnce(corpus.textOf.length) / BATCHES_IN_A_READING);
  const revisions = versions.families.flatMap((family) => [...neighbours(family)]);
  const finishVersions = lanes.start('versions', [
    ...batches(revisions, size, ([, newer]) => corpus.documents[newer].statementCount),
  ]);
  const candidates = findCandidates();
  const finishQuantities = lanes.start('quantities', candidates.quantities);

  const changes = await finishVersions();
  const lineages = new DisjointSets(corpus.textOf.length);
  for (const { lineages: pairs } of changes) for (let at = 0; at < pairs.length; at += 2) lineages.join(pairs[at], pairs[at + 1]);
  const pairs = shared(planTextPairs(corpus, lineages, candidates, await finishQuantities()));
  const parts = Array.from({ length: Math.ceil(pairs.length / (3 * size)) }, (_, part) =>
    pairs.subarray(3 * size * part, 3 * size * (part + 1)),
  );
  const across = await lanes.start('texts', parts)();
  return {
    links: [...changes, ...across].flatMap(({ links }) => links),
    lineages,
    histogram: Histogram.sum(across.map(({ histogram }) => histogram)),
    contained: across.flatMap(({ contained }) => contained),
  };
}
