import type { Background } from '../evidence/background.js';
import { casesBetweenVersions } from '../evidence/between-versions.js';
import type { Case } from '../evidence/case.js';
import type { Document } from '../model/corpus.js';
import { type Pairing, pairUnchanged, UNPAIRED } from '../versions/anchors.js';
import { withStatements } from '../versions/batches.js';
import { disagrees, type Link, linkOf } from './links.js';

/** Below this, a reworded statement is a new one, and no source for what the old one said. */
const LEAST_KEPT = 0.5;

export interface VersionLinks {
  links: Link[];
  /** Statements that are one statement in two versions, changed or not: [older, newer, older, newer, …]. */
  lineages: Uint32Array;
}

/** Judges every statement that changed from one version to the next. `revisions` are pairs of documents, the older first. */
export function linkVersions(
  background: Background,
  revisions: [number, number][],
  observe?: (compared: Case) => void,
): VersionLinks {
  const { corpus } = background;
  const links: Link[] = [];
  const lineages: number[] = [];
  function* pairings(): Iterable<Pairing> {
    for (const [older, newer] of revisions) yield pairUnchanged(corpus, corpus.documents[older], corpus.documents[newer]);
  }
  for (const [pairing, leftovers] of withStatements(corpus, pairings(), unpaired)) {
    for (const compared of leftovers.length > 0 ? casesBetweenVersions(background, pairing, leftovers) : []) {
      observe?.(compared);
      const link = linkOf(compared, true);
      const isOneStatement = compared.isSole && link.judgement.similarity >= LEAST_KEPT;
      if (isOneStatement) lineages.push(link.a, link.b);
      if (isOneStatement || disagrees(link) || (compared.isSole && link.judgement.verdict === 'explained')) links.push(link);
    }
    pairing.newerOf.forEach((b, a) => {
      const inOlder = pairing.older.firstStatement + a;
      const inNewer = pairing.newer.firstStatement + b;
      if (b !== UNPAIRED && corpus.textOf[inOlder] === corpus.textOf[inNewer]) lineages.push(inOlder, inNewer);
    });
  }
  return { links, lineages: Uint32Array.from(lineages) };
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
