import { DedupError, messageOf } from '../model/errors.js';
import { groupBy } from '../text/group-by.js';
import type { Address } from './address.js';
import { readMembers } from './json-members.js';
import { type Column, describeTable, type Query, type Table } from './postgres-table.js';
import {
  type Change,
  importClient,
  PAGE_SIZE,
  type Store,
  type StoredRecord,
  type StoreOptions,
  type WholeRecord,
} from './store.js';
import { isUuid } from './uuid.js';

/** The little that is used of the client. */
interface Client {
  connect(): Promise<void>;
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  on(event: 'error', listener: () => void): void;
  end(): Promise<void>;
}

/** By column name, each value as the server prints it, which it reads back exactly. */
type Row = Record<string, string | null>;

const CONNECT_MILLISECONDS = 15_000;
/** A row must print the same in every session, and a scan must start at the first row. */
const SESSION = `SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL extra_float_digits = 3;
  SET LOCAL synchronize_seqscans = off; SET LOCAL lock_timeout = '60s'`;

export async function open(address: Address, { textField, forWriting = false }: StoreOptions): Promise<Store> {
  const pg = await importClient<{ default: { Client: new (options: object) => Client } }>('pg', 'PostgreSQL');
  const client = new pg.default.Client({ connectionString: urlOf(address), connectionTimeoutMillis: CONNECT_MILLISECONDS });
  // A lost connection fails the query too, and is reported there.
  client.on('error', () => {});
  const query: Query = async <T>(sql: string, values?: unknown[]) => (await client.query(sql, values)).rows as T[];
  try {
    await client.connect();
    await query(`BEGIN ${forWriting ? '' : 'ISOLATION LEVEL REPEATABLE READ READ ONLY'}; ${SESSION}`);
    return new Postgres(query, await describeTable(query, address, textField), forWriting, () => client.end());
  } catch (error) {
    await client.end();
    if (!/password must be a/.test(messageOf(error))) throw error;
    throw new DedupError(`${address.name} asks for a password. Put it in the URL or in PGPASSWORD.`);
  }
}

function urlOf({ user, password, host, path, parameters }: Address): string {
  const settings = new URLSearchParams(parameters);
  if (user !== '') settings.set('user', user);
  if (password !== '') settings.set('password', password);
  return `postgres://${host}/${encodeURI(path)}?${settings}`;
}

/** Everything happens in one transaction, and every value travels as a parameter. */
class Postgres implements Store {
  readonly textColumn: string;
  /** The fields of a StoredRecord. */
  private readonly fields: string;
  /** With $1 for the collection, where one is chosen. */
  private readonly rows: string;

  constructor(
    private readonly query: Query,
    private readonly table: Table,
    private readonly forWriting: boolean,
    readonly close: () => Promise<void>,
  ) {
    const { id, text, metadata, others, collection } = table;
    const columns = others.map(({ sql }) => `t.${sql}`);
    // A namespace is a scope, so nothing merges across collections.
    if (collection?.areSeveral) columns.push(`t.${collection.column.sql} AS namespace`);
    this.textColumn = text.name;
    this.fields = `coalesce(${id ? `t.${id.sql}::text` : 'NULL'}, '') AS id, t.${text.sql}::text AS text,
      ${metadata ? `t.${metadata.sql}::text` : 'NULL'} AS metadata,
      ${columns.length > 0 ? `(SELECT to_jsonb(c.*)::text FROM (SELECT ${columns.join(', ')}) c)` : `'{}'`} AS columns`;
    this.rows = `${table.sql} t WHERE ($1::uuid IS NULL ${collection ? `OR t.${collection.column.sql} = $1` : ''})`;
  }

  async count(): Promise<number> {
    const [{ count }] = await this.query<{ count: string }>(`SELECT count(*) FROM ${this.rows}`, [this.collection]);
    return Number(count);
  }

  async *pages(): AsyncIterable<StoredRecord[]> {
    await this.query(`DECLARE records NO SCROLL CURSOR FOR SELECT ${this.fields} FROM ${this.rows}`, [this.collection]);
    for (;;) {
      const page = await this.query<StoredRecord>(`FETCH ${PAGE_SIZE} FROM records`);
      if (page.length === 0) return;
      yield page;
    }
  }

  get(ids: string[]): Promise<StoredRecord[]> {
    return this.select(this.fields, ids);
  }

  async getWhole(ids: string[]): Promise<WholeRecord[]> {
    const columns = this.table.columns.filter(({ isGenerated }) => !isGenerated);
    const cells = `ARRAY[${columns.map(({ sql }) => `t.${sql}::text`).join(', ')}] AS cells`;
    const found = await this.select<StoredRecord & { cells: Row[string][] }>(`${this.fields}, ${cells}`, ids);
    return found.map(({ cells, ...record }) => {
      const row: Row = Object.fromEntries(columns.map(({ name }, at) => [name, cells[at]]));
      const vector = row[this.table.vectors[0]?.name];
      return { ...record, row, vector: vector ? JSON.parse(vector) : undefined };
    });
  }

