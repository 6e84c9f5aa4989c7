import { statSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import type { Input, Skipped } from '../model/audit.js';
import { DedupError, messageOf } from '../model/errors.js';
import type { Settings } from '../model/settings.js';
import { RESTORE_SUFFIX } from '../store/outputs.js';
import { globMatcher } from '../text/globs.js';
import { compareText } from '../text/order.js';
import { kindOf } from './formats.js';
import { gitignoreFor } from './gitignore.js';
import { ownFileTest } from './own-files.js';
import { type Walk, walk } from './walk.js';

export interface FoundFile {
  /** From the working folder, with "/". */
  path: string;
  absolute: string;
  kind: Input['kind'];
  /** Whether the user named it, rather than its folder. */
  named: boolean;
}

export interface FoundFiles {
  /** In order of path. */
  files: FoundFile[];
  otherFiles: number;
  /** Folders that could not be listed. */
  skipped: Skipped[];
}

/** Turns files, folders and globs into the files to read. */
export async function findInputs(paths: string[], settings: Settings, folder: string): Promise<FoundFiles> {
  const named = new Set<string>();
  const listed = new Set<string>();
  const faults = new Map<string, unknown>();
  for (const path of paths) {
    const absolute = resolve(folder, path);
    const type = typeOf(absolute, path);
    if (type === 'file') {
      named.add(absolute);
      continue;
    }
    const found = type === 'folder' ? listFolder(absolute, folder) : listGlob(path, folder);
    for (const file of found.files) listed.add(file);
    for (const [faulty, error] of found.faults) faults.set(faulty, error);
  }

  const isExcluded = globMatcher(settings.exclude);
  const isOwn = ownFileTest(settings, folder);
  const nameOf = (absolute: string): string => relative(folder, absolute).replaceAll(sep, '/');
  const files: FoundFile[] = [];
  let otherFiles = 0;
  for (const absolute of new Set([...named, ...listed])) {
    const [path, kind] = [nameOf(absolute), kindOf(absolute)];
    if (isExcluded(path) || path.endsWith(RESTORE_SUFFIX)) continue;
    if (kind === undefined || isLockFile(absolute)) otherFiles++;
    else if (named.has(absolute) || !isOwn(absolute)) files.push({ path, absolute, kind, named: named.has(absolute) });
  }
  const skipped = [...faults]
    .filter(([faulty, error]) => !isExcluded(nameOf(faulty)) && (kindOf(faulty) !== undefined || !isDeadLink(error)))
    .map(([faulty, error]): Skipped => ({ document: nameOf(faulty), code: 'unreadable', reason: systemReason(error) }));
  return { files: files.sort((a, b) => compareText(a.path, b.path)), otherFiles, skipped };
}

function typeOf(absolute: string, path: string): 'file' | 'folder' | undefined {
  let stats: ReturnType<typeof statSync>;
  try {
    stats = statSync(absolute, { throwIfNoEntry: false });
  } catch (error) {
    throw new DedupError(`Could not open ${path}: ${systemReason(error)}`);
  }
  if (stats === undefined) return undefined;
  if (stats.isDirectory()) return 'folder';
  if (stats.isFile()) return 'file';
  throw new DedupError(`${path} is a pipe or a device. Save its content to a file first.`);
}

function listFolder(root: string, workingFolder: string): Walk {
  const { files, faults } = walk(root);
  const isIgnored = gitignoreFor(root, workingFolder);
  return { files: files.filter((file) => !isIgnored(file)), faults: new Map([...faults].filter(([path]) => !isIgnored(path))) };
}

function listGlob(path: string, workingFolder: string): Walk {
  const { base, glob, isGlob } = picomatch.scan(path.replaceAll(sep, '/'), { unescape: true });
  const root = resolve(workingFolder, base);
  if (!isGlob || typeOf(root, base) !== 'folder') throw new DedupError(`No such file or folder: ${path}`);
  const matches = picomatch([glob, `${glob.replace(/\/$/, '')}/**`], { nocase: true });
  const isMatch = (file: string): boolean => matches(relative(root, file).replaceAll(sep, '/'));
  const { files, faults } = listFolder(root, workingFolder);
  if (!files.some(isMatch)) throw new DedupError(`No file matches ${path}`);
  return { files: files.filter(isMatch), faults: new Map([...faults].filter(([faulty]) => isMatch(faulty))) };
}

/** Word keeps "~$manual.docx" beside an open document. */
const isLockFile = (path: string): boolean => basename(path).startsWith('~$');

const isDeadLink = (error: unknown): boolean => ['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '');

/** "EACCES: permission denied, open '/home/…'" gives "permission denied", which is the same on every machine. */
export function systemReason(error: unknown): string {
  return /^E[A-Z]+: ([^,]+),/.exec(messageOf(error))?.[1] ?? messageOf(error);
}
