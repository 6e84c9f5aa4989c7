import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastGlob from 'fast-glob';
import { compareText } from '../text/order.js';

export interface Walk {
  files: string[];
  /** Folders that could not be listed, and links that lead nowhere. */
  faults: Map<string, unknown>;
}

/** Lists the files below `root`, without hidden ones and node_modules. Links are followed, each folder once. */
export function walk(root: string): Walk {
  const found: Walk = { files: [], faults: new Map() };
  const entered = [realpathSync(root)];
  const folders = [root];
  for (const folder of folders) {
    for (const link of list(folder, found).sort(compareText)) {
      try {
        const target = realpathSync(link);
        if (statSync(target).isFile()) found.files.push(link);
        else if (!entered.some((known) => isWithin(target, known) || isWithin(known, target))) {
          entered.push(target);
          folders.push(link);
        }
      } catch (error) {
        found.faults.set(link, error);
      }
    }
  }
  return found;
}

/** Adds the folder's files to `found`, and returns its links. */
function list(folder: string, found: Walk): string[] {
  // fast-glob can stop at a folder that it can't list or pass over it in silence, and we want neither.
  const listNotingFaults = (path: string, options: { withFileTypes: true }): unknown[] => {
    try {
      return readdirSync(path, options).filter(({ name }) => !name.startsWith('.') && name !== 'node_modules');
    } catch (error) {
      found.faults.set(path, error);
      return [];
    }
  };
  const fs = { readdirSync: listNotingFaults as unknown as fastGlob.FileSystemAdapter['readdirSync'] };
  const links: string[] = [];
  for (const { path, dirent } of fastGlob.sync('**', {
    cwd: folder,
    followSymbolicLinks: false,
    onlyFiles: false,
    objectMode: true,
    fs,
  })) {
    if (dirent.isFile()) found.files.push(join(folder, path));
    else if (dirent.isSymbolicLink()) links.push(join(folder, path));
  }
  return links;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