  objection(before: StoredRecord | undefined, after: Change | undefined): string | undefined {
    const { sql, metadata, vectors, collection, dependant } = this.table;
    if (!after) return dependant && `deleting it would change rows of ${dependant}, which dedup could not put back`;
    if (!metadata) return `the table has no column for its note; run ALTER TABLE ${sql} ADD COLUMN metadata jsonb`;
    if (after.content && vectors.length !== 1) return `dedup fills one vector column, and the table has ${vectors.length}`;
    if (before) return undefined;
    if (collection?.areSeveral) return 'it is new, and the table has several collections; name one with &collection=';
    if (this.canBeId(after.id)) return undefined;
    const advice = this.id.kind === 'uuid' ? 'collapse with --id-format uuid' : 'add new documents with your own loader';
    return `the table's ids are of type ${this.id.type}; ${advice}`;
  }

  /** A text that stays is not written again, since a trigger may answer that by clearing the vector. */
  async update(changes: Change[]): Promise<void> {
    for (const { columns, source, values } of this.groups(changes.map((change) => this.rowOf(change)))) {
      const set = columns.filter((column) => column !== this.id).map(({ sql, type }) => `${sql} = u.${sql}::${type}`);
      const match = `t.${this.id.sql} = u.${this.id.sql}::${this.id.type}`;
      await this.query(`UPDATE ${this.table.sql} t SET ${set.join(', ')} FROM ${source} WHERE ${match}`, values);
    }
  }

  /** As in LangChain, a field of the metadata fills the column of its name. */
  insert(records: Change[]): Promise<void> {
    const { others, collection } = this.table;
    const rows = records.map((record) => {
      const row = this.rowOf(record);
      const fields = readMembers(record.metadata);
      for (const column of others)
        if (fields.has(column.name)) row[column.name] = cellOf(fields.get(column.name) as string, column);
      return collection ? { ...row, [collection.column.name]: this.collection } : row;
    });
    return this.insertRows(rows);
  }

  putBack(records: WholeRecord[]): Promise<void> {
    return this.insertRows(records.map(({ row }) => row as Row));
  }

  async remove(ids: string[]): Promise<void> {
    await this.query(`DELETE FROM ${this.rows} AND ${this.hasId}`, [this.collection, ids]);
  }

  async commit(): Promise<void> {
    await this.query('COMMIT');
  }

  private get id(): Column {
    if (this.table.id) return this.table.id;
    throw new DedupError(`${this.table.sql} has no primary key and no id column, so dedup can audit it but not change it.`);
  }

  private get collection(): string | null {
    return this.table.collection?.chosen ?? null;
  }

  private get hasId(): string {
    return `t.${this.id.sql} = ANY($2::${this.id.type}[])`;
  }

  private canBeId(id: string): boolean {
    return this.id.kind === 'uuid' ? isUuid(id) : !/^int\d$/.test(this.id.kind) || /^-?\d+$/.test(id);
  }

  /** For writing, the rows stay locked until the commit. */
  private select<T>(fields: string, ids: string[]): Promise<T[]> {
    const sql = `SELECT ${fields} FROM ${this.rows} AND ${this.hasId} ${this.forWriting ? 'FOR UPDATE OF t' : ''}`;
    return this.query(sql, [this.collection, ids.filter((id) => this.canBeId(id))]);
  }

  private rowOf({ id, metadata, content }: Change): Row {
    const row: Row = { [this.id.name]: id, [(this.table.metadata as Column).name]: metadata };
    if (!content) return row;
    const vector = content.vector ? JSON.stringify(content.vector) : null;
    return { ...row, [this.table.text.name]: content.text, [this.table.vectors[0].name]: vector };
  }

  private async insertRows(rows: Row[]): Promise<void> {
    for (const { columns, source, values } of this.groups(rows)) {
      const names = columns.map(({ sql }) => sql).join(', ');
      const cells = columns.map(({ sql, type }) => `u.${sql}::${type}`).join(', ');
      await this.query(`INSERT INTO ${this.table.sql} (${names}) OVERRIDING SYSTEM VALUE SELECT ${cells} FROM ${source}`, values);
    }
  }

  /** Rows that fill the same columns, each group as a table `u` made of parameters. */
  private *groups(rows: Row[]): Iterable<{ columns: Column[]; source: string; values: Row[string][][] }> {
    for (const group of groupBy(rows, (row) => JSON.stringify(Object.keys(row))).values()) {
      const columns = this.table.columns.filter(({ name }) => Object.hasOwn(group[0], name));
      const lists = columns.map((_, at) => `$${at + 1}::text[]`).join(', ');
      const source = `unnest(${lists}) AS u(${columns.map(({ sql }) => sql).join(', ')})`;
      yield { columns, source, values: columns.map(({ name }) => group.map((row) => row[name])) };
    }
  }
}

function cellOf(json: string, { kind, type }: Column): string | null {
  if (json === 'null') return null;
  if (kind.startsWith('json')) return json;
  if (type.endsWith('[]') && json.startsWith('[')) return `{${json.slice(1, -1)}}`;
  return json.startsWith('"') ? JSON.parse(json) : json;
}
