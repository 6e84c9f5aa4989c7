import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Audit } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import { DedupError, messageOf } from '../model/errors.js';
import { codeOwners } from './code-owners.js';

/** Where GitHub, GitLab and Bitbucket look, in order. */
const CODEOWNERS_PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS', '.bitbucket/CODEOWNERS'];

type OwnersOfFile = (path: string) => string[];

/** By document name, for the documents that have an owner. The metadata wins over CODEOWNERS. */
export function documentOwners(audit: Audit): Map<string, string[]> {
  const ownersOfFile = codeOwnersOnDisk();
  const spellings = new Map<string, string>();
  const firstSpelling = (owner: string): string => {
    if (!spellings.has(ownerKey(owner))) spellings.set(ownerKey(owner), owner);
    return spellings.get(ownerKey(owner)) ?? owner;
  };
  const owners = new Map<string, string[]>();
  for (const document of audit.documents()) {
    const stated = statedOwners(document);
    const found = stated.length > 0 ? stated : ownersOfFile(resolve(audit.overview.folder, document.name));
    if (found.length > 0) owners.set(document.name, [...new Set(found.map(firstSpelling))]);
  }
  return owners;
}

/** "@Billing" and "billing" are one owner. */
export function ownerKey(owner: string): string {
  return owner.trim().replace(/^@/, '').toLowerCase();
}

function statedOwners({ metadata = {} }: Document): string[] {
  return Object.entries(metadata)
    .flatMap(([field, value]) => (/^owners?$/i.test(field) ? [value].flat() : []))
    .map((owner) => (typeof owner === 'object' && owner !== null && 'name' in owner ? owner.name : owner))
    .flatMap((owner) => (typeof owner === 'string' || typeof owner === 'number' ? String(owner).split(/[,\s]\s*(?=@)/) : []))
    .map((owner) => owner.trim())
    .filter(Boolean);
}

/** A file follows the CODEOWNERS of the repository around it. Outside a repository, it follows the outermost one above it. */
function codeOwnersOnDisk(): OwnersOfFile {
  const byFolder = new Map<string, OwnersOfFile | undefined>();
  const rulesFor = (folder: string): OwnersOfFile | undefined => {
    if (!byFolder.has(folder)) {
      const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder;
      byFolder.set(folder, (isTop ? undefined : rulesFor(dirname(folder))) ?? readRules(folder));
    }
    return byFolder.get(folder);
  };
  return (path) => rulesFor(dirname(path))?.(path) ?? [];
}

function codeOwnersFileIn(folder: string): string | undefined {
  return CODEOWNERS_PLACES.map((place) => join(folder, place)).find((path) => existsSync(path) && statSync(path).isFile());
}

function readRules(root: string): OwnersOfFile | undefined {
  const file = codeOwnersFileIn(root);
  if (file === undefined) return undefined;
  try {
    const ownersOf = codeOwners(new TextDecoder().decode(readFileSync(file)));
    return (path) => ownersOf(relative(root, path).replaceAll(sep, '/'));
  } catch (error) {
    throw new DedupError(`Could not read ${file}: ${messageOf(error)}`);
  }
}
