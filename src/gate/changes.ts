import type { Place } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import type { EntrySide } from './baseline-file.js';
import { documentsOf } from './entries.js';
import { formerNames, namesBeforeRenumbering, withoutVersion } from './former-names.js';
import type { Link } from './link.js';
import { counterparts } from './values.js';

/** Why a conflict is new. */
export interface Change {
  cause: 'not-accepted' | 'new-value' | 'changed-sides' | 'went-back' | 'renamed' | 'drift';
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
  const former = formerNames(
    link.current.sides,
    link.entries.flatMap(({ sides }) => sides),
  );
  const renumbered = namesBeforeRenumbering(documentsOf(link.current), link.entries.flatMap(documentsOf));
  const isOnlyRenumbered = values.every(({ sources, heldBy }) =>
    sources.every(({ document }) => heldBy.has(renumbered.get(document) ?? former.get(document) ?? '')),
  );
  const switched = isOnlyRenumbered ? [] : values.flatMap((value) => changedSides(value, former));
  const changes: Change[] = [
    { cause: 'new-value', sources: values.flatMap(({ isKnown, sources }) => (isKnown ? [] : sources)) },
    { cause: 'changed-sides', sources: switched },
    { cause: 'went-back', sources: wentBack(link, values, former) },
    { cause: 'renamed', sources: isOnlyRenumbered ? [] : renamedAndSwitched(values, former) },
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
 * One value has lost more documents than it gained, and another has gained more than it lost: so a file was renamed, and
 * switched. A further version of a document that has the value is no such file.
 */
function renamedAndSwitched(values: Value[], former: Map<string, string>): Place[] {
  const stillHere = new Set(former.values());
  const balances = values.map(({ sources, heldBy }) => {
    const holders = [...heldBy];
    const editions = new Set(holders.filter((name) => stillHere.has(name)).map(withoutVersion));
    const gained = sources.filter(({ document }) => !former.has(document) && !editions.has(withoutVersion(document)));
    return {
      gained,
      surplus: new Set(gained.map(({ document }) => document)).size - holders.filter((name) => !stillHere.has(name)).length,
    };
  });
  return balances.some(({ surplus }) => surplus < 0)
    ? balances.flatMap(({ gained, surplus }) => (surplus > 0 ? gained : []))
    : [];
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
