import type { Settings } from '../../model/settings.js';
import type { Selection } from '../../report/selection.js';
import { globMatcher } from '../../text/globs.js';
import { groupBy } from '../../text/group-by.js';
import { configuredVersions } from '../../versions/configured.js';

/** One for each digit key. */
const MOST_VERSIONS = 9;

/** Documents or folders that look like versions of one another, none of which is known to replace another. */
export interface UnorderedVersions {
  /** As the config's `versions` takes them. */
  paths: string[];
  why: string;
  /** Where the paths are folders: the pages that they have in common, by their names in the first. */
  pages?: string[];
}

/** Folders that hold the same pages make one question, and not one for each page. */
export function unorderedVersions(
  { audit, isWanted = () => true }: Selection,
  configured: Settings['versions'],
): UnorderedVersions[] {
  const names = audit.documents().map(({ name }) => name);
  const placed = configuredVersions(names, configured);
  const families = audit
    .families()
    .filter(({ orderedBy, steps }) => orderedBy === null && !steps.flat().every((document) => placed.has(document)))
    .filter(({ doubts = [] }) => !doubts.some(({ isPending }) => isPending))
    .map(({ steps, evidence }) => ({
      paths: steps
        .flat()
        .map((document) => names[document])
        .sort(),
      why: evidence,
    }))
    .filter(({ paths }) => paths.length <= MOST_VERSIONS && paths.some(isWanted));
  return [...groupBy(families, ({ paths }) => JSON.stringify(foldersOf(paths) ?? paths)).values()]
    .map((alike): UnorderedVersions => {
      const folders = alike.length > 1 && foldersOf(alike[0].paths);
      return folders ? { paths: folders, why: alike[0].why, pages: alike.map(({ paths }) => paths[0]) } : alike[0];
    })
    .filter(({ paths }) => paths.every((path) => namesOnlyItself(path, names)));
}

/** The config reads "terms.md" as a glob, which would also put eu/terms.md in an order that nobody was asked about. */
function namesOnlyItself(path: string, names: string[]): boolean {
  const isMeant = (name: string): boolean => (path.endsWith('/**') ? name.startsWith(path.slice(0, -2)) : name === path);
  return names.filter(globMatcher([path])).every(isMeant);
}

/** "red/**" and "blue/**" for red/a/terms.md and blue/a/terms.md. Undefined where the files' own names differ. */
function foldersOf(paths: string[]): string[] | undefined {
  const parts = paths.map((path) => path.split('/'));
  let shared = 0;
  while (parts.every((own) => own.length > shared + 1 && own.at(-1 - shared) === parts[0].at(-1 - shared))) shared++;
  const folders = parts.map((own) => `${own.slice(0, -shared).join('/')}/`);
  const isNested = folders.some((outer, at) => folders.some((inner, other) => other !== at && inner.startsWith(outer)));
  return shared === 0 || isNested ? undefined : folders.map((folder) => `${folder}**`);
}
