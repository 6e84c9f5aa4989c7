import type { Audit } from '../../model/audit.js';
import type { Conflict, Place, Side } from '../../model/findings.js';
import { KeyIndex } from '../key-index.js';
import type { Drift } from './find-drift.js';

/** A drift as it is reported. */
export interface PlacedDrift extends Drift {
  /** What it would be without history, which is what `--fail-on` and `maintained` go by. */
  relation: Conflict['relation'];
}

const keyOf = ({ text }: Side, place: Place): string => `${place.chunkIndex} ${place.line} ${place.text ?? text}`;
const keysBySide = ({ sides }: Conflict): string[][] => sides.map((side) => side.sources.map((place) => keyOf(side, place)));

/** Where the audit already lists the disagreement, that conflict stands for the drift, so that it has one id either way. */
export function placeDrift(audit: Audit, drifts: Drift[]): PlacedDrift[] {
  if (drifts.length === 0) return [];
  const bySource = new KeyIndex(audit.findings('conflict', { allSources: true }), (conflict) => keysBySide(conflict).flat());
  const familyOf = new Map(audit.families().flatMap(({ steps }, family) => steps.flat().map((document) => [document, family])));
  const placed = new Map<string, PlacedDrift>();
  for (const { conflict, edited } of drifts) {
    const isEdited = (side: Side): boolean => side.sources.some((place) => edited.includes(place));
    const keys = keysBySide(conflict);
    const editedKeys = new Set(keys.filter((_, side) => isEdited(conflict.sides[side])).flat());
    const holdsAll = (other: Conflict): boolean => {
      const held = new Set(keysBySide(other).flat());
      return keys.every((own) => own.some((key) => held.has(key))) && [...editedKeys].every((key) => held.has(key));
    };
    const listed = bySource.get([...editedKeys][0]).find(holdsAll);
    if (listed) {
      const own = listed.sides.flatMap((side) => side.sources.filter((place) => editedKeys.has(keyOf(side, place))));
      const before = placed.get(listed.id)?.edited ?? [];
      placed.set(listed.id, {
        conflict: { ...listed, relation: 'drift' },
        edited: [...before, ...own],
        relation: listed.relation,
      });
    } else {
      placed.set(conflict.id, {
        conflict,
        edited,
        relation: isBetweenVersions(conflict, familyOf) ? 'version' : 'cross-document',
      });
    }
  }
  return [...placed.values()];
}

function isBetweenVersions({ sides }: Conflict, familyOf: Map<number, number>): boolean {
  const documents = [...new Set(sides.flatMap(({ sources }) => sources.map(({ documentIndex }) => documentIndex)))];
  const families = documents.flatMap((document) => familyOf.get(document) ?? []);
  return new Set(families).size < families.length;
}
