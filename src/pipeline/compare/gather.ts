import type { Gathered } from '../../findings/find.js';
import type { LinkPartitions } from '../../findings/link-partitions.js';
import { findReplacements } from '../../findings/replacements.js';
import type { Replacement } from '../../model/audit.js';
import type { RankedFindings } from '../../state/ranked-findings.js';
import type { Pair } from '../../terms/term.js';
import { batches } from '../../text/batches.js';
import type { DisjointSets } from '../../text/disjoint-sets.js';
import type { Lanes } from './lanes.js';

/** Each thread holds so many while they are shared out. */
const PARTITIONS_AT_ONCE = 12;

/** What follows from the findings of all partitions. */
export interface Outcomes extends Pick<Gathered, 'sameMeaning'> {
  replacements: Replacement[];
}

/** Turns the links into findings on all threads, and hands those to `findings`. */
export async function gatherPartitions(
  lanes: Lanes,
  links: LinkPartitions,
  lineages: DisjointSets,
  findings: RankedFindings,
): Promise<Outcomes> {
  const clearing: number[][] = [];
  const sameMeaning: Pair<number>[][] = [];
  for (const partitions of batches(links.partitions(), PARTITIONS_AT_ONCE)) {
    const first = clearing.length;
    const queue = partitions.map((partition) => ({ links: partition, lineages: lineages.memory }));
    await lanes.start('findings', queue, (at, gathered) => {
      findings.add(gathered.rows, first + at);
      clearing.push(gathered.clearing);
      sameMeaning.push(gathered.sameMeaning);
    })();
  }
  return { replacements: findReplacements(lanes.background, clearing.flat()), sameMeaning: sameMeaning.flat() };
}
