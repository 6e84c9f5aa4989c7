import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GitOrigin } from '../sets.js';
import { type Documents, makeOnce, run } from './files.js';

/**
 * Takes a version's files from its commit. A set holds only some of a repository's files, often under shorter names,
 * so `git-files.tsv` gives each path (`set/version/file`) with the start of its blob's id.
 */
export function readFromGit(origin: GitOrigin, side: number, versionPath: string, cache: string): Documents {
  const clone = makeOnce(join(cache, 'git', origin.repository.replace(/\W+/g, '_')), (folder) =>
    run(folder, 'git', 'clone', '--bare', '--filter=blob:none', origin.repository, '.'),
  );
  const commits = origin.commits ? ['--no-walk', origin.commits[side]] : ['--all'];
  const listing = run(clone, 'git', 'rev-list', '--objects', '--missing=print', ...commits).toString();
  const blobs = listing.match(/(?<=^\??)[0-9a-f]{40}/gm) ?? [];
  const documents: Documents = new Map();
  for (const line of readFileSync('eval/fetch/git-files.tsv', 'utf8').trim().split('\n')) {
    const [idStart, path] = line.split('\t');
    if (!`${path}/`.startsWith(`${versionPath}/`)) continue;
    const blob = blobs.find((id) => id.startsWith(idStart));
    if (!blob) throw new Error(`${origin.repository} has no file with the content of ${path}.`);
    documents.set(path.slice(versionPath.length + 1), run(clone, 'git', 'cat-file', 'blob', blob));
  }
  return documents;
}
