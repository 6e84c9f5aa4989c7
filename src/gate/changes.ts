import type { Place } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import type { EntrySide } from './baseline-file.js';
import { documentsOf } from './entries.js';
import { formerNames } from './former-names.js';
import type { Link } from './link.js';
import { counterparts } from './values.js';

/** Why a conflict is new. */
export interface Change {
  cause: 'not-accepted' | 'new-value' | 'changed-sides' | 'went-back';
  /** The sources that changed, where the baseline shows which. */
  sources: Place[];
}

/** One side of a conflict, and what the baseline knows of its value. */
interface Value {
  sources: Place[];
  isKnown: boolean;
  heldBy: Set<string>;
  supersededBy: Set<string>;
}

/** Undefined where the linked entries accept the conflict as it stands. */
export function changeOf(link: Link): Change | undefined {
  if (link.entries.length === 0) return { cause: 'not-accepted', sources: [] };
  const values = knownSides(link).map((known, side) => toValue(link.conflict.sides[side].sources, known));
  const former = formerNames(documentsOf(link.current), link.entries.flatMap(documentsOf));
  const changes: Change[] = [
    { cause: 'new-value', sources: values.flatMap(({ isKnown, sources }) => (isKnown ? [] : sources)) },
    { cause: 'changed-sides', sources: values.flatMap((value) => changedSides(value, former)) },
    { cause: 'went-back', sources: wentBack(link, values, former) },
  ];
  return changes.find(({ sources }) => sources.length > 0);
}

/** By side of the conflict: the accepted sides with its value. */
export function knownSides({ conflict, current, entries }: Link): EntrySide[][] {
  return current.sides.map((side) => entries.flatMap((entry) => counterparts(side, entry, conflict.kinds)));
}

function toValue(sources: Place[], known: EntrySide[]): Value {
  return {
    sources,
    isKnown: known.length > 0,
    heldBy: new Set(known.flatMap((side) => side.documents)),
    supersededBy: new Set(known.flatMap((side) => side.supersededBy ?? [])),
  };
}

function changedSides({ sources, heldBy }: Value, former: Map<string, string>): Place[] {
  return sources.filter(({ document }) => former.has(document) && !heldBy.has(former.get(document) as string));
}

/**
 * The newest versions that went back: they overrule the very document that superseded their value, or they are new and
 * have a value that only ever was superseded. Removing the newest version is neither, and nor is copying it.
 */
function wentBack({ entries }: Link, values: Value[], former: Map<string, string>): Place[] {
  const asKnown = (document: string): string => former.get(document) ?? document;
  const newlyOverruled = values.flatMap((value) =>
    value.sources.filter(({ supersededBy }) => supersededBy !== undefined && !value.supersededBy.has(asKnown(supersededBy))),
  );
  const overruledBy = groupBy(newlyOverruled, (source) => source.supersededBy);
  const onceNewest = new Set(entries.flatMap((entry) => entry.sides.flatMap((side) => side.supersededBy ?? [])));
  return values.flatMap(({ sources, heldBy, supersededBy }) => {
    const wasOnlySuperseded = supersededBy.size > 0 && ![...heldBy].some((document) => onceNewest.has(document));
    return sources.filter(({ document }) =>
      overruledBy
        .get(document)
        ?.some((older) => supersededBy.has(asKnown(older.document)) || (wasOnlySuperseded && !former.has(document))),
    );
  });
}
