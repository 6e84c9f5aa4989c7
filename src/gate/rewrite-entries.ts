import type { Audit } from '../model/audit.js';
import type { Decided } from '../model/decisions.js';
import type { Entry } from './baseline-file.js';
import { knownSides } from './changes.js';
import type { Link } from './link.js';

/** A decision for each of some conflicts, or undefined for none. */
export type Rulings = Map<Link, Decided | undefined>;

/**
 * The baseline's entries after some conflicts were ruled on. `standing` has every conflict, with its decision until now.
 * A conflict that is ruled on takes the place of its entries, unless another conflict that is still new needs one of them.
 */
export function rewriteEntries(audit: Audit, entries: Entry[], standing: Rulings, rulings: Rulings): Entry[] {
  const after: Rulings = new Map([...standing, ...rulings]);
  const stillNew = [...standing.keys()].filter(
    (link) => link.conflict.verdict === 'conflict' && !standing.get(link) && !rulings.has(link),
  );
  const stillNeeded = new Set(stillNew.flatMap((link) => link.entries));
  const replaced = new Set(
    [...rulings].flatMap(([link, decided]) => {
      if (decided) return link.entries.filter((entry) => !stillNeeded.has(entry));
      return standing.get(link) ? link.entries : [];
    }),
  );
  const touched = [...after].filter(([link]) => rulings.has(link) || link.entries.some((entry) => replaced.has(entry)));
  const restated = new Set(touched.flatMap(([link, decided]) => (decided ? knownSides(link).flat() : [])));
  const audited = new Set(audit.documents().map(({ name }) => name));
  // A value whose documents are all outside this audit stays accepted: another run may cover other folders.
  const outsideSides = (entry: Entry): Entry['sides'] =>
    entry.sides.filter((side) => !restated.has(side) && !side.documents.some((document) => audited.has(document)));
  const entryOf = (link: Link, { decision, reason }: Decided): Entry => ({
    decision: decision === 'intended' ? undefined : decision,
    reason,
    sides: [...link.entries.filter((entry) => replaced.has(entry)).flatMap(outsideSides), ...link.current.sides],
  });
  return [
    ...entries.filter((entry) => !replaced.has(entry)),
    ...touched.flatMap(([link, decided]) => (decided ? [entryOf(link, decided)] : [])),
  ];
}
