import { resolve } from 'node:path';
import type { Audit } from '../model/audit.js';
import { DedupError, messageOf } from '../model/errors.js';
import { findCorpus } from '../pipeline/corpus-files.js';
import { hashFile } from '../text/hash.js';

/** People decide from the audit that they read, so collapse acts on that corpus and no other. A store is checked by `apply`. */
export async function requireUnchanged(audit: Audit): Promise<void> {
  const change = await firstChange(audit);
  if (change) throw new DedupError(`The corpus has changed since its audit: ${change}. Run dedup audit again.`);
}

async function firstChange(audit: Audit): Promise<string | undefined> {
  const { paths, settings, folder } = audit.overview;
  const hashes = new Map(audit.inputs().map(({ path, hash }) => [path, hash]));
  let present: Set<string>;
  try {
    present = new Set((await findCorpus(paths, settings, folder)).files.map(({ path }) => path));
  } catch (error) {
    if (error instanceof DedupError) return messageOf(error).replace(/\.$/, '');
    throw error;
  }
  for (const path of present) if (!hashes.has(path)) return `${path} is new`;
  for (const [path, hash] of hashes) {
    if (!present.has(path)) return `${path} is gone`;
    if (hashOrEmpty(resolve(folder, path)) !== hash) return `${path} was changed`;
  }
  return undefined;
}

function hashOrEmpty(path: string): string {
  try {
    return hashFile(path);
  } catch {
    return '';
  }
}
