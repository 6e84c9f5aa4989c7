import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { compareText } from '../text/order.js';
import { isCloudStub } from './placeholders.js';
import { trackedFiles } from './tracked.js';

const NOT_CHECKED_OUT = 'it is a submodule that is not checked out; run git submodule update --init';

export interface Walk {
  files: string[];
  /** Folders that could not be listed or were not checked out, and links that lead nowhere. */
  faults: Map<string, unknown>;
}

/**
 * Lists the files below `root`, without hidden ones and node_modules. Links are followed, each folder once.
 * A glob won't do: "**" passes over a name with a line break in it, and over a folder that it can't list, in silence.
 */
export function walk(root: string): Walk {
  const { files, faults }: Walk = { files: [], faults: new Map() };
  const entered = [realpathSync(root)];
  const folders = [root];
  const isNewFolder = (link: string): boolean => {
    const target = realpathSync(link);
    if (entered.some((known) => isWithin(target, known) || isWithin(known, target))) return false;
    entered.push(target);
    return true;
  };
  const noteFault = (path: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      faults.set(path, error);
    }
  };
  const take = (entry: Dirent, path: string): void => {
    const target = entry.isSymbolicLink() ? statSync(path) : entry;
    if (target.isFile()) files.push(path);
    else if (target.isDirectory() && (target === entry || isNewFolder(path))) folders.push(path);
  };

  let tracked: Set<string> | undefined;
  for (const folder of folders) {
    noteFault(folder, () => {
      const entries = readdirSync(folder, { withFileTypes: true });
      // The only folders that git tracks are submodules.
      if (entries.length === 0) tracked ??= trackedFiles(folder === root ? dirname(root) : root);
      if (entries.length === 0 && tracked?.has(folder)) throw new Error(NOT_CHECKED_OUT);
      for (const entry of visible(entries)) {
        const path = withSeparator(folder) + entry.name;
        noteFault(path, () => take(entry, path));
      }
    });
  }
  return { files, faults };
}

function visible(entries: Dirent[]): Dirent[] {
  return entries
    .filter(({ name }) => (!name.startsWith('.') || isCloudStub(name)) && name !== 'node_modules')
    .sort((a, b) => compareText(a.name, b.name));
}

const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(withSeparator(folder));
}
