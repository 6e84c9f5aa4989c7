import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { DedupError } from '../../model/errors.js';

const MOST_OUTPUT = 256 * 1024 * 1024;

/** A git work tree. Only plumbing commands run in it, so nobody's settings change their output and no index is refreshed. */
export class Repository {
  private constructor(
    readonly root: string,
    private readonly folder: string,
  ) {}

  /** Throws, with git's own words, where the folder is in none. */
  static around(folder: string): Repository {
    const real = realpathSync.native(folder);
    return new Repository(resolve(real, run(['rev-parse', '--show-cdup'], real).trim()), real);
  }

  /** A path from the working folder, as a path from the root with "/". */
  fromRoot(path: string): string {
    return relative(this.root, resolve(this.folder, path)).replaceAll(sep, '/');
  }

  commitOf(ref: string): string | undefined {
    try {
      return this.git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]).trim();
    } catch {
      return undefined;
    }
  }

  git(args: string[], options?: RunOptions): string {
    return run(args, this.root, options);
  }

  /** For a command that is given -z. */
  list(args: string[], options?: RunOptions): string[] {
    return this.git(args, options).split('\0').slice(0, -1);
  }
}

interface RunOptions {
  input?: string;
  /** An index file to use in place of the user's. */
  index?: string;
}

function run(args: string[], cwd: string, { input, index }: RunOptions = {}): string {
  // A hook is given GIT_DIR and GIT_INDEX_FILE, which may be relative to another folder.
  const env = { ...process.env, LC_ALL: 'C', GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: index };
  const settings = ['core.quotePath', 'core.sparseCheckout', 'core.splitIndex'].flatMap((name) => ['-c', `${name}=false`]);
  const options = { cwd, env, input, encoding: 'utf8', maxBuffer: MOST_OUTPUT } as const;
  const { error, status, stdout, stderr } = spawnSync('git', [...settings, ...args], options);
  if (error) throw new DedupError(`Could not run git: ${error.message}`);
  if (status !== 0) throw new DedupError(`git ${args[0]} failed in ${cwd}: ${stderr.trim()}`);
  return stdout;
}
