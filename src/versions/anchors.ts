import type { Corpus, Document } from '../model/corpus.js';

export const UNPAIRED = -1;
const REPEATED = -2;

/** Which statement of one version is which of the next. Positions count from each document's first statement. */
export class Pairing {
  readonly newerOf: Int32Array;
  readonly olderOf: Int32Array;

  constructor(
    readonly older: Document,
    readonly newer: Document,
  ) {
    this.newerOf = new Int32Array(older.statementCount).fill(UNPAIRED);
    this.olderOf = new Int32Array(newer.statementCount).fill(UNPAIRED);
  }

  pair(a: number, b: number): void {
    this.newerOf[a] = b;
    this.olderOf[b] = a;
  }

  isFree(a: number, b: number): boolean {
    return this.newerOf[a] === UNPAIRED && this.olderOf[b] === UNPAIRED;
  }

  /** Whether the statements before these two are a pair, or both are first. */
  followsPair(a: number, b: number): boolean {
    return a === 0 || b === 0 ? a === b : this.newerOf[a - 1] === b - 1;
  }

  areBothPastEnd(a: number, b: number): boolean {
    return a === this.newerOf.length && b === this.olderOf.length;
  }

  precedesPair(a: number, b: number): boolean {
    const [isLastA, isLastB] = [a === this.newerOf.length - 1, b === this.olderOf.length - 1];
    return isLastA || isLastB ? isLastA && isLastB : this.newerOf[a + 1] === b + 1;
  }
}

/**
 * Pairs unchanged statements without reading them (Heckel, 1978): a text that each version holds once, and the equal
 * texts that follow it. A repeated "Default: false" so goes with the option before it, never with the one after.
 */
export function pairUnchanged(corpus: Corpus, older: Document, newer: Document): Pairing {
  const pairing = new Pairing(older, newer);
  const [textsA, textsB] = [older, newer].map(({ firstStatement: first, statementCount: count }) =>
    corpus.textOf.subarray(first, first + count),
  );
  const [positionsA, positionsB] = [textsA, textsB].map(solePositions);
  for (const [text, a] of positionsA) {
    const b = positionsB.get(text) ?? REPEATED;
    if (a !== REPEATED && b !== REPEATED) pairing.pair(a, b);
  }
  for (let a = 0; a < textsA.length; a++) {
    if (a > 0 && pairing.newerOf[a - 1] === UNPAIRED) continue;
    const b = a === 0 ? 0 : pairing.newerOf[a - 1] + 1;
    if (textsA[a] === textsB[b] && pairing.isFree(a, b)) pairing.pair(a, b);
  }
  releaseStrays(pairing);
  return pairing;
}

function solePositions(texts: Uint32Array): Map<number, number> {
  const positions = new Map<number, number>();
  for (let position = 0; position < texts.length; position++) {
    positions.set(texts[position], positions.has(texts[position]) ? REPEATED : position);
  }
  return positions;
}

/** An equal text among different neighbours may be a coincidence: the old value of one option is the new value of another. */
function releaseStrays(pairing: Pairing): void {
  pairing.newerOf.forEach((b, a) => {
    if (b === UNPAIRED || pairing.followsPair(a, b) || pairing.precedesPair(a, b)) return;
    pairing.newerOf[a] = UNPAIRED;
    pairing.olderOf[b] = UNPAIRED;
  });
}

/** By position: where it would stand in the other version, going by the nearest pair above it and below it. */
export function expectedPlaces(partners: Int32Array, otherLength: number): [Int32Array, Int32Array] {
  const [fromAbove, fromBelow] = [partners.slice(), partners.slice()];
  for (let a = 0; a < partners.length; a++) {
    if (partners[a] === UNPAIRED) fromAbove[a] = (fromAbove[a - 1] ?? -1) + 1;
  }
  for (let a = partners.length - 1; a >= 0; a--) {
    if (partners[a] === UNPAIRED) fromBelow[a] = (fromBelow[a + 1] ?? otherLength) - 1;
  }
  return [fromAbove, fromBelow];
}
