import type { Audit } from '../model/audit.js';
import type { AcceptedSkip } from './baseline-file.js';
import { KeyIndex } from './key-index.js';

/** A skipped file as the baseline would keep it, with the entries that are about it. */
export interface SkipLink {
  current: AcceptedSkip;
  entries: AcceptedSkip[];
}

/** An export's bad records count as one, since their lines shift. */
export function linkSkips(audit: Audit, accepted: AcceptedSkip[]): SkipLink[] {
  if (audit.overview.skipped.length === 0) return [];
  const hashes = new Map(audit.inputs().map(({ path, hash }) => [path, hash]));
  const skips = new Map<string, AcceptedSkip>();
  for (const { document, code, hash } of audit.overview.skipped) {
    const key = `${code} ${document}`;
    const records = code === 'bad-record' ? (skips.get(key)?.records ?? 0) + 1 : undefined;
    const recordHashes = hash === undefined ? undefined : (skips.get(key)?.recordHashes ?? []);
    if (hash !== undefined) recordHashes?.push(hash);
    skips.set(key, { document, code, records, recordHashes, hash: hashes.get(document) || undefined });
  }
  const byName = new KeyIndex(accepted, ({ code, document }) => [`${code} ${document}`]);
  const moved = accepted.filter(({ document, hash }) => hash !== undefined && !hashes.has(document));
  const byContent = new KeyIndex(moved, ({ code, hash }) => [`${code} ${hash}`]);
  return Array.from(skips, ([key, current]) => ({
    current,
    entries: byName.get(key).length > 0 ? byName.get(key) : byContent.get(`${current.code} ${current.hash}`),
  }));
}

/** Each bad record must be one that was accepted. An entry from the first release has only their number. */
export function isAcceptedSkip({ current, entries }: SkipLink): boolean {
  return entries.some(({ records = 0, recordHashes }) => {
    const known = new Set(recordHashes ?? current.recordHashes);
    return (current.records ?? 0) <= records && (current.recordHashes ?? []).every((hash) => known.has(hash));
  });
}

export function unlinkedSkips(accepted: AcceptedSkip[], links: SkipLink[]): AcceptedSkip[] {
  const linked = new Set(links.flatMap((link) => link.entries));
  return accepted.filter((entry) => !linked.has(entry));
}
