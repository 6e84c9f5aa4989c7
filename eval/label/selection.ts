import { valueKey } from '../../src/terms/value-key.js';
import { checksumOfPair } from '../checksums.js';
import type { Candidate } from './candidates.js';

/** What seems to differ, at a glance. */
type Stratum = 'value' | 'negation' | 'modal' | 'added' | 'reference';

/** The closeness from which a changed statement is labelled, and the most of one set. Conflicts are rare in the last two. */
const CHANGED: Record<Stratum, { from: number; most: number }> = {
  value: { from: 0.55, most: 180 },
  negation: { from: 0.8, most: 130 },
  modal: { from: 0.75, most: 70 },
  added: { from: 0.95, most: 25 },
  reference: { from: 0.9, most: 6 },
};
const ACROSS = { from: 0.6, most: 12 };

/** A fair draw from each stratum. `size` scales the most that a set gives. */
export function selectCandidates({ changed, across }: Record<'changed' | 'across', Candidate[]>, size: number): Candidate[] {
  const draw = (candidates: Candidate[], stratum: string, most: number): Candidate[] =>
    candidates
      .filter((candidate) => stratumOf(candidate) === stratum)
      .map((candidate) => ({ candidate, lot: checksumOfPair(candidate.a, candidate.b).slice(-6) }))
      .sort((one, other) => one.lot.localeCompare(other.lot))
      .slice(0, most * size)
      .map(({ candidate }) => candidate);
  const alike = across.filter(({ cosine }) => cosine > ACROSS.from);
  return [
    ...Object.entries(CHANGED).flatMap(([stratum, { from, most }]) =>
      draw(
        changed.filter(({ closeness }) => closeness > from),
        stratum,
        most,
      ),
    ),
    ...['value', 'negation', 'modal'].flatMap((stratum) => draw(alike, stratum, ACROSS.most)),
  ];
}

function stratumOf({ a, b }: Candidate): Stratum {
  const [one, other] = [a, b].map((statement) => valueKey(statement).split(';'));
  const [valuesA, valuesB] = [one, other].map(([values]) => values.split(',').filter(Boolean));
  if (valuesA.some((value) => !valuesB.includes(value)) && valuesB.some((value) => !valuesA.includes(value))) return 'value';
  if (one[3] !== other[3]) return 'negation';
  if ([1, 2].some((part) => one[part] !== '' && other[part] !== '' && one[part] !== other[part])) return 'modal';
  return one.join() === other.join() ? 'reference' : 'added';
}
