import { lexiconOf, TEXTS_THAT_TELL } from '../language/detect.js';
import { type Word, wordOf } from '../language/vocabulary.js';
import { hasFewTopics, headingWords, nameOf, ownHeading, scanHeading, scanWords, shareInCommon } from '../language/wording.js';
import { WordVectors } from '../match/word-vectors.js';
import type { Statement } from '../model/corpus.js';
import type { Alignment } from '../model/judgement.js';
import { groupBy } from '../text/group-by.js';
import { expectedPlaces, type Pairing, UNPAIRED } from './anchors.js';

/** A statement of the older version, and one of the newer that may be its new form. */
export interface Change {
  older: Statement;
  newer: Statement;
  alignment: Alignment;
}

/** One for all the statements whose headings are written alike. */
interface Heading {
  words: Word[];
  /** Equal for headings with the same words. */
  key: string;
}

/** A statement that has no unchanged counterpart in the other version. */
interface Leftover {
  statement: Statement;
  /** From its document's first statement. */
  position: number;
  vector: number;
  heading: Heading;
  name: string;
  /** It is too short to name its subject, as "Default: 5" is. */
  leans: boolean;
  /** The statement of the other version that it was last set against. */
  lastTried: Leftover | undefined;
  /** Its two best matches. */
  best: Match | undefined;
  second: Match | undefined;
}

interface Match {
  a: Leftover;
  b: Leftover;
  cosine: number;
  neighbours: number;
  distance: number;
  /** The cosine, with what its place adds. */
  closeness: number;
}

const BONUS = { heading: 0.25, headingAsSubject: 0.6, neighbours: 0.35, name: 0.2, nearness: 0.1, kind: 0.05 };
/** So many statements are tried for their words, and so many on each side of the expected place. */
const [LOOKALIKES, REACH] = [5, 2];
/** Under the same heading, all are tried where there are no more than these. */
const SMALL_SECTION = 6;
/** Under this, not even the best match is the same statement. A further match of a statement needs more. */
const LEAST_CLOSENESS = { sole: 0.42, further: 0.62 };
const LEAST_COSINE = 0.1;
/** So many statements on each side show whether two passages run in step. */
const STEP_REACH = 4;

/**
 * Proposes the new form of each changed statement, widely: one partner each, best first, and beside that each statement's own
 * best match, since a sentence may have become a list. `statements` are those that `pairing` leaves over.
 */
export function alignChanges(pairing: Pairing, statements: Statement[]): Change[] {
  const { vectors, older, newer } = describe(pairing, statements);
  const matches = findMatches(pairing, vectors, older, newer).sort((one, other) => other.closeness - one.closeness);
  for (const match of matches) {
    for (const leftover of [match.a, match.b]) {
      if (leftover.best) leftover.second ??= match;
      else leftover.best = match;
    }
  }
  const sole = new Set<Match>();
  for (const match of matches) {
    if (match.closeness < LEAST_CLOSENESS.sole || !pairing.isFree(match.a.position, match.b.position)) continue;
    pairing.pair(match.a.position, match.b.position);
    sole.add(match);
  }
  const isFurther = (match: Match): boolean =>
    match.closeness >= LEAST_CLOSENESS.further && (match.a.best === match || match.b.best === match);
  return matches.filter((match) => sole.has(match) || isFurther(match)).map((match) => toChange(pairing, match, sole.has(match)));
}

type Leftovers = Map<number, Leftover>;

function describe(pairing: Pairing, statements: Statement[]): { vectors: WordVectors; older: Leftovers; newer: Leftovers } {
  const [vectors, older, newer] = [new WordVectors(), new Map<number, Leftover>(), new Map<number, Leftover>()];
  const lexicon = lexiconOf(statements.slice(0, TEXTS_THAT_TELL).map(({ text }) => scanWords(text)));
  const headings = new Map<string, Heading>();
  for (const statement of statements) {
    const words = scanWords(statement.text);
    const inNewer = statement.index - pairing.newer.firstStatement;
    const isNewer = inNewer >= 0 && inNewer < pairing.newer.statementCount;
    const position = isNewer ? inNewer : statement.index - pairing.older.firstStatement;
    const name = nameOf(statement);
    const title = ownHeading(statement);
    let heading = headings.get(title);
    if (!heading) {
      heading = { words: scanHeading(title), key: headingWords(title).join(' ') };
      headings.set(title, heading);
    }
    // The name as a whole is a word too, so that a row is found however far it moved.
    if (name !== '' && (statement.kind === 'row' || /\d/.test(name))) words.push(wordOf(`:${name}`));
    const vector = vectors.add(words, lexicon, isNewer);
    (isNewer ? newer : older).set(position, {
      statement,
      position,
      vector,
      heading,
      name,
      leans: statement.kind !== 'heading' && (hasFewTopics(words) || statement.kind === 'code'),
      lastTried: undefined,
      best: undefined,
      second: undefined,
    });
  }
  vectors.weigh();
  return { vectors, older, newer };
}

