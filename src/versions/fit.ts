import { isShort, isTopicWord, sharedWords, wordsOf } from '../language/wording.js';
import type { Pairing } from './anchors.js';
import { type Leftover, likeness } from './leftovers.js';

/** How well two leftovers go together as the old and the new form of one statement. */
export interface Fit {
  a: Leftover;
  b: Leftover;
  /** Only its order matters: the best fit is paired first. */
  score: number;
  likeness: number;
  /** Their place shows that they are the same statement, whatever their words. */
  isPinned: boolean;
}

/** The likeness that a pair needs, which is the less the more its place speaks for it. */
const NEEDED = { betweenPairs: 0.25, pinned: 0.4, nearby: 0.5, anywhere: 0.65 };
/** In statements, from where the paired neighbours would put it. */
const NEARBY = 12;

export function fitOf(a: Leftover, b: Leftover, pairing: Pairing, distance: number): Fit | undefined {
  const words = likeness(a, b);
  const follows = pairing.followsPair(a.position, b.position);
  const precedes = pairing.precedesPair(a.position, b.position);
  if (areOtherRows(a, b) && !(follows && (precedes || areBands(a, b)))) return undefined;
  const isNearby = distance <= NEARBY;
  const sameHeading = a.heading === b.heading && (a.heading !== '' || isNearby);
  const sameName = a.name !== '' && a.name === b.name;
  const isTerse = a.isShort || b.isShort;
  const leads = leadsAgree(a, b);
  if (isTerse && (a.hasNamesakes || b.hasNamesakes) && !follows) return undefined;

  const isPinned = isTerse
    ? (follows && (sameHeading || (precedes && leads) || a.statement.kind === 'heading')) ||
      (leads && sameHeading && (isNearby || sameName))
    : follows || precedes || (sameHeading && (isNearby || sameName));
  if (isTerse && !isPinned && !(sameName && isRow(a) && (follows || (isNearby && (leads || sameHeading))))) return undefined;

  let needed = NEEDED.anywhere;
  if (sameHeading || isNearby) needed = NEEDED.nearby;
  if (isPinned) needed = NEEDED.pinned;
  if ((follows && precedes) || (isPinned && sameName)) needed = NEEDED.betweenPairs;
  if (words < needed && !(isPinned && a.isShort && b.isShort && (sameName || (follows && isBare(a) && isBare(b)))))
    return undefined;

  const place = 0.15 * Number(follows) + 0.05 * Number(precedes) + 0.15 * Number(sameHeading) + 0.15 / (1 + distance / 4);
  const role = 0.3 * Number(sameName) + 0.1 * Number(leads) + 0.05 * Number(a.statement.kind === b.statement.kind);
  const values = 0.25 * sharedWords(a.numbers, b.numbers);
  return { a, b, score: words + place + role + values, likeness: words, isPinned: isPinned || isTerse };
}

const isRow = ({ statement }: Leftover): boolean => statement.kind === 'row';
const isBare = ({ statement }: Leftover): boolean => !wordsOf(statement.text).some(isTopicWord);

function leadsAgree({ statement: a }: Leftover, { statement: b }: Leftover): boolean {
  return a.lead === b.lead || !a.lead || !b.lead || sharedWords(wordsOf(a.lead), wordsOf(b.lead)) >= 0.6;
}

/** A row whose name and values both changed is another row, unless it holds prose that says otherwise. */
function areOtherRows(a: Leftover, b: Leftover): boolean {
  if (!isRow(a) || !isRow(b) || a.name === b.name) return false;
  const [restA, restB] = [a, b].map(({ statement, name }) => wordsOf(statement.text).slice(name.split(' ').length));
  return restA.join() !== restB.join() && isShort(restA) && isShort(restB);
}

/** Rows named by a quantity alone: "up to 2 kg", "$0 to $11,000". */
function areBands(...rows: Leftover[]): boolean {
  return rows.every(({ name }) => /\d/.test(name) && !name.split(' ').some(isTopicWord));
}
