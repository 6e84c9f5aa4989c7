import type { Background } from '../evidence/background.js';
import { casesBetweenVersions } from '../evidence/between-versions.js';
import type { Case } from '../evidence/case.js';
import { RELATION } from '../evidence/place.js';
import { wordsOf } from '../language/wording.js';
import type { Corpus, Document } from '../model/corpus.js';
import { mapPair, type Pair } from '../terms/term.js';
import { range } from '../text/batches.js';
import { firstIndex } from '../text/search.js';
import { pairUnchanged } from '../versions/anchors.js';
import { withStatements } from '../versions/batches.js';
import { disagrees, type Link, linkOf } from './links.js';

/** Text may have moved from a document of an older snapshot to another document of a newer one, as when a page is split. */
export interface Move {
  older: number;
  newer: number;
  /** Those of both that have no counterpart in their own document's other version. */
  statements: number[];
}

/** So many clues have to lead from one document to the other. */
const LEAST_CLUES = 3;
/** A clue that more documents have, such as the heading "Overview", leads nowhere. */
const MOST_HOLDERS = 6;

/** `hasCounterpart` is 1 for each statement that has one in its document's next version, and for each that has one in the version before. */
export function planMoves(background: Background, hasCounterpart: Pair<Uint8Array>): Move[] {
  const { corpus } = background;
  return background.snapshotFolders().flatMap((folders) => {
    const [gone, come] = mapPair(
      folders,
      (folder, side) =>
        new Map(documentsIn(corpus, folder).map((at) => [at, strays(corpus.documents[at], hasCounterpart[side])])),
    );
    const [sources, targets] = mapPair([gone, come], (documents) => holdersOfClues(corpus, documents));
    const counts = new Map<string, number>();
    for (const [clue, from] of sources) {
      const to = targets.get(clue) ?? [];
      if (Math.max(from.length, to.length) > MOST_HOLDERS) continue;
      const weight = typeof clue === 'string' ? LEAST_CLUES : 1;
      for (const a of from) for (const b of to) counts.set(`${a} ${b}`, (counts.get(`${a} ${b}`) ?? 0) + weight);
    }
    return [...counts].flatMap(([pair, count]): Move[] => {
      const [older, newer] = pair.split(' ').map(Number);
      const [left, arrived] = [gone.get(older) ?? [], come.get(newer) ?? []];
      const isMove = count >= LEAST_CLUES && background.speakerOf(left[0]) !== background.speakerOf(arrived[0]);
      return isMove ? [{ older, newer, statements: left.concat(arrived) }] : [];
    });
  });
}

/** Aligns what left the one document with what came to the other, as two versions are, and gives the pairs that disagree. */
export function linkMoves(background: Background, moves: Move[], observe?: (compared: Case) => void): Link[] {
  const { corpus } = background;
  const links: Link[] = [];
  for (const [move, statements] of withStatements(corpus, moves, (one) => one.statements)) {
    const pairing = pairUnchanged(corpus, corpus.documents[move.older], corpus.documents[move.newer]);
    const [before, after] = mapPair(
      [pairing.older, pairing.newer],
      ({ firstStatement: first, statementCount: count }) => new Set(corpus.textOf.subarray(first, first + count)),
    );
    const leftovers = statements.filter(({ index }) => !before.has(corpus.textOf[index]) || !after.has(corpus.textOf[index]));
    for (const compared of casesBetweenVersions(background, pairing, leftovers, RELATION.moved)) {
      observe?.(compared);
      const link = linkOf(compared, false);
      if (disagrees(link)) links.push(link);
    }
  }
  return links;
}

function documentsIn({ documents }: Corpus, folder: string): number[] {
  const first = firstIndex(documents.length, (at) => documents[at].name >= `${folder}/`);
  return [
    ...range(
      first,
      firstIndex(documents.length, (at) => at >= first && !documents[at].name.startsWith(`${folder}/`)),
    ),
  ];
}

function strays({ firstStatement, statementCount }: Document, hasCounterpart: Uint8Array): number[] {
  const statements: number[] = [];
  for (let at = firstStatement; at < firstStatement + statementCount; at++) if (!hasCounterpart[at]) statements.push(at);
  return statements;
}

/** A clue is the frame of a stray statement, or the name of a document that is made up of strays. A name is enough by itself. */
function holdersOfClues({ documents, frameOf }: Corpus, straysOf: Map<number, number[]>): Map<number | string, number[]> {
  const holders = new Map<number | string, number[]>();
  for (const [document, statements] of straysOf) {
    const { name, title = '', statementCount } = documents[document];
    const fileName = name.replace(/(?:\/(?:index|readme))?\.\w+$/i, '').replace(/^.*\//, '');
    const names =
      statementCount > 0 && statements.length === statementCount ? [fileName, title].map((text) => wordsOf(text).join(' ')) : [];
    for (const clue of new Set([...statements.map((statement) => frameOf[statement]), ...names.filter(Boolean)])) {
      const known = holders.get(clue);
      if (known) known.push(document);
      else holders.set(clue, [document]);
    }
  }
  return holders;
}
