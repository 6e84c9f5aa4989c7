// Rebuilds the sets of `sets.json`. From the project's root:
//   npx rolldown eval/fetch.ts --platform node --file /tmp/fetch.mjs && node /tmp/fetch.mjs FOLDER [SET…]
// It needs git, npm, pip, tar, unzip, apt-get and dpkg-deb. A set that FOLDER already holds is left as it is.
// Debian's mirrors drop a version once it is updated; snapshot.debian.org keeps it.
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Documents, makeOnce, writeFile } from './fetch/files.js';
import { readFromGit } from './fetch/git.js';
import { unpack } from './fetch/packages.js';
import { RECIPES } from './fetch/recipes.js';
import { type DocumentSet, readSets } from './fetch/sets.js';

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

const [target, ...names] = process.argv.slice(2);
const sets = readSets();
if (!target || names.some((name) => !sets.some((set) => set.name === name))) {
  console.error(`Usage: fetch FOLDER [SET…]\nSets: ${sets.map((set) => set.name).join(', ')}`);
  process.exit(2);
}
for (const set of sets.filter(({ name }) => names.length === 0 || names.includes(name))) {
  try {
    console.log(makeOnce(resolve(target, set.name), (draft) => writeSet(set, draft)));
  } catch (error) {
    console.error(`${set.name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
