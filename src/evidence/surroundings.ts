import type { Comparison } from '../compare/comparison.js';
import { type Difference, FIT } from '../compare/differences.js';
import { sharedWords } from '../language/wording.js';
import { mapPair, type Term } from '../terms/term.js';

/** How well the words around a difference agree. */
export interface Surroundings {
  difference: Difference;
  /** Equal terms in a row on the side that has fewer, and on both sides together. The end of both texts counts in full. */
  shorterRun: number;
  run: number;
  /** The share of words with a meaning that the two have in common close by, and in the clause. */
  window: number;
  clause: number;
}

const LONGEST_RUN = 4;
const WINDOW = 5;
/** A long row may hold dozens of differences, and the first few tell enough. */
const MOST_LOOKED_AT = 8;

/** That of the difference which is the most plainly a change of one thing. */
export function bestSurroundings(comparison: Comparison, differences: Difference[]): Surroundings | undefined {
  const merit = ({ difference, run, window }: Surroundings): number => difference.fit + run / LONGEST_RUN + window;
  const answered = differences.filter(({ fit }) => fit > FIT.unanswered);
  return (answered.length > 0 ? answered : differences)
    .slice(0, MOST_LOOKED_AT)
    .map((difference) => surroundingsOf(comparison, difference))
    .sort((a, b) => merit(b) - merit(a))[0];
}

function surroundingsOf({ terms }: Comparison, difference: Difference): Surroundings {
  const { at } = difference;
  const runFrom = (a: number, b: number, step: number): number => {
    for (let length = 0; length < LONGEST_RUN; length++) {
      const [one, other] = [terms[0][a + step * length], terms[1][b + step * length]];
      if (!one && !other) return LONGEST_RUN;
      if (one?.key !== other?.key && !(one?.value && other?.value)) return length;
    }
    return LONGEST_RUN;
  };
  const runs = [runFrom(at[0][0] - 1, at[1][0] - 1, -1), runFrom(at[0][1], at[1][1], 1)];
  const likeness = (pick: (own: Term[], side: 0 | 1) => Term[]): number =>
    sharedWords(
      ...mapPair(terms, (own, side) =>
        pick(own, side)
          .filter(({ weight }) => weight > 0)
          .map(({ key }) => key),
      ),
    );
  return {
    difference,
    shorterRun: Math.min(...runs),
    run: runs[0] + runs[1],
    window: likeness((own, side) => own.slice(Math.max(0, at[side][0] - WINDOW), at[side][1] + WINDOW)),
    clause: likeness((own, side) => own.filter(({ clause }) => clause === (own[at[side][0]] ?? own.at(-1))?.clause)),
  };
}
