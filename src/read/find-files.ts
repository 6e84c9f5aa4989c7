import { type Dirent, existsSync, readdir, readFileSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Input, Skipped } from '../model/audit.js';
import { DedupError, messageOf, UnreadableFile } from '../model/errors.js';
import type { Settings } from '../model/settings.js';
import { RESTORE_SUFFIX } from '../state/outputs.js';
import { globMatcher } from '../text/globs.js';
import { compareText } from '../text/order.js';
import { LARGEST_SEARCHED, refuseUnreadProse, typeByName } from './file-types.js';
import { gitignoreFor } from './gitignore.js';
import { ownFileTest } from './own-files.js';
import { standsFor } from './placeholders.js';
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
  /** The absolute working folder, and the paths as they were given. */
  folder: string;
  paths: string[];
  /** In order of path. */
  files: FoundFile[];
  /** Files that hold no prose, such as pictures and source code. */
  otherFileNames: string[];
  /** Folders that could not be listed, and files that may hold prose and are of no type that is read. */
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
    const found = type === 'folder' ? listFolder(absolute, folder) : await listGlob(path, folder);
    for (const file of found.files) listed.add(file);
    for (const [faulty, error] of found.faults) faults.set(faulty, error);
  }

  const isExcluded = globMatcher(settings.exclude);
  const isOwn = ownFileTest(settings, folder);
  const nameOf = (absolute: string): string => relative(folder, absolute).replaceAll(sep, '/');
  const files: FoundFile[] = [];
  const otherFileNames: string[] = [];
  const skipped: Skipped[] = [];
  for (const absolute of new Set([...named, ...listed])) {
    const path = nameOf(absolute);
    if (isExcluded(path) || path.endsWith(RESTORE_SUFFIX) || (!named.has(absolute) && isOwn(absolute))) continue;
    const type = typeByName(path, settings.ocr);
    if (type === 'document' || type === 'export') files.push({ path, absolute, kind: type, named: named.has(absolute) });
    else {
      const fault = type === 'unknown' ? faultOfUnknown(absolute, settings.ocr) : undefined;
      if (fault) skipped.push({ document: path, ...fault });
      else otherFileNames.push(path);
    }
  }
  for (const [faulty, error] of faults) {
    const document = nameOf(faulty) || '.';
    const isHarmless = isDeadLink(error) && ['other', 'unknown'].includes(typeByName(faulty, settings.ocr));
    if (!isExcluded(document) && !isHarmless) skipped.push({ document, code: 'unreadable', reason: systemReason(error) });
  }
  return { folder, paths, files: files.sort((a, b) => compareText(a.path, b.path)), otherFileNames, skipped };
}

function faultOfUnknown(path: string, ocr: boolean): Omit<Skipped, 'document'> | undefined {
  const absent = standsFor(path);
  if (absent) {
    const isMissed = typeByName(absent.path, ocr) !== 'other' && !existsSync(absent.path);
    return isMissed ? { code: 'unreadable', reason: absent.reason } : undefined;
  }
  try {
    refuseUnreadProse(path, statSync(path).size > LARGEST_SEARCHED ? undefined : readFileSync(path));
    return undefined;
  } catch (error) {
    return { code: error instanceof UnreadableFile ? error.code : 'unreadable', reason: systemReason(error) };
  }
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

async function listGlob(path: string, workingFolder: string): Promise<Walk> {
  // The fixed part is a folder, not a pattern, so that "manuals (old)/*.pdf" works.
  const steps = path.replaceAll(sep, '/').split('/');
  const isFolder = (count: number): boolean => existsSync(resolve(workingFolder, `${steps.slice(0, count).join('/')}/`));
  const fixed = steps.findLastIndex((_, count) => count === 0 || isFolder(count));
  const root = fixed === 0 ? workingFolder : resolve(workingFolder, `${steps.slice(0, fixed).join('/')}/`);
  const pattern = steps.slice(fixed).join('/').replace(/\/$/, '');

  const { default: fastGlob } = await import('fast-glob');
  if (!fastGlob.isDynamicPattern(pattern)) throw new DedupError(`No such file or folder: ${path}`);
  const options = { cwd: root, onlyFiles: false, caseSensitiveMatch: false, followSymbolicLinks: false, suppressErrors: true };
  const isIgnored = gitignoreFor(root, workingFolder);
  const found: Walk = { files: [], faults: new Map() };
  // The glob lists only folders in which it could match, and would pass over one that it can't list.
  const list = (listed: string, how: { withFileTypes: true }, done: (error: Error | null, entries: Dirent[]) => void): void =>
    readdir(listed, how, (error, entries) => {
      const absolute = resolve(listed);
      const isHidden = relative(root, absolute)
        .split(sep)
        .some((step) => step.startsWith('.'));
      if (error && error.code !== 'ENOENT' && error.code !== 'ENOTDIR' && !isHidden && !isIgnored(absolute))
        found.faults.set(absolute, error);
      done(error, entries);
    });
  const fs = { readdir: list as typeof readdir };
  for (const match of await fastGlob(pattern, { ...options, fs, ignore: ['**/node_modules'] })) {
    const absolute = resolve(root, match);
    const below = typeOf(absolute, match) === 'folder' ? walk(absolute) : { files: [absolute], faults: [] };
    for (const file of below.files) if (!isIgnored(file)) found.files.push(file);
    for (const [faulty, error] of below.faults) if (!isIgnored(faulty)) found.faults.set(faulty, error);
  }
  if (found.files.length + found.faults.size === 0) throw new DedupError(`No file matches ${path}`);
  return found;
}

const isDeadLink = (error: unknown): boolean => ['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '');

/** "EACCES: permission denied, open '/home/…'" gives "permission denied", which is the same on every machine. */
export function systemReason(error: unknown): string {
  return /^E[A-Z]+: ([^,]+),/.exec(messageOf(error))?.[1] ?? messageOf(error);
}
