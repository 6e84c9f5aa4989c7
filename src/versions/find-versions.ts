import type { Corpus } from '../model/corpus.js';
import {
  type Edition,
  type ImpressionMemory,
  newImpressions,
  readEditions,
  readTexts,
  type VersionSettings,
} from './editions.js';
import { type Family, groupLookalikes, toFamily } from './families.js';
import { areOtherOccasions, findRecords, type SeriesRecord } from './series.js';
import { Snapshots } from './snapshots.js';
import { findSuccessors, type Successor } from './successors.js';

/** How the documents of a corpus belong together. The maps are by document number. */
export interface Versions {
  /** The documents to align. Looking alike is enough for that, so a family may also hold drafts and siblings. */
  families: Family[];
  /** Only where it is proven. Every stale mark rests on this. */
  successors: Map<number, Successor>;
  /** Ask `areOfOneSeries`. */
  records: Map<number, SeriesRecord>;
}

export function findVersions(corpus: Corpus, settings: VersionSettings, memory?: ImpressionMemory, today = new Date()): Versions {
  const editions = readEditions(corpus.documents, settings, memory?.recall());
  const records = findRecords(corpus, editions);
  const groups = groupLookalikes(corpus, editions, records);
  readTexts(corpus, groups.flat());
  const background = { corpus, records, snapshots: new Snapshots(corpus, groups), today };

  const successors = new Map<number, Successor>();
  const families = groups.map((members): Family => {
    const family = toFamily(members);
    const { successors: proven, doubts } = findSuccessors(inOrderOf(family, members), background);
    for (const [document, successor] of proven) successors.set(document, successor);
    const [proof] = proven.values();
    if (!proof) return { ...family, orderedBy: null, evidence: doubts[0]?.why ?? family.evidence, doubts };
    if (family.orderedBy === proof.orderedBy) return { ...family, doubts };
    const steps = family.steps.toSorted(([a], [b]) => Number(proven.has(b)) - Number(proven.has(a)));
    return { ...family, steps, orderedBy: proof.orderedBy, evidence: proof.evidence, doubts };
  });
  tellChangelogsApart(records, groups);
  memory?.keep(newImpressions(editions));
  return { families, successors, records };
}

/** Whether two documents record different occasions of one series. Each stays true, and what differs is no conflict. */
export function areOfOneSeries({ records }: Versions, a: number, b: number): boolean {
  return areOtherOccasions(records.get(a), records.get(b));
}

function inOrderOf({ steps, unplaced }: Family, members: Edition[]): Edition[] {
  const byIndex = new Map(members.map((edition) => [edition.index, edition]));
  // A step lists its marked document before any copy of it, and the last in this order is tried first.
  return [...unplaced, ...steps.flatMap((step) => step.toReversed())].map((index) => byIndex.get(index) as Edition);
}

/** The changelogs of two packages bear no number, and still tell of different releases. */
function tellChangelogsApart(records: Map<number, SeriesRecord>, groups: Edition[][]): void {
  const firstOfGroup = new Map(groups.flatMap((members) => members.map(({ index }) => [index, members[0].index])));
  for (const [document, { series, occasion }] of records) {
    if (series === 'release') occasion.push(`of ${firstOfGroup.get(document) ?? document}`);
  }
}
