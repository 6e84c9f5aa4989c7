import { placesOf } from '../../evidence/across-documents.js';
import type { Case } from '../../evidence/case.js';
import type { Entry } from '../../findings/histogram.js';
import type { Link } from '../../findings/links.js';
import { linkMoves, type Move } from '../../findings/moves.js';
import { linkTexts, type TextPairs } from '../../findings/text-links.js';
import { linkVersions } from '../../findings/version-links.js';
import type { Corpus } from '../../model/corpus.js';
import { mapPair, type Pair } from '../../terms/term.js';
import { range } from '../../text/batches.js';
import { firstIndex } from '../../text/search.js';
import { withStatements } from '../../versions/batches.js';
import type { Sight } from './sight.js';

// A result is a line of JSON. It names a statement by its position in the comparison's own documents or texts,
// so that it is still true in a later audit, which numbers the statements otherwise.

/** Sees each pair with its evidence. */
export type Observer = (compared: Case) => void;

type Revision = [older: number, newer: number];
type RevisionResult = [links: Link[], lineages: number[]];
type TextPairResult = [links: Link[], entry: Entry | null, isContained: boolean];

export function compareRevisions(sight: Sight, revisions: Revision[], observe?: Observer): string[] {
  return revisions.map((revision) => {
    sight.turnToFamilies(revision);
    const { links, lineages } = linkVersions(sight.narrow, [revision], observe);
    return writeRevisionResult(sight.whole.corpus, revision, links, lineages);
  });
}

/** A move's result is that of a revision from the one document to the other, without lineages. */
export function compareMoves(sight: Sight, moves: Move[], observe?: Observer): string[] {
  return moves.map((move) => {
    const revision: Revision = [move.older, move.newer];
    sight.turnToFamilies(revision);
    return writeRevisionResult(sight.whole.corpus, revision, linkMoves(sight.narrow, [move], observe), []);
  });
}

function writeRevisionResult(corpus: Corpus, revision: Revision, links: Link[], lineages: Iterable<number>): string {
  const starts = startsOf(corpus, revision);
  return JSON.stringify([
    links.map((link) => ({ ...link, a: link.a - starts[0], b: link.b - starts[1] })),
    Array.from(lineages, (statement, at) => statement - starts[at % 2]),
  ] satisfies RevisionResult);
}

export function readRevisionResult(corpus: Corpus, revision: Revision, result: string): RevisionResult {
  const [links, lineages]: RevisionResult = JSON.parse(result);
  const starts = startsOf(corpus, revision);
  for (const link of links) {
    link.a += starts[0];
    link.b += starts[1];
  }
  return [links, lineages.map((position, at) => position + starts[at % 2])];
}

const startsOf = ({ documents }: Corpus, revision: Revision): number[] =>
  revision.map((document) => documents[document].firstStatement);

export function compareTextPairs(sight: Sight, pairs: TextPairs, observe?: Observer): string[] {
  const { corpus } = sight.whole;
  const placesOfPair = (pair: number): number[] =>
    placesOf(corpus, pairs[3 * pair]).concat(placesOf(corpus, pairs[3 * pair + 1]));
  return Array.from(withStatements(corpus, range(0, pairs.length / 3), placesOfPair), ([pair, statements]) => {
    const texts: Pair<number> = [pairs[3 * pair], pairs[3 * pair + 1]];
    const places = mapPair(texts, (text) => statements.filter(({ index }) => corpus.textOf[index] === text));
    sight.turnToTexts(texts);
    const { links, entry, isContained } = linkTexts(sight.narrow, places, pairs[3 * pair + 2], observe);
    return JSON.stringify([
      links.map((link) => ({ ...link, a: positionOf(corpus, texts, link.a), b: positionOf(corpus, texts, link.b) })),
      entry ?? null,
      isContained,
    ] satisfies TextPairResult);
  });
}

export function readTextPairResult(corpus: Corpus, texts: number[], result: string): TextPairResult {
  const parsed: TextPairResult = JSON.parse(result);
  for (const link of parsed[0]) {
    link.a = statementAt(corpus, texts, link.a);
    link.b = statementAt(corpus, texts, link.b);
  }
  return parsed;
}

/** The places of the first text have the even positions, and those of the second the odd ones. */
function positionOf({ textOf, occurrences }: Corpus, texts: number[], statement: number): number {
  const places = occurrences(textOf[statement]);
  return 2 * firstIndex(places.length, (at) => places[at] >= statement) + texts.indexOf(textOf[statement]);
}

function statementAt({ occurrences }: Corpus, texts: number[], position: number): number {
  return occurrences(texts[position % 2])[position >> 1];
}
