import type { ConflictKind } from '../model/findings.js';
import type { Pair, Term } from '../terms/term.js';

/** How plainly one text's terms answer to the other's. */
export const FIT = {
  /** One text has it, and nothing in the other answers to it. */
  unanswered: 1,
  /** They are of one kind, among much else that changed. */
  loose: 2,
  /** They belong to the same word, or have the same unit. */
  sameRole: 3,
  /** One took the other's place, and little else changed there. */
  inPlace: 4,
} as const;

/** Terms that disagree, or that say the same in other words. */
export interface Difference {
  kind: ConflictKind | 'restated';
  terms: Pair<Term[]>;
  fit: (typeof FIT)[keyof typeof FIT];
  /** The stretch of each text's terms where it happens. It is empty in a text that only lacks something. */
  at: Pair<[from: number, next: number]>;
  /** The polarity comes from a lead-in, such as "Guests must not:". */
  isInLead?: true;
}

/** `otherwise` says where a side without terms would have had them. */
export function differenceOf(
  kind: Difference['kind'],
  terms: Pair<Term[]>,
  fit: Difference['fit'],
  otherwise: Pair<number> = [0, 0],
): Difference {
  const stretchOf = (side: 0 | 1): [number, number] => {
    const indexes = terms[side].map(({ index }) => index);
    return indexes.length === 0 ? [otherwise[side], otherwise[side]] : [Math.min(...indexes), Math.max(...indexes) + 1];
  };
  return { kind, terms, fit, at: [stretchOf(0), stretchOf(1)] };
}

export const isAboutValue = ({ kind }: Difference): boolean => kind === 'number' || kind === 'date';

/** `own` on the given side, and `other` on the other. */
export function sided<T>(side: 0 | 1, own: T, other: T): Pair<T> {
  return side === 0 ? [own, other] : [other, own];
}
