import type { VersionDoubt } from '../model/audit.js';
import { groupBy } from '../text/group-by.js';
import type { Edition } from './editions.js';
import { siblingWords } from './siblings.js';
import { type Background, type Proof, proveSuccession } from './succession.js';

/** The edition that replaces a document, and that is not itself replaced. */
export interface Successor extends Proof {
  document: number;
}

/** A document is held against this many of the newest, so that a family of thousands costs linear time. */
const MOST_TRIED = 8;

/** The members come oldest first, as far as that is known. */
export function findSuccessors(
  members: Edition[],
  background: Background,
): { successors: Map<number, Successor>; doubts: VersionDoubt[] } {
  const stemOf = ({ path }: Edition): string => `${path.folder.stem}/${path.file.stem}`;
  const namesakes = groupBy(members, stemOf);
  const next = new Map<number, Successor>();
  const doubts: VersionDoubt[] = [];
  for (const older of members) {
    const newest = [members, namesakes.get(stemOf(older)) ?? []].flatMap((some) => some.slice(-MOST_TRIED).reverse());
    for (const newer of new Set(newest)) {
      const outcome = newer === older ? undefined : proveSuccession(older, newer, background);
      if (outcome && 'why' in outcome) doubts.push({ document: older.index, other: newer.index, ...outcome });
      else if (outcome) {
        next.set(older.index, { document: newer.index, ...outcome });
        break;
      }
    }
  }
  passOnToCopies(members, next);
  const successors = followToTheEnd(next);
  return { successors, doubts: oneForEachDocument(doubts.filter(({ document }) => !successors.has(document))) };
}

/** terms.md goes the way of terms-v3.md, where it has the very same text and no edition with that text is current. */
function passOnToCopies(members: Edition[], next: Map<number, Successor>): void {
  const isMarked = ({ path }: Edition): boolean => path.folder.marks.length + path.file.marks.length > 0;
  for (const copies of groupBy(members, ({ index, document }) => document.copyOf ?? index).values()) {
    const marked = copies.filter(isMarked);
    const successor = marked.every(({ index }) => next.has(index)) ? next.get(marked[0]?.index) : undefined;
    if (!successor || copies.some(({ index }) => index === successor.document)) continue;
    for (const copy of copies) {
      if (!next.has(copy.index) && !copy.isAuthoritative && !siblingWords(copy, marked[0])) next.set(copy.index, successor);
    }
  }
}

/** Evidence that leads round in a circle proves nothing. */
function followToTheEnd(next: Map<number, Successor>): Map<number, Successor> {
  const successors = new Map<number, Successor>();
  for (const [older, proof] of next) {
    const passed = new Set([older]);
    let { document } = proof;
    for (let later = next.get(document); later && !passed.has(document); later = next.get(document)) {
      passed.add(document);
      document = later.document;
    }
    if (!passed.has(document)) successors.set(older, { ...proof, document });
  }
  return successors;
}

/** Evidence that disagrees is found from both ends, and is told once. */
function oneForEachDocument(doubts: VersionDoubt[]): VersionDoubt[] {
  const told = new Map<number, VersionDoubt>();
  for (const doubt of doubts) {
    if (!told.has(doubt.document) && told.get(doubt.other)?.other !== doubt.document) told.set(doubt.document, doubt);
  }
  return [...told.values()];
}
