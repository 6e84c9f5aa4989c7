import type { Corpus } from '../model/corpus.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { type Edition, marksOf } from './editions.js';
import { compareMarks } from './marks.js';
import { sharedText } from './shared-text.js';

/** A title or file name that more documents bear, such as "Overview" or index.md, identifies nothing. */
const MOST_NAMESAKES = 12;
/** "Most of their text", and how little of it will do where marks already say that one is the older. */
const MOST_TEXT = 0.5;
const SOME_TEXT = 0.15;

/** Joins the families of documents that were moved, renamed or saved in another format. Shared text alone never does. */
export function joinMoved(
  corpus: Corpus,
  editions: Edition[],
  families: DisjointSets,
  areInstalments: (a: Edition, b: Edition) => boolean,
): void {
  const editionOf = new Map(editions.map((edition) => [edition.index, edition]));
  const membersOf = ({ index }: Edition): Edition[] => families.members(index).flatMap((member) => editionOf.get(member) ?? []);
  const nameOf = ({ path }: Edition): string => path.file.stem;
  const titleOf = (edition: Edition): string => edition.title.stem || nameOf(edition);

  for (const keyOf of [titleOf, nameOf]) {
    const scopedKey = (edition: Edition): string | undefined => {
      const key = keyOf(edition);
      return key ? `${edition.document.scope}\0${key}` : undefined;
    };
    for (const namesakes of groupBy(editions, scopedKey).values()) {
      for (const [a, b] of pairsOfFamilies(namesakes, families)) {
        if (families.find(a.index) === families.find(b.index) || areSiblings(a, b) || areInstalments(a, b)) continue;
        const isOrdered = areOrdered(a, b) || (keyOf === titleOf && a.isAuthoritative !== b.isAuthoritative);
        if (!isOrdered && keyOf === nameOf && a.document.title && b.document.title) continue;
        if (standSideBySide(membersOf(a), membersOf(b))) continue;
        const { ofShorter, ofLonger } = sharedText(corpus, a.document, b.document);
        const isShared = isOrdered ? ofShorter >= SOME_TEXT : ofShorter > MOST_TEXT && ofLonger >= SOME_TEXT;
        if (isShared && !hasOnlyItsTitleInCommon(a, b, ofShorter)) families.join(a.index, b.index);
      }
    }
  }
}

function* pairsOfFamilies(namesakes: Edition[], families: DisjointSets): Iterable<[Edition, Edition]> {
  if (namesakes.length < 2) return;
  const groups = [...groupBy(namesakes, ({ index }) => families.find(index)).values()];
  if (groups.length > MOST_NAMESAKES) return;
  for (const [position, group] of groups.entries()) {
    for (const later of groups.slice(position + 1)) yield [group[group.length - 1], later[0]];
  }
}

function areOrdered(a: Edition, b: Edition): boolean {
  return (['config', 'path', 'metadata'] as const).some((source) => {
    const [marksA, marksB] = [marksOf(a, source), marksOf(b, source)];
    // Any two articles have dates, so in metadata only a version number vouches for them.
    const isTelling = source !== 'metadata' || marksA.some((mark) => mark.kind !== 'date');
    return isTelling && Boolean(compareMarks(marksA, marksB));
  });
}

/** oven-4300 and oven-4600, or 4300/manual and 4600/manual, unless their metadata numbers them as versions. */
function areSiblings(a: Edition, b: Edition): boolean {
  const differInDigits = (one: string, other: string): boolean =>
    one !== other && one.replace(/[\d ]/g, '') === other.replace(/[\d ]/g, '');
  const isNumbered = (edition: Edition): boolean => marksOf(edition, 'metadata').some((mark) => mark.kind === 'release');
  const hasModelNumber = ({ path }: Edition): boolean => /\d{3}/.test(path.file.stem);
  if (!differInDigits(a.path.file.stem, b.path.file.stem)) return differInDigits(a.path.folder.stem, b.path.folder.stem);
  return !(isNumbered(a) && isNumbered(b) && areOrdered(a, b)) || hasModelNumber(a);
}

/** Two documents that one release holds are not versions of each other, unless one is the other in another format. */
function standSideBySide(a: Edition[], b: Edition[]): boolean {
  if (a.length === 1 && b.length === 1) return false;
  const releaseOf = (edition: Edition): string => {
    const marks = marksOf(edition, 'path').map((mark) => mark.text);
    return [edition.configured?.mark.text, ...marks, edition.document.name.split('.').at(-1)].join(' ');
  };
  const releases = new Set(a.filter((edition) => marksOf(edition, 'path').length > 0 || edition.configured).map(releaseOf));
  return b.some((edition) => releases.has(releaseOf(edition)));
}

function hasOnlyItsTitleInCommon(a: Edition, b: Edition, ofShorter: number): boolean {
  const statements = Math.min(a.document.statementCount, b.document.statementCount);
  return statements > 2 && Math.round(ofShorter * statements) <= 1;
}
