import { DedupError } from '../model/errors.js';
import { importOptional } from '../semantic/optional.js';
import type { Address } from './address.js';

/** A record without its vector. JSON stays text, since parsing would round a 64-bit integer. */
export interface StoredRecord {
  id: string;
  text: string | null;
  /** As the store gives it, which is a JSON object in all but odd tables. */
  metadata: string | null;
  /** A table's other columns, as a JSON object. They may name an audience, and are never changed. */
  columns: string;
}

/** A record with all that it takes to put it back. */
export interface WholeRecord extends StoredRecord {
  vector?: number[];
  /** In the store's own form. */
  row: unknown;
}

/** A record's new metadata. One that is new, or gets another text, also has that text and its vector. */
export interface Change {
  id: string;
  metadata: string | null;
  content?: { text: string | null; vector?: number[] };
}

export interface Store {
  /** The name of the column with the text. */
  textColumn: string;
  count(): Promise<number>;
  /** In the store's own order, which is often that of the documents. */
  pages(): AsyncIterable<StoredRecord[]>;
  /** Those that exist, in any order. */
  get(ids: string[]): Promise<StoredRecord[]>;
  getWhole(ids: string[]): Promise<WholeRecord[]>;
  /** Why the store can't take this step, if it can't. A new record has no `before`, and a deleted one no `after`. */
  objection(before: StoredRecord | undefined, after: Change | undefined): string | undefined;
  update(changes: Change[]): Promise<void>;
  insert(records: Change[]): Promise<void>;
  putBack(records: WholeRecord[]): Promise<void>;
  remove(ids: string[]): Promise<void>;
  /** Ends a run of writes. A store with transactions keeps none of them without it. */
  commit(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** The working folder. */
  folder: string;
  textField?: string;
  forWriting?: boolean;
}

export type OpenStore = (address: Address, options: StoreOptions) => Promise<Store>;

/** Records in one request. */
export const PAGE_SIZE = 1000;

export async function importClient<Client>(name: string, store: string, packages = name): Promise<Client> {
  const client = await importOptional<Client>(name);
  if (client) return client;
  throw new DedupError(`${store} needs the optional package ${name}. Install it beside dedup-audit: npm install ${packages}`);
}

export function listed(names: string[]): string {
  const most = 20;
  return names.length === 0 ? 'none' : names.slice(0, most).join(', ') + (names.length > most ? ', …' : '');
}
