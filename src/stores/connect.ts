import { DedupError, messageOf } from '../model/errors.js';
import type { Address, StoreKind } from './address.js';
import type { OpenStore, Store, StoreOptions } from './store.js';

const STORES: Record<StoreKind, () => Promise<{ open: OpenStore }>> = {
  postgres: () => import('./postgres.js'),
  chroma: () => import('./chroma.js'),
  lancedb: () => import('./lancedb.js'),
};

/** Whatever a client throws becomes one line without the password. Its stack and its cause might hold the whole URL. */
export async function withStore<T>(address: Address, options: StoreOptions, work: (store: Store) => Promise<T>): Promise<T> {
  let store: Store | undefined;
  try {
    const { open } = await STORES[address.kind]();
    store = await open(address, options);
    return await work(store);
  } catch (error) {
    if (error instanceof DedupError) throw error;
    // Node tries each of a host's addresses, and reports their faults together under an empty message.
    const [reason] = messageOf(error instanceof AggregateError ? error.errors.at(-1) : error).split('\n');
    const safe = address.password === '' ? reason : reason.replaceAll(address.password, '***');
    throw new DedupError(`${address.name}: ${safe}`);
  } finally {
    await store?.close().catch(() => {});
  }
}
