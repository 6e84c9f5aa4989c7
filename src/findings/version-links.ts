import type { Background } from '../evidence/background.js';
import { casesBetweenVersions } from '../evidence/between-versions.js';
import type { Case } from '../evidence/case.js';
import type { Document } from '../model/corpus.js';
import type { Pair } from '../terms/term.js';
import { type Pairing, pairUnchanged, UNPAIRED } from '../versions/anchors.js';
import { disagrees, type Link, linkOf } from './links.js';

/** Below this, a reworded statement is a new one, and no source for what the old one said. */
const LEAST_KEPT = 0.5;

/** So many statements in a row from the first on are those from the second on. */
export type Run = [older: number, newer: number, length: number];

export interface VersionLinks {
  links: Link[];
  /** Statements that are one statement in two versions, changed or not. */
  lineages: Run[];
}

/** Judges every statement that changed from one version of a document to the next. */
export function linkVersions(
  background: Background,
  [older, newer]: Pair<number>,
  observe?: (compared: Case) => void,
): VersionLinks {
  const { corpus } = background;
  const links: Link[] = [];
  const lineages: Run[] = [];
  const pairing = pairUnchanged(corpus, corpus.documents[older], corpus.documents[newer]);
  const leftovers = [...corpus.load(unpaired(pairing)).values()];
  for (const compared of leftovers.length > 0 ? casesBetweenVersions(background, pairing, leftovers) : []) {
    observe?.(compared);
    const link = linkOf(compared, true);
    const isOneStatement = compared.isSole && link.judgement.similarity >= LEAST_KEPT;
    if (isOneStatement) addToRuns(lineages, link.a, link.b);
    if (isOneStatement || disagrees(link) || (compared.isSole && link.judgement.verdict === 'explained')) links.push(link);
  }
  pairing.newerOf.forEach((b, a) => {
    const inOlder = pairing.older.firstStatement + a;
    const inNewer = pairing.newer.firstStatement + b;
    if (b !== UNPAIRED && corpus.textOf[inOlder] === corpus.textOf[inNewer]) addToRuns(lineages, inOlder, inNewer);
  });
  return { links, lineages };
}

function addToRuns(runs: Run[], older: number, newer: number): void {
  const last = runs.at(-1);
  if (last && last[0] + last[2] === older && last[1] + last[2] === newer) last[2]++;
  else runs.push([older, newer, 1]);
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
