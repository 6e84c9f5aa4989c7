import { placesOf } from '../../evidence/across-documents.js';
import type { Case } from '../../evidence/case.js';
import type { Entry } from '../../findings/histogram.js';
import type { Link, WrittenLink } from '../../findings/links.js';
import { linkMoves, type Move } from '../../findings/moves.js';
import { linkTexts, type TextPairs } from '../../findings/text-links.js';
import { linkVersions, type Run } from '../../findings/version-links.js';
import type { Corpus } from '../../model/corpus.js';
import { mapPair, type Pair } from '../../terms/term.js';
import { range } from '../../text/batches.js';
import { firstIndex } from '../../text/search.js';
import { withStatements } from '../../versions/batches.js';
import type { Sight } from './sight.js';

// A result is one line: some numbers as JSON, and then each link's judgement as JSON, with tabs between them. It names a statement
// by its position in the comparison's own documents or texts, so that it is still true in a later audit, which numbers them otherwise.

/** Sees each pair with its evidence. */
export type Observer = (compared: Case) => void;

type Revision = [older: number, newer: number];
/** A link without its judgement, and with positions for its statements. */
type Ends = [a: number, b: number, isAligned: boolean];
type OfTextPair = [entry: Entry | null, isContained: boolean];

export function compareRevisions(sight: Sight, revisions: Revision[], observe?: Observer): string[] {
  return revisions.map((revision) => {
    sight.turnToFamilies(revision);
    const { links, lineages } = linkVersions(sight.narrow, revision, observe);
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

function writeRevisionResult(corpus: Corpus, revision: Revision, links: Link[], lineages: Run[]): string {
  const starts = startsOf(corpus, revision);
  const runs = lineages.map(([a, b, length]): Run => [a - starts[0], b - starts[1], length]);
  return writeResult(links, (statement, side) => statement - starts[side], runs);
}

export function readRevisionResult(
  corpus: Corpus,
  revision: Revision,
  result: string,
): { links: WrittenLink[]; lineages: Run[] } {
  const starts = startsOf(corpus, revision);
  const [links, runs] = readResult<Run[]>(result, (position, side) => starts[side] + position);
  return { links, lineages: runs.map(([a, b, length]) => [starts[0] + a, starts[1] + b, length]) };
}

function writeResult<Rest>(links: Link[], toPosition: (statement: number, side: 0 | 1) => number, rest: Rest): string {
  const ends = links.map(({ a, b, isAligned }): Ends => [toPosition(a, 0), toPosition(b, 1), isAligned]);
  return [JSON.stringify([ends, rest]), ...links.map(({ judgement }) => JSON.stringify(judgement))].join('\t');
}

function readResult<Rest>(result: string, toStatement: (position: number, side: 0 | 1) => number): [WrittenLink[], Rest] {
  const [numbers, ...judgements] = result.split('\t');
  const [ends, rest]: [Ends[], Rest] = JSON.parse(numbers);
  const links = ends.map(([a, b, isAligned], at) => ({
    a: toStatement(a, 0),
    b: toStatement(b, 1),
    isAligned,
    judgement: judgements[at],
  }));
  return [links, rest];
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
    return writeResult<OfTextPair>(links, (statement) => positionOf(corpus, texts, statement), [entry ?? null, isContained]);
  });
}

export function readTextPairResult(
  corpus: Corpus,
  texts: number[],
  result: string,
): { links: WrittenLink[]; entry: Entry | null; isContained: boolean } {
  const [links, [entry, isContained]] = readResult<OfTextPair>(result, (position) => statementAt(corpus, texts, position));
  return { links, entry, isContained };
}

/** The places of the first text have the even positions, and those of the second the odd ones. */
function positionOf({ textOf, occurrences }: Corpus, texts: number[], statement: number): number {
  const places = occurrences(textOf[statement]);
  return 2 * firstIndex(places.length, (at) => places[at] >= statement) + texts.indexOf(textOf[statement]);
}

function statementAt({ occurrences }: Corpus, texts: number[], position: number): number {
  return occurrences(texts[position % 2])[position >> 1];
}
