import { KeyIndex } from './key-index.js';

/** "a/b/c.md" gives "a/b/c.md", "b/c.md" and "c.md". */
function endings(name: string): string[] {
  const parts = name.split('/');
  return parts.map((_, start) => parts.slice(start).join('/'));
}

/**
 * Each current document's name in the baseline, where it has one. After a folder is renamed, that is the name with
 * the same ending. The ending must be theirs alone: among v1/terms.md and v2/terms.md, v3/terms.md is a new document.
 */
export function formerNames(currentNames: string[], knownNames: string[]): Map<string, string> {
  const [current, known] = [new Set(currentNames), new Set(knownNames)];
  const former = new Map([...current].filter((name) => known.has(name)).map((name) => [name, name]));
  if (former.size === current.size) return former;
  const [currentByEnding, knownByEnding] = [current, known].map((names) => new KeyIndex(names, endings));
  const isTheirsAlone = (ending: string): boolean =>
    currentByEnding.get(ending).length === 1 && knownByEnding.get(ending).length === 1;
  for (const name of current) {
    const ending = known.has(name) ? undefined : endings(name).find(isTheirsAlone);
    if (ending !== undefined) former.set(name, knownByEnding.get(ending)[0]);
  }
  return former;
}
