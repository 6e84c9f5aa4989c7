import type { Audit } from '../../model/audit.js';
import type { Decided } from '../../model/decisions.js';
import { DedupError } from '../../model/errors.js';
import { type Finding, LISTED_SOURCES, type Place, type RepeatedText } from '../../model/findings.js';
import { figure } from '../phrases.js';
import { type Surroundings, surroundingsOf } from '../surroundings.js';

const CONTEXT_LENGTH = 240;
const IDS_SUGGESTED = 5;

export interface Detail {
  entry: Finding | RepeatedText;
  decided?: Decided;
  /** For the commands that it suggests. */
  placeFlags?: string[];
  /** For the first LISTED_SOURCES of each side. */
  surroundings: Map<Place, Surroundings>;
}

export function lookUp(audit: Audit, idPrefix: string): Detail {
  const prefix = idPrefix.trim().toLowerCase();
  const entries = /^[0-9a-f]+$/.test(prefix) ? audit.lookUp(prefix) : [];
  const ids = [...new Set(entries.map((entry) => entry.id))];
  if (ids.length === 0) {
    throw new DedupError(`Nothing in the saved audit has the id "${idPrefix}". To see the ids, run: dedup report --all`);
  }
  if (ids.length > 1) {
    const some = ids.slice(0, IDS_SUGGESTED).join(', ') + (ids.length > IDS_SUGGESTED ? ', …' : '');
    throw new DedupError(
      `"${prefix}" is ambiguous: ${figure(ids.length)} ids start so (${some}). Run dedup show with more digits.`,
    );
  }
  const [entry] = entries;
  const holders: { text: string; sources: Place[] }[] = 'sides' in entry ? entry.sides : [entry];
  const texts = holders.flatMap(({ text, sources }) => sources.slice(0, LISTED_SOURCES).map((place) => ({ text, place })));
  return { entry, surroundings: surroundingsOf(audit, texts, CONTEXT_LENGTH) };
}
