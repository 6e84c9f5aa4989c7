import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { DedupError } from '../model/errors.js';
import type { Settings } from '../model/settings.js';
import { AtomicFile } from '../state/atomic-file.js';
import { settingFor } from '../text/globs.js';
import { hashText } from '../text/hash.js';
import { type Address, isUrl, parseAddress } from './address.js';
import { withStore } from './connect.js';
import { metadataObject, readMembers, writeMembers } from './json-members.js';
import type { Store, StoredRecord } from './store.js';

/** A store is audited as a JSON Lines export of its records, without vectors, that is kept in the state folder. */
export interface Snapshot {
  address: Address;
  /** From the working folder, with "/". */
  path: string;
  absolute: string;
}

const FOLDER = 'store-snapshots';
const FILE_NAME = /^[\w-]*\.[\da-f]{8}\.jsonl$/;

/** One for each store among the paths of an audit. */
export function snapshotsOf(paths: string[], settings: Settings, folder: string): Snapshot[] {
  const addresses = new Map(
    paths
      .filter(isUrl)
      .map(parseAddress)
      .map((address) => [address.name, address]),
  );
  return Array.from(addresses.values(), (address) => {
    const table = address.parameters.get('table') ?? (address.path || address.kind);
    const name = `${table.replace(/[^\w-]/g, '_').slice(0, 60)}.${hashText(address.name).slice(0, 8)}.jsonl`;
    const absolute = resolve(folder, settings.state, FOLDER, name);
    return { address, absolute, path: relative(folder, absolute).replaceAll(sep, '/') };
  });
}

type OnRecords = (done: number, total: number) => void;

/** Replaces those of the last audit. */
export async function takeSnapshots(
  snapshots: Snapshot[],
  settings: Settings,
  folder: string,
  onRecords: OnRecords,
): Promise<void> {
  for (const { address, path, absolute } of snapshots) {
    const textField = settingFor(settings.textField, path);
    // Of several stores, each is an audience of its own.
    const namespace = snapshots.length > 1 ? address.name : '';
    await withStore(address, { folder, textField }, async (store) => {
      const [total, textKey] = [await store.count(), textKeyOf(store, textField)];
      if (total === 0) throw new DedupError(`${address.name} holds no records.`);
      const file = new AtomicFile(absolute);
      try {
        let done = 0;
        for await (const page of store.pages()) {
          for (const record of page) file.write(`${snapshotLine(record, textKey, namespace)}\n`);
          done += page.length;
          onRecords(done, total);
        }
        if (done !== total) throw new DedupError(`${address.name} changed while it was read. Run again.`);
        file.commit();
      } finally {
        file.discard();
      }
    });
  }
  removeOthers(resolve(folder, settings.state, FOLDER), snapshots);
}

/** A column that --text-field names keeps its name, under which the export's reader will look for it. */
export function textKeyOf({ textColumn }: Store, textField: string | undefined): string {
  return textColumn === textField ? textColumn : 'text';
}

/** `{id, text, metadata}`, and beside them the table's other columns. */
export function snapshotLine({ id, text, metadata, columns }: StoredRecord, textKey: string, namespace = ''): string {
  const members = new Map([
    ['id', JSON.stringify(id)],
    [textKey, JSON.stringify(text)],
    ['metadata', metadataObject(metadata)],
  ]);
  const add = (key: string, value: string): void => {
    if (members.has(key)) add(`column.${key}`, value);
    else if (value !== 'null') members.set(key, value);
  };
  if (namespace !== '') add('namespace', JSON.stringify(namespace));
  if (columns !== '{}') for (const [key, value] of readMembers(columns)) add(key, value);
  return writeMembers(members);
}

/** A store's text should not outlive its audit. */
function removeOthers(folder: string, kept: Snapshot[]): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const path = join(folder, name);
    if (FILE_NAME.test(name) && !kept.some(({ absolute }) => absolute === path)) rmSync(path);
  }
}
