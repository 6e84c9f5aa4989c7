import { headingWords, isShort, isTopicWord, nameOf, ownHeading, startsWithDigit, wordsOf } from '../language/wording.js';
import type { Document, Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import type { Pairing } from './anchors.js';

/** A statement that has no unchanged counterpart in the other version. */
export interface Leftover {
  /** From its document's first statement. */
  position: number;
  statement: Statement;
  terms: Set<Term>;
  /** Of all its terms. */
  weight: number;
  /** Its numbers, which are no terms: they are what changes. */
  numbers: string[];
  isShort: boolean;
  heading: string;
  name: string;
  /** Its name opens other lines there too, as in a list of books that each have their "Pages: 200". */
  hasNamesakes: boolean;
}

/** A word without its ending. The rarer it is, the more it weighs. */
interface Term {
  weight: number;
  count: number;
  /** The newer version's leftovers that hold it. */
  holders: Leftover[];
}

/** Of a word such as "the", "not" or "days". */
const MINOR_WEIGHT = 0.25;
/** A word in more statements than this finds none of them, which keeps the search linear. */
const MOST_HOLDERS = 40;
const MOST_LOOKALIKES = 6;
const NUMBER = /\d+(?:[.,]\d+)*/g;
const ENDING = /(?<=\p{L}{4})(?:ing|e[dnrs]|[ens])$/u;

/** By position. */
export type Leftovers = Map<number, Leftover>;

/** Weighs the words of both versions' leftovers. */
export function describeLeftovers(pairing: Pairing, statements: Statement[]): [older: Leftovers, newer: Leftovers] {
  const byStem = new Map<string, Term>();
  const byWord = new Map<string, Term>();
  const termOf = (word: string): Term => {
    let term = byWord.get(word);
    if (term) return term;
    const stem = word.replace(ENDING, '');
    term = byStem.get(stem) ?? { weight: isTopicWord(word) ? 1 : MINOR_WEIGHT, count: 0, holders: [] };
    byStem.set(stem, term);
    byWord.set(word, term);
    return term;
  };
  const headings = new Map<string | undefined, string>();
  const describe = (statement: Statement, position: number): [number, Leftover] => {
    const words = wordsOf(statement.text);
    const name = nameOf(statement);
    const numbers = statement.text.match(NUMBER) ?? [];
    // The name as a whole is a term too, so that a row is found however far it moved.
    const terms = new Set(
      [
        ...words.filter((word) => !startsWithDigit(word)),
        ...(statement.kind === 'row' || /\d/.test(name) ? [`:${name}`] : []),
      ].map(termOf),
    );
    for (const term of terms) term.count++;
    const heading = headings.get(statement.place.heading) ?? headingWords(ownHeading(statement));
    headings.set(statement.place.heading, heading);
    return [
      position,
      { position, statement, terms, weight: 0, numbers, isShort: isShort(words), heading, name, hasNamesakes: false },
    ];
  };

  const leftoversOf = ({ firstStatement: first, statementCount: count }: Document): Leftovers =>
    new Map(
      statements.filter(({ index }) => index >= first && index < first + count).map((one) => describe(one, one.index - first)),
    );

  const [older, newer] = [leftoversOf(pairing.older), leftoversOf(pairing.newer)];
  for (const term of byStem.values()) term.weight *= Math.log(2 + (older.size + newer.size) / Math.max(term.count, 2));
  for (const leftover of [...older.values(), ...newer.values()]) {
    for (const term of leftover.terms) leftover.weight += term.weight;
  }
  for (const leftovers of [older, newer]) markNamesakes(leftovers);
  for (const leftover of newer.values()) for (const term of leftover.terms) term.holders.push(leftover);
  return [older, newer];
}

function markNamesakes(leftovers: Leftovers): void {
  const placeOf = ({ name, heading, statement: { kind, lead } }: Leftover): string | undefined =>
    name === '' || kind === 'row' ? undefined : `${heading}\0${lead}\0${name}`;
  for (const namesakes of groupBy(leftovers.values(), placeOf).values()) {
    for (const leftover of namesakes) leftover.hasNamesakes = namesakes.length > 1;
  }
}

export function sharedWeight(a: Leftover, b: Leftover): number {
  let shared = 0;
  for (const term of a.terms) if (b.terms.has(term)) shared += term.weight;
  return shared;
}

/** From 0 to 1, by the rare words that the two share. */
export function likeness(a: Leftover, b: Leftover): number {
  return a.weight + b.weight === 0 ? 1 : (2 * sharedWeight(a, b)) / (a.weight + b.weight);
}

/** The newer version's leftovers that share the most rare words with one of the older. */
export function lookalikes(a: Leftover): Leftover[] {
  const shared = new Map<Leftover, number>();
  for (const { holders, weight } of a.terms) {
    if (holders.length <= MOST_HOLDERS) for (const b of holders) shared.set(b, (shared.get(b) ?? 0) + weight);
  }
  const scored: [Leftover, number][] = [];
  for (const [b, weight] of shared) {
    if (weight > a.weight / 10) scored.push([b, weight / (a.weight + b.weight) + (a.heading === b.heading ? 0.1 : 0)]);
  }
  return scored
    .sort((one, other) => other[1] - one[1])
    .slice(0, MOST_LOOKALIKES)
    .map(([b]) => b);
}
