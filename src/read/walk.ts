import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { compareText } from '../text/order.js';

export interface Walk {
  files: string[];
  /** Folders that could not be listed, and links that lead nowhere. */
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

  for (const folder of folders) {
    noteFault(folder, () => {
      for (const entry of visibleEntries(folder)) {
        const path = withSeparator(folder) + entry.name;
        noteFault(path, () => take(entry, path));
      }
    });
  }
  return { files, faults };
}

function visibleEntries(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => compareText(a.name, b.name));
}

const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(withSeparator(folder));
}
