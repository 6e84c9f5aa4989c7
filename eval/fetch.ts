import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Documents, makeOnce, writeFile } from './fetch/files.js';
import { readFromGit } from './fetch/git.js';
import { unpack } from './fetch/packages.js';
import { RECIPES } from './fetch/recipes.js';
import { type DocumentSet, readSets } from './sets.js';

const CACHE = join(tmpdir(), 'dedup-eval-downloads');

function readVersion({ name, origin, versions }: DocumentSet, side: number): Documents {
  if ('repository' in origin) return readFromGit(origin, side, `${name}/${versions[side]}`, CACHE);
  return new Map(origin.packages[side].flatMap((spec) => [...RECIPES[name](unpack(origin.registry, spec, CACHE))]));
}

function writeSet(set: DocumentSet, folder: string): void {
  for (const [side, version] of set.versions.entries()) {
    const documents = readVersion(set, side);
    if (documents.size === 0) throw new Error(`No document was found for ${version}.`);
    for (const [path, content] of documents) writeFile(join(folder, version, path), content);
  }
}

/** It needs git, npm, pip, tar, unzip, apt-get and dpkg-deb. Debian's mirrors drop a version once it is updated; snapshot.debian.org keeps it. */
export function fetchSets(folder: string, names: string[]): void {
  for (const set of readSets().filter(({ name }) => names.length === 0 || names.includes(name))) {
    try {
      console.log(makeOnce(resolve(folder, set.name), (draft) => writeSet(set, draft)));
    } catch (error) {
      console.error(`${set.name}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
}
