import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Audit } from '../../model/audit.js';
import { DedupError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { removeLeftovers } from '../../state/leftovers.js';
import { StorageFault } from '../../state/storage-faults.js';
import type { Entry } from '../baseline-file.js';
import { type Drift, findDrift } from '../drift/find-drift.js';
import { linkAudit } from '../link.js';
import { Repository } from './repository.js';

/** A commit, and the means to audit its files once they are written to a folder. */
export interface Since {
  ref: string;
  runAudit(paths: string[], settings: Settings, options: { folder: string }): Promise<Audit>;
}

export interface Earlier {
  entries: Entry[];
  drift: Drift[];
  /** Why there are none. */
  warning?: string;
}

const SYMBOLIC_LINK = '120000';

/** The conflicts that the audit's paths had at a commit, and what has drifted apart since. The user's index and work tree are left as they are. */
export async function entriesAt(audit: Audit, since: Since): Promise<Earlier> {
  const repository = Repository.around(audit.overview.folder);
  const commit = requireCommit(repository, since.ref);
  removeLeftovers(tmpdir(), /^dedup-since-(\d+)-\w{6}$/);
  const scratch = mkdtempSync(join(tmpdir(), `dedup-since-${process.pid}-`));
  try {
    const tree = join(scratch, 'tree');
    const paths = checkOut(repository, commit, audit, { tree, index: join(scratch, 'index') });
    const here = repository.fromRoot('.');
    mkdirSync(join(tree, here), { recursive: true });
    const fromHere = paths.map((path) => posix.relative(`/${here}`, `/${path}`) || '.');
    return await auditCopy(since, fromHere, join(tree, here), audit);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The copy has a state of its own, so that the saved audit stays today's and the next run reads only what changed. */
async function auditCopy({ ref, runAudit }: Since, paths: string[], folder: string, audit: Audit): Promise<Earlier> {
  const today = audit.overview;
  const none = (cause: string): Earlier => ({ entries: [], drift: [], warning: `No conflict is accepted from ${ref}. ${cause}` });
  if (paths.length === 0) return none(`That commit has no ${today.paths.join(', ')}.`);
  let earlier: Audit;
  try {
    earlier = await runAudit(
      paths,
      { ...today.settings, state: resolve(today.folder, today.settings.state, 'since') },
      { folder },
    );
  } catch (error) {
    // Without the commit's audit no drift is found, so a state that can't be used has to stop the check.
    if (error instanceof DedupError && !(error instanceof StorageFault)) return none(error.message);
    throw error;
  }
  try {
    return { entries: linkAudit(earlier, []).map(({ current }) => current), drift: findDrift(earlier, audit) };
  } finally {
    earlier.close();
  }
}

function requireCommit(repository: Repository, ref: string): string {
  const commit = repository.commitOf(ref);
  if (commit !== undefined) return commit;
  throw new DedupError(`Unknown git ref "${ref}". In a shallow clone, fetch it first (with GitHub Actions, set fetch-depth: 0).`);
}

/** Writes the commit's files under `tree`, and gives the paths to audit there, from its root. */
function checkOut(
  repository: Repository,
  commit: string,
  audit: Audit,
  { tree, index }: { tree: string; index: string },
): string[] {
  const files = repository.list(['ls-tree', '-r', '-z', commit]).map((line) => ({
    isLink: line.startsWith(SYMBOLIC_LINK),
    name: line.slice(line.indexOf('\t') + 1),
  }));
  const given = audit.overview.paths.map((path) => rootedPath(repository, audit.overview.folder, path));
  const present = given.filter(({ reaches }) => files.some(({ name }) => reaches(name)));
  const moved = new Set(present.length < given.length ? formerPaths(repository, commit, audit) : []);
  const isGiven = (name: string): boolean => present.some(({ reaches }) => reaches(name));
  const wanted = files.filter(({ name }) => isGiven(name) || moved.has(name) || posix.basename(name) === '.gitignore');
  // A link may lead anywhere in the repository.
  const written = wanted.some(({ isLink }) => isLink) ? files : wanted;
  // The marker makes .gitignore files above the working folder count, as they do in the real repository.
  mkdirSync(join(tree, '.git'), { recursive: true });
  repository.git(['read-tree', commit], { index });
  repository.git(['checkout-index', '-z', '--stdin', `--prefix=${tree}/`], {
    index,
    input: written.map(({ name }) => `${name}\0`).join(''),
  });
  return [...present.map(({ path }) => path), ...[...moved].filter((name) => !isGiven(name))];
}

/** A file, folder or glob as seen from the root, with a test for the committed files that reading it takes. */
function rootedPath(repository: Repository, folder: string, given: string): { path: string; reaches: (name: string) => boolean } {
  const path = repository.fromRoot(given);
  if (path === '..' || path.startsWith('../') || isAbsolute(path)) {
    throw new DedupError(`--since can't look up ${given}, which is outside the git repository ${repository.root}.`);
  }
  const matchesGlob = existsSync(resolve(folder, given))
    ? undefined
    : picomatch([path, `${path}/**`], { dot: true, nocase: true });
  const reaches = (name: string): boolean =>
    path === '' || `${name}/`.startsWith(`${path}/`) || path.startsWith(`${name}/`) || matchesGlob?.(name) === true;
  return { path, reaches };
}

/** Where today's files were, for a path that is newer than the commit. git sees a move only once it is staged. */
function formerPaths(repository: Repository, commit: string, audit: Audit): string[] {
  const inputs = new Set(audit.inputs().map(({ path }) => repository.fromRoot(path)));
  const fileNames = new Set([...inputs].map((path) => posix.basename(path)));
  const fields = repository.list(['diff-index', '-z', '--name-status', '--find-renames', '--diff-filter=DR', commit]);
  const former: string[] = [];
  for (let at = 0; at < fields.length; at += fields[at] === 'D' ? 2 : 3) {
    const [status, from, to] = fields.slice(at, at + 3);
    if (status === 'D' ? fileNames.has(posix.basename(from)) : inputs.has(to)) former.push(from);
  }
  return former;
}
