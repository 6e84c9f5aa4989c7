import { groupBy } from '../text/group-by.js';
import { readPaths } from '../versions/paths.js';
import type { EntrySide } from './baseline-file.js';
import { KeyIndex } from './key-index.js';

/** "a/b/c.md" gives "a/b/c.md", "b/c.md" and "c.md". */
function endings(name: string): string[] {
  const parts = name.split('/');
  return parts.map((_, start) => parts.slice(start).join('/'));
}

/** Equal for names that differ only in version marks. */
export function withoutVersion(name: string): string {
  const [{ folder, file }] = readPaths([name]);
  return `${folder.stem}/${file.stem}`;
}

/**
 * Each current document's name in the baseline, where it has one: by its opening words, by its name, or, after a
 * folder is renamed, by the name's ending. An opening or an ending must be theirs alone: among v1/terms.md and
 * v2/terms.md, v3/terms.md is a new document.
 */
export function formerNames(currentSides: EntrySide[], knownSides: EntrySide[]): Map<string, string> {
  const [current, known] = [currentSides, knownSides].map((sides) => new Set(sides.flatMap((side) => side.documents)));
  const former = new Map<string, string>();
  const taken = new Set<string>();
  const link = (name: string, was: string): void => {
    if (former.has(name) || taken.has(was)) return;
    former.set(name, was);
    taken.add(was);
  };

  const knownByOpening = soleOpenings(knownSides);
  for (const [opening, name] of soleOpenings(currentSides)) {
    const was = knownByOpening.get(opening);
    // A version that takes on another's text has changed, and was not renamed.
    if (was !== undefined && (was === name || withoutVersion(was) !== withoutVersion(name))) link(name, was);
  }
  for (const name of current) if (known.has(name)) link(name, name);
  if (former.size === current.size) return former;

  const [currentByEnding, knownByEnding] = [current, known].map((names) => new KeyIndex(names, endings));
  const isTheirsAlone = (ending: string): boolean =>
    currentByEnding.get(ending).length === 1 && knownByEnding.get(ending).length === 1;
  for (const name of current) {
    const ending = endings(name).find(isTheirsAlone);
    if (ending !== undefined) link(name, knownByEnding.get(ending)[0]);
  }
  return former;
}

function soleOpenings(sides: EntrySide[]): Map<string, string> {
  const openings = new Map(sides.flatMap((side) => Object.entries(side.openings ?? {})));
  const byOpening = groupBy(openings.keys(), (name) => openings.get(name));
  return new Map([...byOpening].flatMap(([opening, names]) => (names.length === 1 ? [[opening, names[0]]] : [])));
}

/** For numbered files of which some have new numbers: the names before, if all kept their order. */
export function namesBeforeRenumbering(current: string[], known: string[]): Map<string, string> {
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const byPattern = (names: string[]): Map<string, string[]> =>
    groupBy([...new Set(names)].sort(inOrder), (name) => name.replace(/\d+/g, '#'));
  const before = byPattern(known);
  return new Map(
    [...byPattern(current)].flatMap(([pattern, names]) => {
      const were = before.get(pattern) ?? [];
      const areVersions = new Set(names.map(withoutVersion)).size < names.length;
      return were.length === names.length && !areVersions ? names.map((name, at) => [name, were[at]] as const) : [];
    }),
  );
}
