import type { Corpus } from '../model/corpus.js';
import type { Conflict, Outline, Possible } from '../model/findings.js';
import type { Standing } from '../state/ranked-findings.js';
import { hashText } from '../text/hash.js';
import type { Dispute } from './disputes.js';

/** In log-odds, beside those of the confidence. */
const MATTERS = { measured: 0.5, live: 0.5 };

/**
 * The surest first. A limit or a price matters a little more, and so does a conflict that no newer version settles.
 * Addresses and telephone numbers come last.
 */
export function standingOf({ verdict, sides }: Conflict | Possible, { disagreements: [surest] }: Dispute): Standing {
  const { confidence, isMeasured, isContact } = surest.judgement;
  const odds = Math.log(confidence / (1.001 - confidence));
  if (verdict === 'possible') return [0, -odds];
  const matters = MATTERS.measured * Number(isMeasured) + MATTERS.live * Number(sides.every((side) => !side.superseded));
  return [Number(isContact), -(odds + matters)];
}

/** Those that reach the most documents come first. */
export function standingOfOutline({ documentOf }: Corpus, { outlined, similarity }: Outline): Standing {
  const reached = new Set<number>();
  for (const { statements } of outlined) for (const statement of statements) reached.add(documentOf[statement]);
  return [-reached.size, -similarity];
}

/** Equal for findings that make the same change in the same documents. */
export function changeOf({ sides, kinds }: Conflict | Possible): string | null {
  // Two sentences that both gained a "not" made two changes, and two that went from 16 to 18 made one.
  if (!kinds.every((kind) => kind === 'number' || kind === 'date') || sides.some(({ changed }) => changed.length === 0))
    return null;
  return hashText(JSON.stringify(sides.map(({ changed, sources }) => [[...new Set(changed)], sources[0].document])));
}
