import type { Settings } from '../model/settings.js';
import { type FoundFile, type FoundFiles, findInputs } from '../read/find-files.js';
import { isUrl, parseAddress } from '../stores/address.js';
import { type Snapshot, snapshotsOf } from '../stores/snapshot.js';
import { compareText } from '../text/order.js';

/** The files that an audit reads, among them a snapshot for each store. Its `paths` hold no password, and may be saved. */
export async function findCorpus(
  paths: string[],
  settings: Settings,
  folder: string,
): Promise<FoundFiles & { stores: Snapshot[] }> {
  const stores = snapshotsOf(paths, settings, folder);
  const found = await findInputs(
    paths.filter((path) => !isUrl(path)),
    settings,
    folder,
  );
  if (stores.length === 0) return { ...found, stores };
  const snapshots = stores.map(({ path, absolute }): FoundFile => ({ path, absolute, kind: 'export', named: true }));
  return {
    ...found,
    paths: paths.map((path) => (isUrl(path) ? parseAddress(path).name : path)),
    files: [...found.files, ...snapshots].sort((a, b) => compareText(a.path, b.path)),
    stores,
  };
}
