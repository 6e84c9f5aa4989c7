import type { CheckedConflict } from '../../gate/check.js';
import { LISTED_SOURCES, type Place, type Side } from '../../model/findings.js';
import type { Checkout } from './checkout.js';

/** A source, with the line of its changed words. */
export interface Mention {
  side: Side;
  place: Place;
}

/** Where a conflict is shown. */
export interface Annotation {
  /** Each side lists its first sources, with the subject at the top. */
  conflict: CheckedConflict;
  subject: Mention;
  /** The baseline or git shows that the subject is what changed. Otherwise it is only the odd one out. */
  isChange: boolean;
  /** The listed sources of the other sides. */
  copies: Mention[];
  copyCount: number;
}

export function annotate(conflict: CheckedConflict, checkout: Checkout): Annotation {
  const suspects = new Set(conflict.change?.sources);
  const all = bySuspicion(conflict.sides).flatMap((side) => side.sources.map((place) => ({ side, place })));
  const candidates = suspects.size > 0 ? all.filter(({ place }) => suspects.has(place)) : all;
  const touched = firstTouched(candidates, checkout);
  const { side: own, place: origin } = touched ?? candidates[0];
  const withValueLine = (side: Side, place: Place): Place => ({ ...place, line: checkout.valueLine(side, place) });
  const subject = { side: own, place: touched?.changed ?? withValueLine(own, origin) };

  const sides = conflict.sides.map((side) => {
    const others = side.sources.filter((place) => place !== origin).slice(0, LISTED_SOURCES - Number(side === own));
    const sources = others.map((place) => withValueLine(side, place));
    return { ...side, sources: side === own ? [subject.place, ...sources] : sources };
  });
  const otherSides = sides.filter((_, index) => conflict.sides[index] !== own);
  return {
    conflict: { ...conflict, sides },
    subject,
    isChange: touched !== undefined || suspects.size > 0,
    copies: otherSides.flatMap((side) => side.sources.map((place) => ({ side, place }))),
    copyCount: otherSides.reduce((sum, side) => sum + side.sourceCount, 0),
  };
}

/** One copy in five is likelier to have changed than four are. Between equals, the newer. */
function bySuspicion(sides: Side[]): Side[] {
  return sides.toReversed().sort((a, b) => a.sourceCount - b.sourceCount || Number(a.superseded) - Number(b.superseded));
}

function firstTouched(candidates: Mention[], checkout: Checkout): (Mention & { changed: Place }) | undefined {
  for (const diff of checkout.diffs) {
    for (const { side, place } of candidates) {
      const changed = checkout.changedIn(diff, side, place);
      if (changed) return { side, place, changed };
    }
  }
  return undefined;
}
