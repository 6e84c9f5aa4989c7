import type { Corpus, Document, Statement } from '../model/corpus.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { type Pairing, pairUnchanged, UNPAIRED } from './anchors.js';
import { withStatements } from './batches.js';
import { type Family, neighbours } from './families.js';
import { describeLeftovers } from './leftovers.js';
import { pairChanged } from './pair-changed.js';
import { findParts } from './parts.js';

/** One statement as two neighbouring versions have it, in different words. */
export interface Change {
  older: Statement;
  newer: Statement;
  /** Heading and neighbours show that the two are the same statement. */
  isPinned: boolean;
  /** One of them only resembles a part of the other, as when a sentence became a list. */
  isPart?: boolean;
}

/** Aligns each version with its neighbour, joins the unchanged statements in `lineages`, and yields the changed ones. */
export function* alignVersions(corpus: Corpus, families: Family[], lineages: DisjointSets): Iterable<Change> {
  for (const [pairing, statements] of withStatements(corpus, pairNeighbours(corpus, families), unpaired)) {
    const [older, newer] = describeLeftovers(pairing, statements);
    const fits = older.size > 0 ? pairChanged(pairing, older, newer) : [];
    pairing.newerOf.forEach((b, a) => {
      const inOlder = pairing.older.firstStatement + a;
      const inNewer = pairing.newer.firstStatement + b;
      if (b !== UNPAIRED && corpus.textOf[inOlder] === corpus.textOf[inNewer]) lineages.join(inOlder, inNewer);
    });
    for (const { a, b, isPinned } of fits) {
      if (a.statement.text !== b.statement.text) yield { older: a.statement, newer: b.statement, isPinned };
    }
    for (const [a, b] of findParts(pairing, older, newer))
      yield { older: a.statement, newer: b.statement, isPinned: false, isPart: true };
  }
}

function* pairNeighbours(corpus: Corpus, families: Family[]): Iterable<Pairing> {
  for (const family of families) {
    for (const [older, newer] of neighbours(family))
      yield pairUnchanged(corpus, corpus.documents[older], corpus.documents[newer]);
  }
}

/** The statements left over in both versions, or none where one version has none. */
function unpaired({ older, newer, newerOf, olderOf }: Pairing): number[] {
  const leftIn = ({ firstStatement }: Document, partners: Int32Array): number[] => {
    const left: number[] = [];
    for (let at = partners.indexOf(UNPAIRED); at >= 0; at = partners.indexOf(UNPAIRED, at + 1)) left.push(firstStatement + at);
    return left;
  };
  const [inOlder, inNewer] = [leftIn(older, newerOf), leftIn(newer, olderOf)];
  return inOlder.length > 0 && inNewer.length > 0 ? inOlder.concat(inNewer) : [];
}
