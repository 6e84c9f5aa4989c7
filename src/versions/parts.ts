import { isTopicWord, WORD, wordsOf } from '../language/wording.js';
import type { Span } from '../model/blocks.js';
import { expectedPlaces, type Pairing, UNPAIRED } from './anchors.js';
import { type Leftover, type Leftovers, sharedWeight } from './leftovers.js';

/** Where, from its expected place, the sentence that took a leftover in is looked for. The nearest wins a tie. */
const OFFSETS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5];
const LEAST_COVERED = 0.7;
const CLAUSE_END = /[,;:] /;
/** A changed value may stand just outside the words that agree. */
const [FIRST_WORDS, LAST_WORDS] = [/^\S*(?: \S+){0,3}/, /(?<!\S)(?:\S+ ){0,3}\S*$/];
/** How much longer than its part a sentence is, at least. */
export const PART_RATIO = 1.3;

/** Leftovers that found no partner, each with a longer sentence nearby that holds most of its words. */
export function* findParts(pairing: Pairing, older: Leftovers, newer: Leftovers): Iterable<[older: Leftover, newer: Leftover]> {
  if (older.size === 0) return;
  yield* partsIn(older, newer, pairing.newerOf, pairing.olderOf.length);
  for (const [b, a] of partsIn(newer, older, pairing.olderOf, pairing.newerOf.length)) yield [a, b];
}

function* partsIn(
  parts: Leftovers,
  wholes: Leftovers,
  partners: Int32Array,
  wholesLength: number,
): Iterable<[Leftover, Leftover]> {
  const places = expectedPlaces(partners, wholesLength);
  for (const [position, part] of parts) {
    if (partners[position] !== UNPAIRED || part.statement.kind === 'code' || !part.statement.text.includes(' ')) continue;
    const expected = places.map((place) => place[position]);
    let [best, bestShared] = [undefined as Leftover | undefined, LEAST_COVERED * part.weight];
    for (const offset of OFFSETS) {
      for (const place of expected) {
        const whole = wholes.get(place + offset);
        const shared = whole && whole.weight > PART_RATIO * part.weight ? sharedWeight(part, whole) : 0;
        if (shared > bestShared) [best, bestShared] = [whole, shared];
      }
    }
    // A few common words stand in many sentences, so only the very place counts for them.
    if (part.isShort && !expected.includes(best?.position ?? UNPAIRED)) continue;
    if (best) yield [part, best];
  }
}

/** The stretch of a long sentence that answers to a shorter one: where their words agree, out to the ends of the clause. */
export function matchingStretch(whole: string, part: string): Span {
  const known = new Set(wordsOf(part));
  let [best, run] = [
    { score: 0, start: 0, end: whole.length },
    { score: 0, start: 0 },
  ];
  for (const { 0: written, index } of whole.matchAll(WORD)) {
    const word = written.toLowerCase();
    if (run.score <= 0) run = { score: 0, start: index };
    const weight = isTopicWord(word) ? 1 : 0.3;
    run.score += known.has(word) ? weight : -0.7 * weight;
    if (run.score > best.score) best = { ...run, end: index + written.length };
  }
  const before = whole.slice(0, best.start).split(CLAUSE_END).at(-1) ?? '';
  const after = whole.slice(best.end).split(CLAUSE_END, 1)[0];
  return [
    best.start - (LAST_WORDS.exec(before.slice(-200))?.[0].length ?? 0),
    best.end + (FIRST_WORDS.exec(after)?.[0].length ?? 0),
  ];
}
