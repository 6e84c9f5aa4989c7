import { groupBy } from '../text/group-by.js';
import { expectedPlaces, type Pairing, UNPAIRED } from './anchors.js';
import { type Fit, fitOf } from './fit.js';
import { type Leftover, type Leftovers, lookalikes } from './leftovers.js';

/** How many statements around the expected place are tried, besides those with the same rare words. */
const REACH = 3;
const CERTAIN = { likeness: 0.75, lead: 0.25 };

/** Pairs leftovers one to one, best first. The certain ones go first, and then vouch for their neighbours. */
export function pairChanged(pairing: Pairing, older: Leftovers, newer: Leftovers): Fit[] {
  const alike = new Map([...older.values()].map((a) => [a, lookalikes(a)]));
  const paired: Fit[] = [];
  const take = (fit: Fit | undefined): void => {
    if (!fit || !pairing.isFree(fit.a.position, fit.b.position)) return;
    pairing.pair(fit.a.position, fit.b.position);
    paired.push(fit);
  };
  const bestFirst = (): Fit[] => possibleFits(pairing, alike, newer).sort((one, other) => other.score - one.score);

  for (const fit of certainAmong(bestFirst())) take(fit);
  for (const fit of bestFirst()) take(fit);
  for (const [position, a] of older) {
    const before = pairing.newerOf[position - 1] ?? UNPAIRED;
    const b = before === UNPAIRED ? undefined : newer.get(before + 1);
    if (b && pairing.isFree(position, b.position)) take(fitOf(a, b, pairing, 0));
  }
  return paired;
}

/** Close fits that no rival for either statement comes near. `fits` are best first. */
function certainAmong(fits: Fit[]): Fit[] {
  const rivals = [groupBy(fits, ({ a }) => a), groupBy(fits, ({ b }) => b)];
  return fits.filter(
    (fit) =>
      fit.likeness >= CERTAIN.likeness &&
      [fit.a, fit.b].every((leftover, version) => {
        const [best, second] = rivals[version].get(leftover) as Fit[];
        return best === fit && (!second || fit.score - second.score >= CERTAIN.lead);
      }),
  );
}

function possibleFits(pairing: Pairing, alike: Map<Leftover, Leftover[]>, newer: Leftovers): Fit[] {
  const [fromAbove, fromBelow] = expectedPlaces(pairing.newerOf, pairing.olderOf.length);
  const fits: Fit[] = [];
  for (const [a, partners] of alike) {
    if (pairing.newerOf[a.position] !== UNPAIRED) continue;
    const [above, below] = [fromAbove[a.position], fromBelow[a.position]];
    const tried = new Set<Leftover | undefined>(partners);
    for (let offset = -REACH; offset <= REACH; offset++) tried.add(newer.get(above + offset)).add(newer.get(below + offset));
    for (const b of tried) {
      if (!b || !pairing.isFree(a.position, b.position)) continue;
      const fit = fitOf(a, b, pairing, Math.min(Math.abs(b.position - above), Math.abs(b.position - below)));
      if (fit) fits.push(fit);
    }
  }
  return fits;
}