function findMatches(pairing: Pairing, vectors: WordVectors, older: Leftovers, newer: Leftovers): Match[] {
  const [fromAbove, fromBelow] = expectedPlaces(pairing.newerOf, pairing.olderOf.length);
  const byVector = new Map(Array.from(newer.values(), (b) => [b.vector, b]));
  const byHeading = groupBy(newer.values(), ({ heading }) => heading.key);
  /** 1 where the statements so far from the two are a pair, and else how alike they are. */
  const likenessAt = (a: number, b: number): number => {
    if (a < 0 || b < 0 || a >= pairing.newerOf.length || b >= pairing.olderOf.length)
      return Number((a < 0 && b < 0) || pairing.areBothPastEnd(a, b));
    if (pairing.newerOf[a] === b) return 1;
    const one = older.get(a);
    const other = one && newer.get(b);
    return other ? vectors.cosine(one.vector, other.vector) : 0;
  };

  const matches: Match[] = [];
  let opener: Leftover | undefined;
  for (const a of older.values()) {
    if (a.heading !== opener?.heading) opener = a;
    const expected = [fromAbove[a.position], fromBelow[a.position]];
    const tried = vectors.nearest(a.vector, LOOKALIKES).map((vector) => byVector.get(vector));
    for (const place of expected) for (let step = -REACH; step <= REACH; step++) tried.push(newer.get(place + step));
    const section = byHeading.get(a.heading.key) ?? [];
    if (section.length > SMALL_SECTION) tried.push(newer.get(section[0].position + a.position - opener.position));
    else tried.push(...section);
    for (const b of tried) {
      if (!b || b.lastTried === a) continue;
      b.lastTried = a;
      const cosine = vectors.cosine(a.vector, b.vector);
      const distance = Math.min(Math.abs(b.position - expected[0]), Math.abs(b.position - expected[1]));
      if (cosine < LEAST_COSINE && distance > 0) continue;
      const neighbours = (likenessAt(a.position - 1, b.position - 1) * 3 + likenessAt(a.position + 1, b.position + 1) * 2) / 5;
      const closeness =
        cosine +
        (a.leans && b.leans ? BONUS.headingAsSubject : BONUS.heading) *
          (a.heading.key === b.heading.key ? 1 : shareInCommon(a.heading.words, b.heading.words)) +
        BONUS.neighbours * neighbours +
        BONUS.name * Number(a.name !== '' && a.name === b.name) +
        BONUS.nearness / (1 + distance / 4) +
        BONUS.kind * Number(a.statement.kind === b.statement.kind);
      matches.push({ a, b, cosine, neighbours, distance, closeness });
    }
  }
  return matches;
}

function shareInStep({ newerOf }: Pairing, a: number, b: number): number {
  const from = Math.max(0, a - STEP_REACH);
  const to = Math.min(newerOf.length, a + STEP_REACH + 1);
  let inStep = 0;
  for (let at = from; at < to; at++) if (newerOf[at] !== UNPAIRED && Math.abs(newerOf[at] - b) <= 3 * STEP_REACH) inStep++;
  return inStep / (to - from);
}

function toChange(pairing: Pairing, match: Match, isSole: boolean): Change {
  const { a, b, cosine, neighbours, distance, closeness } = match;
  const rivals = [a, b].map(({ best, second }) => (best === match ? second : best));
  const alignment: Alignment = {
    isSole,
    cosine,
    neighbours,
    distance,
    inStep: shareInStep(pairing, a.position, b.position),
    follows: pairing.followsPair(a.position, b.position),
    precedes: pairing.precedesPair(a.position, b.position),
    margin: closeness - Math.max(...rivals.map((rival) => rival?.closeness ?? 0)),
    rivalCosine: Math.max(...rivals.map((rival) => rival?.cosine ?? 0)),
  };
  return { older: a.statement, newer: b.statement, alignment };
}
