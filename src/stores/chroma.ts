import { DedupError } from '../model/errors.js';
import { isObject, parseJson } from '../read/exports/values.js';
import type { Address } from './address.js';
import { difference, type Members, readItems, readMembers, writeMembers } from './json-members.js';
import { type Change, importClient, listed, PAGE_SIZE, type Store, type StoredRecord, type WholeRecord } from './store.js';

/** The little that is used of the client. */
interface Client {
  tenant: string;
  database: string;
  getCollection(options: { name: string; embeddingFunction: object }): Promise<Collection>;
  listCollections(): Promise<Collection[]>;
  apiClient: { post(request: { url: string; body: string; bodySerializer: null; parseAs: 'text' }): Promise<{ data: string }> };
}

interface Collection {
  id: string;
  name: string;
  count(): Promise<number>;
}

const DEFAULT_PORT = 8000;

export async function open(address: Address): Promise<Store> {
  const { ChromaClient } = await importClient<{ ChromaClient: new (options: object) => Client }>('chromadb', 'Chroma');
  const { parameters, name } = address;
  const ssl = parameters.get('ssl')?.toLowerCase() === 'true';
  const [, host, port] = /^(.*?)(?::(\d+))?$/.exec(address.host) as string[];
  const client = new ChromaClient({
    host: host || 'localhost',
    port: Number(port ?? (ssl ? 443 : DEFAULT_PORT)),
    ssl,
    tenant: parameters.get('tenant') ?? undefined,
    database: parameters.get('database') ?? undefined,
    headers: loginHeaders(address),
  });
  try {
    // Without a function of ours, the client would load the one that the collection names.
    if (address.path !== '') return new Chroma(client, await client.getCollection({ name: address.path, embeddingFunction: {} }));
  } catch (error) {
    const kind = (error as Error).name;
    if (kind === 'ChromaConnectionError') throw new DedupError(`${name}: could not connect. Is the server running?`);
    if (kind !== 'ChromaNotFoundError') throw error;
  }
  const names = (await client.listCollections()).map((collection) => collection.name);
  throw new DedupError(`${name}: ${address.path === '' ? 'name a' : 'no such'} collection (found: ${listed(names)}).`);
}

function loginHeaders({ user, password }: Address): Record<string, string> {
  if (user !== '' && password !== '') return { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
  const token = password || user || process.env.CHROMA_API_KEY;
  // The fault that a header's bad character raises would quote the token.
  if (token && /[^ -~]/.test(token)) throw new DedupError('The token for Chroma has a line end or a character beyond ASCII.');
  return token ? { 'x-chroma-token': token, authorization: `Bearer ${token}` } : {};
}

class Chroma implements Store {
  readonly textColumn = 'document';

  constructor(
    private readonly client: Client,
    private readonly collection: Collection,
  ) {}

  count(): Promise<number> {
    return this.collection.count();
  }

  async *pages(): AsyncIterable<StoredRecord[]> {
    for (let offset = 0; ; ) {
      const page = await this.read({ limit: PAGE_SIZE, offset });
      if (page.length === 0) return;
      offset += page.length;
      yield page;
    }
  }

  get(ids: string[]): Promise<StoredRecord[]> {
    return this.read({ ids });
  }

  getWhole(ids: string[]): Promise<WholeRecord[]> {
    return this.read({ ids }, ['embeddings', 'uris']);
  }

  objection(before: StoredRecord | undefined, after: Change | undefined): string | undefined {
    const written = after ? difference(readMembers(before?.metadata ?? null), readMembers(after.metadata)) : [];
    const nested = [...written].find(([, value]) => isObject(parseJson(value)) || value === '[]');
    return nested && `Chroma can't hold its field ${nested[0]}; collapse with --flat`;
  }

  /** Chroma lays new metadata over the old, so a key that is to go must be sent as null. */
  async update(changes: Change[]): Promise<void> {
    const stored = new Map((await this.get(changes.map(({ id }) => id))).map(({ id, metadata }) => [id, metadata]));
    const overlay = ({ id, metadata }: Change): Members => difference(readMembers(stored.get(id) ?? null), readMembers(metadata));
    await this.write('update', changes, overlay);
  }

  insert(records: Change[]): Promise<void> {
    return this.write('add', records, ({ metadata }) => difference(new Map(), readMembers(metadata)));
  }

  putBack(records: WholeRecord[]): Promise<void> {
    const changes = records.map(({ id, metadata, text, vector }) => ({ id, metadata, content: { text, vector } }));
    const uris = records.map(({ row }) => row);
    return this.write('add', changes, ({ metadata }) => readMembers(metadata), uris);
  }

  async remove(ids: string[]): Promise<void> {
    await this.post('delete', JSON.stringify({ ids }));
  }

  async commit(): Promise<void> {}

  async close(): Promise<void> {}

  private async read(which: object, more: string[] = []): Promise<WholeRecord[]> {
    const answer = readMembers(
      await this.post('get', JSON.stringify({ ...which, include: ['documents', 'metadatas', ...more] })),
    );
    const list = <T>(key: string): T[] => JSON.parse(answer.get(key) ?? 'null') ?? [];
    const [texts, vectors, uris] = [list<string | null>('documents'), list<number[]>('embeddings'), list('uris')];
    const metadatas = readItems(answer.get('metadatas'));
    return list<string>('ids').map((id, at) => ({
      id,
      text: texts[at],
      // The server gives the keys in another order each time.
      metadata: writeMembers([...readMembers(metadatas[at])].sort(([a], [b]) => (a < b ? -1 : 1))),
      columns: '{}',
      vector: vectors[at],
      row: uris[at] ?? null,
    }));
  }

  private async write(
    action: string,
    changes: Change[],
    metadataOf: (change: Change) => Members,
    uris?: unknown[],
  ): Promise<void> {
    const metadatas = changes.map(metadataOf).map((members) => (members.size === 0 ? 'null' : writeMembers(members)));
    const fields = JSON.stringify({
      ids: changes.map(({ id }) => id),
      documents: changes.map(({ content }) => content?.text ?? null),
      embeddings: changes.some(({ content }) => content) ? changes.map(({ content }) => content?.vector ?? null) : null,
      uris,
    });
    await this.post(action, `${fields.slice(0, -1)},"metadatas":[${metadatas.join(',')}]}`);
  }

  /**
   * Records go through the client's transport as text. Its own methods would round a 64-bit tenant id, turn 1.0 into an
   * integer, and leave out the nulls that remove a key.
   */
  private async post(action: string, body: string): Promise<string> {
    const [tenant, database] = [this.client.tenant, this.client.database].map(encodeURIComponent);
    const url = `/api/v2/tenants/${tenant}/databases/${database}/collections/${this.collection.id}/${action}`;
    return (await this.client.apiClient.post({ url, body, bodySerializer: null, parseAs: 'text' })).data;
  }
}
