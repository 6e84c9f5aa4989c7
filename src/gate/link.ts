import { identityForm } from '../compare/identity.js';
import type { Audit } from '../model/audit.js';
import type { Entry, EntrySide } from './baseline-file.js';
import { documentsOf, toEntry } from './entries.js';
import { KeyIndex } from './key-index.js';
import { type OpeningsOf, readOpenings } from './openings.js';
import { type Disagreement, disagreements } from './refile.js';
import { overlap, subjectOf } from './subject.js';
import { counterparts, formsOf } from './values.js';

const CANDIDATES = 30;
const CANDIDATES_JUDGED = 4;
/** The overlap of subjects from which a conflict may be an entry reworded. Less will do within one document. */
const LEAST_OVERLAP = { anywhere: 0.5, inOneDocument: 0.3 };

/** A conflict with the entries that are about the same statement, whether or not they have its values. */
export interface Link {
  conflict: Disagreement;
  /** The conflict as the baseline would keep it. */
  current: Entry;
  entries: Entry[];
}

/**
 * The conflicts, then the possible ones. They are linked together, so that an entry stays with its statement whatever
 * the score says, and excuses no look-alike.
 */
export function linkAudit(audit: Audit, entries: Entry[]): Link[] {
  const found = [...disagreements(audit, { allSources: true })];
  return linkEntries(found, entries, readOpenings(audit, found));
}

/**
 * An entry whose text still stands belongs to the conflicts that hold that text. Only the others can have been
 * reworded, each into one conflict. So accepting "refunds: 14 / 30 days" never excuses "deposits: 14 / 30 days" too.
 */
export function linkEntries(conflicts: Disagreement[], entries: Entry[], openingsOf?: OpeningsOf): Link[] {
  return relink(
    conflicts.map((conflict) => ({ conflict, current: toEntry(conflict, openingsOf) })),
    entries,
  );
}

/** The same conflicts, with other entries. */
export function relink(found: Omit<Link, 'entries'>[], entries: Entry[]): Link[] {
  const byWording = new KeyIndex(entries, (entry) => entry.sides.flatMap(wordingKeys));
  const links = found.map((link) => ({ ...link, entries: entries.length === 0 ? [] : sharingWording(link.current, byWording) }));
  const unlinked = links.filter((link) => link.entries.length === 0);
  const free = unlinkedEntries(entries, links);
  if (unlinked.length > 0 && free.length > 0) linkReworded(unlinked, free);
  return links;
}

export function unlinkedEntries(entries: Entry[], links: Link[]): Entry[] {
  const linked = new Set(links.flatMap((link) => link.entries));
  return entries.filter((entry) => !linked.has(entry));
}

/** "Default: 5000" is another statement under another option. */
function wordingKeys(side: EntrySide): string[] {
  const context = identityForm(side.context ?? '');
  return formsOf(side).map((form) => `${context}\n${form}`);
}

/** Several where none has every side, since what were two conflicts may be found as one. */
function sharingWording(current: Entry, byWording: KeyIndex<Entry>): Entry[] {
  const keysBySide = current.sides.map(wordingKeys);
  const sharing = byWording.find(keysBySide.flat(), CANDIDATES);
  if (sharing.length < 2) return sharing;
  const complete = sharing.filter((entry) => {
    const known = new Set(entry.sides.flatMap(wordingKeys));
    return keysBySide.every((keys) => keys.some((key) => known.has(key)));
  });
  return complete.length > 0 ? complete : sharing;
}

/** One to one, best first. An entry that has all of a conflict's values goes before one that has not. */
function linkReworded(links: Link[], entries: Entry[]): void {
  const described = entries.map((entry) => ({ entry, subject: subjectOf(entry), documents: new Set(documentsOf(entry)) }));
  const bySubject = new KeyIndex(described, ({ subject }) => subject);
  const pairs = links.flatMap((link) => {
    const subject = subjectOf(link.current);
    const documents = documentsOf(link.current);
    const isNear = ({ known, score }: { known: (typeof described)[number]; score: number }): boolean =>
      score >= LEAST_OVERLAP.anywhere ||
      (score >= LEAST_OVERLAP.inOneDocument && documents.some((document) => known.documents.has(document)));
    return bySubject
      .find(subject, CANDIDATES)
      .map((known) => ({ known, score: overlap(subject, known.subject) }))
      .filter(isNear)
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, rank, [best]) => rank < CANDIDATES_JUDGED || score === best.score)
      .map(({ known: { entry }, score }) => ({ link, entry, score: score + Number(hasEveryValue(entry, link)) }));
  });
  const taken = new Set<Entry>();
  for (const { link, entry } of pairs.sort((a, b) => b.score - a.score)) {
    if (link.entries.length > 0 || taken.has(entry)) continue;
    link.entries.push(entry);
    taken.add(entry);
  }
}

function hasEveryValue(entry: Entry, { current, conflict }: Link): boolean {
  return current.sides.every((side) => counterparts(side, entry, conflict.kinds).length > 0);
}
