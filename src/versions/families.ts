import type { VersionFamily } from '../model/audit.js';
import type { Corpus } from '../model/corpus.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import type { Edition } from './editions.js';
import { loadedFile } from './load-names.js';
import { compareMarks } from './marks.js';
import { joinMoved } from './moved.js';
import { findOrder } from './order.js';
import { marksOfPath } from './paths.js';
import { areOtherOccasions, type SeriesRecord } from './series.js';
import { sharedText } from './shared-text.js';

export interface Family extends VersionFamily {
  /** Members that carry no mark, in a family whose other members are in order. They are in no step. */
  unplaced: number[];
}

/** Long documents whose names differ in a mark, but which share less than this, are no versions. */
const LEAST_SHARED = 0.1;
const LONG_DOCUMENT = 30;

/** The documents that look like versions of one another, and so are worth aligning. A group never spans two scopes. */
export function groupLookalikes(corpus: Corpus, editions: Edition[], records: Map<number, SeriesRecord>): Edition[][] {
  const areInstalments = (a: Edition, b: Edition): boolean => areOtherOccasions(records.get(a.index), records.get(b.index));
  const families = new DisjointSets(corpus.documents.length);
  const joinBy = (
    keyOf: (edition: Edition) => string | undefined,
    confirms = (_a: Edition, _b: Edition): boolean => true,
  ): void => {
    const scopedKey = (edition: Edition): string | undefined => {
      const key = keyOf(edition);
      return key && `${edition.document.scope}\0${key}`;
    };
    for (const group of groupBy(editions, scopedKey).values()) {
      group.sort((a, b) => compareMarks(marksOfPath(a.path), marksOfPath(b.path)) ?? 0);
      for (let next = 1; next < group.length; next++) {
        const [a, b] = [group[next - 1], group[next]];
        if (families.find(a.index) !== families.find(b.index) && confirms(a, b)) families.join(a.index, b.index);
      }
    }
  };

  joinBy(({ configured }) => configured?.key);
  joinBy(({ document }) => loadedFile(document.name));
  joinBy(
    ({ path }) => `${path.folder.stem}/${path.fileName}`,
    (a, b) => a.path.folder !== b.path.folder && !areInstalments(a, b),
  );
  joinBy(
    ({ path }) => `${path.folder.stem}/${path.file.stem}`,
    (a, b) => !areInstalments(a, b) && !areUnrelated(corpus, a, b),
  );
  // Sorted by their marks, the editions of one record may have other records between them.
  joinBy(
    ({ index, path }) =>
      records.has(index) ? `${path.folder.stem}/${path.file.stem} ${records.get(index)?.occasion}` : undefined,
    (a, b) => !areUnrelated(corpus, a, b),
  );
  joinMoved(corpus, editions, families, areInstalments);

  const groups = groupBy(editions, ({ index }) => families.find(index));
  return [...groups.values()].filter((members) => members.length > 1);
}

function areUnrelated(corpus: Corpus, a: Edition, b: Edition): boolean {
  const isLong = Math.min(a.document.statementCount, b.document.statementCount) >= LONG_DOCUMENT;
  return isLong && sharedText(corpus, a.document, b.document).ofShorter < LEAST_SHARED;
}

/** In the order in which they are aligned. That order alone marks nothing as replaced. */
export function toFamily(members: Edition[]): Family {
  const order = findOrder(members);
  if (!order) {
    const evidence = 'their names or titles and their text agree, but nothing says which is newer';
    return { steps: members.map(({ index }) => [index]), orderedBy: null, evidence, unplaced: [] };
  }
  const steps = order.steps.map((step) => step.map(({ index }) => index));
  const originalOf = ({ index, document }: Edition): number => document.copyOf ?? index;
  const stepOfOriginal = new Map(order.steps.flatMap((step, rank) => step.map((edition) => [originalOf(edition), steps[rank]])));
  const placed = new Set(steps.flat());
  const unplaced: number[] = [];
  for (const edition of members) {
    if (!placed.has(edition.index)) (stepOfOriginal.get(originalOf(edition)) ?? unplaced).push(edition.index);
  }
  return { steps, orderedBy: order.orderedBy, evidence: order.evidence, unplaced };
}

/** In ascending order. */
export function membersOf({ steps, unplaced }: Family): number[] {
  return [...steps.flat(), ...unplaced].sort((a, b) => a - b);
}

/** The pairs of documents to align, the older first: each version with its neighbour, never with all the others. */
export function* neighbours({ steps, unplaced }: Family): Iterable<[older: number, newer: number]> {
  for (const [rank, [first, ...others]] of steps.entries()) {
    if (rank > 0) yield [steps[rank - 1][0], first];
    for (const other of others) yield [first, other];
  }
  for (const document of unplaced) yield [steps[steps.length - 1][0], document];
}
