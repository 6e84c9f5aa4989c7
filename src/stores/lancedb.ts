import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { DedupError } from '../model/errors.js';
import { isVectorName, plainName } from '../read/exports/fields.js';
import { groupBy } from '../text/group-by.js';
import type { Address } from './address.js';
import {
  type Arrow,
  type ArrowTable,
  cellToJson,
  type Field,
  isStruct,
  isText,
  isVector,
  jsonToCell,
  loadArrow,
  type Rows,
  structOf,
} from './arrow.js';
import { chooseIdColumn, chooseMetadataColumn, chooseTextColumn } from './columns.js';
import { difference, type Members, metadataObject, readMembers, writeMembers } from './json-members.js';
import {
  type Change,
  importClient,
  listed,
  type Store,
  type StoredRecord,
  type StoreOptions,
  type WholeRecord,
} from './store.js';

/** The little that is used of the client. */
interface Client {
  connect(folder: string): Promise<{ tableNames(): Promise<string[]>; openTable(name: string): Promise<Table> }>;
}

interface Table {
  schema(): Promise<{ fields: Field[] }>;
  countRows(filter?: string): Promise<number>;
  query(): Query;
  takeRowIds(rowIds: bigint[]): Pick<Query, 'toArrow'>;
  add(rows: ArrowTable): Promise<unknown>;
  mergeInsert(on: string): { whenMatchedUpdateAll(): { execute(rows: ArrowTable): Promise<unknown> } };
  delete(filter: string): Promise<unknown>;
  addColumns(columns: { name: string; valueSql: string }[]): Promise<unknown>;
  dropColumns(names: string[]): Promise<unknown>;
  checkoutLatest(): Promise<void>;
  close(): void;
}

interface Query extends AsyncIterable<Rows> {
  select(columns: string[]): Query;
  where(filter: string): Query;
  withRowId(): Query;
  toArray(): Promise<{ _rowid: bigint }[]>;
  toArrow(): Promise<ArrowTable>;
}

type Cells = Record<string, unknown>;

/** A table's metadata has fixed fields. What they can't hold, the note above all, is laid over them from this JSON column. */
const OVERLAY = 'dedup_metadata';
const CURRENT = 'dedup_current';
const ADDED_COLUMNS = [
  { name: OVERLAY, valueSql: 'CAST(NULL AS STRING)' },
  { name: CURRENT, valueSql: 'CAST(NULL AS BOOLEAN)' },
];
/** The last that runs on Node 20. */
const PACKAGES = '@lancedb/lancedb@0.37.1 apache-arrow@18.1.0';

export async function open({ name, host, parameters }: Address, { folder, textField }: StoreOptions): Promise<Store> {
  const lancedb = await importClient<Client>('@lancedb/lancedb', 'LanceDB', PACKAGES);
  const path = resolve(folder, host);
  // The client would create it.
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new DedupError(`${name}: no such folder.`);
  const database = await lancedb.connect(path);
  const names = await database.tableNames();
  const wanted = parameters.get('table') ?? (names.length === 1 ? names[0] : undefined);
  if (wanted === undefined || !names.includes(wanted)) {
    throw new DedupError(
      `${name}: ${wanted === undefined ? 'name a table with ?table=' : 'no such table'} (found: ${listed(names)}).`,
    );
  }
  const table = await database.openTable(wanted);
  const { fields } = await table.schema();
  const texts = fields.filter(isText).map((field) => field.name);
  return new LanceDb(loadArrow(), table, fields, chooseTextColumn(name, texts, textField));
}

class LanceDb implements Store {
  private readonly idField?: Field;
  private readonly metadata?: Field;
  private readonly vectors: Field[];
  private readonly others: Field[];

  constructor(
    private readonly arrow: Arrow,
    private readonly table: Table,
    private fields: Field[],
    readonly textColumn: string,
  ) {
    const choose = (from: Field[], chooser: typeof chooseIdColumn): Field | undefined =>
      this.field(chooser(from.map(({ name }) => name)));
    this.idField = choose(fields, chooseIdColumn);
    this.metadata = choose(
      fields.filter((field) => isText(field) || isStruct(field)),
      chooseMetadataColumn,
    );
    this.vectors = fields.filter((field) => isVector(field) || (!isText(field) && isVectorName(plainName(field.name))));
    const known = [textColumn, this.idField?.name, this.metadata?.name, OVERLAY, CURRENT];
    this.others = fields.filter((field) => !known.includes(field.name) && !this.vectors.includes(field));
  }

  count(): Promise<number> {
    return this.table.countRows();
  }

  async *pages(): AsyncIterable<StoredRecord[]> {
    for await (const rows of this.withoutVectors()) yield this.recordsOf(rows);
  }

  async get(ids: string[]): Promise<StoredRecord[]> {
    await this.table.checkoutLatest();
    return this.recordsOf(await this.withoutVectors().where(this.hasId(ids)).toArrow());
  }

  /** Each row is fetched by itself, since Arrow can't write a slice of a column of large strings. */
  async getWhole(ids: string[]): Promise<WholeRecord[]> {
    const found = await this.table.query().select([this.id.name]).where(this.hasId(ids)).withRowId().toArray();
    const rows = await Promise.all(found.map(({ _rowid }) => this.table.takeRowIds([_rowid]).toArrow()));
    return rows.map((row) => {
      const vector = row.getChild(this.vectors[0]?.name)?.get(0) as Iterable<number> | null;
      const bytes = Buffer.from(this.arrow.tableToIPC(row));
      return { ...this.recordsOf(row)[0], row: bytes.toString('base64'), vector: vector ? [...vector] : undefined };
    });
  }

  objection(before: StoredRecord | undefined, after: Change | undefined): string | undefined {
    if (!after) return undefined;
    if (after.content && this.vectors.length !== 1)
      return `dedup fills one vector column, and the table has ${this.vectors.length}`;
    if (!before)
      return this.idCell(after.id) === null ? "the table's ids are numbers; add new documents with your own loader" : undefined;
    const changed = [...difference(readMembers(before.metadata), readMembers(after.metadata)).keys()];
    const own = this.metadata?.type.children?.find(({ name }) => changed.includes(name) && !name.startsWith('dedup'));
    return own && `its field ${own.name} would change, and dedup leaves a LanceDB table's own fields alone`;
  }

  async update(changes: Change[]): Promise<void> {
    await this.addColumns();
    const rows = await this.withoutVectors()
      .where(this.hasId(changes.map(({ id }) => id)))
      .toArrow();
    const own = new Map(this.recordsOf(rows).map(({ id }, at) => [id, this.ownMetadata(rows, at)]));
    const cells = changes.map((change) => this.cellsOf(change, own.get(change.id) ?? new Map()));
    for (const group of groupBy(cells, (row) => Object.keys(row).length).values()) {
      await this.table.mergeInsert(this.id.name).whenMatchedUpdateAll().execute(this.toTable(group));
    }
  }

  async insert(records: Change[]): Promise<void> {
    await this.addColumns();
    const rows = records.map((record) => {
      const members = readMembers(record.metadata);
      const row: Cells = Object.fromEntries(this.others.map((field) => [field.name, jsonToCell(members.get(field.name), field)]));
      if (!this.metadata) return { ...row, ...this.cellsOf(record, new Map()) };
      const cell = isStruct(this.metadata) ? structOf(members, this.metadata) : record.metadata;
      return { ...row, [this.metadata.name]: cell, ...this.cellsOf(record, membersOfCell(cell)) };
    });
    await this.table.add(this.toTable(rows));
  }

  async putBack(records: WholeRecord[]): Promise<void> {
    const rows = records.map(({ row }) => this.arrow.tableFromIPC(Buffer.from(row as string, 'base64')));
    if (rows.some((row) => row.getChild(OVERLAY))) await this.addColumns();
    for (const [first, ...rest] of groupBy(rows, ({ schema }) => schema.fields.length).values()) {
      await this.table.add(first.concat(...rest));
    }
  }

  async remove(ids: string[]): Promise<void> {
    await this.table.delete(this.hasId(ids));
  }

  /** After the last restore no row has a note, and the table gets its first columns back. */
  async commit(): Promise<void> {
    if (!this.field(OVERLAY) || (await this.table.countRows(`${OVERLAY} IS NOT NULL`)) > 0) return;
    const isNeeded = (await this.table.countRows(`${CURRENT} IS NOT NULL`)) > 0;
    await this.table.dropColumns(isNeeded ? [OVERLAY] : [OVERLAY, CURRENT]);
  }

  async close(): Promise<void> {
    this.table.close();
  }

  private get id(): Field {
    if (this.idField) return this.idField;
    throw new DedupError('The table has no id column, so dedup can audit it but not change it.');
  }

  private field(wanted: string | undefined): Field | undefined {
    return this.fields.find(({ name }) => name === wanted);
  }

  private withoutVectors(): Query {
    return this.table.query().select(this.fields.filter((field) => !this.vectors.includes(field)).map(({ name }) => name));
  }

  private idCell(id: string): unknown {
    return isText(this.id) ? id : /^-?(?:0|[1-9]\d*)$/.test(id) ? jsonToCell(id, this.id) : null;
  }

  /** Filters take no parameters. An id goes in as hexadecimal digits, so that none of its characters is ever read as SQL. */
  private hasId(ids: string[]): string {
    const column = `\`${this.id.name}\``;
    if (!isText(this.id)) return `${column} IN (${['NULL', ...ids.filter((id) => /^-?\d+$/.test(id))].join(', ')})`;
    return `CAST(${column} AS BINARY) IN (${ids.map((id) => `X'${Buffer.from(id).toString('hex')}'`).join(', ')})`;
  }

  private recordsOf(rows: Rows): StoredRecord[] {
    const [ids, texts, overlays] = [this.idField?.name ?? '', this.textColumn, OVERLAY].map((name) => rows.getChild(name));
    const others = this.others.map(({ name }) => ({ name, cells: rows.getChild(name) }));
    return Array.from({ length: rows.numRows }, (_, at) => {
      const metadata = new Map([...this.ownMetadata(rows, at), ...membersOfCell(overlays?.get(at))]);
      return {
        id: String(ids?.get(at) ?? ''),
        text: texts?.get(at) as string | null,
        metadata: writeMembers([...metadata].filter(([, value]) => value !== 'null')),
        columns: writeMembers(others.map(({ name, cells }) => [name, cellToJson(cells?.get(at))])),
      };
    });
  }

  private ownMetadata(rows: Rows, at: number): Members {
    return membersOfCell(this.metadata && rows.getChild(this.metadata.name)?.get(at));
  }

  private cellsOf({ id, metadata, content }: Change, own: Members): Cells {
    const members = readMembers(metadata);
    const overlay = difference(own, members);
    const current = members.get(CURRENT) ?? readMembers(members.get('dedup') ?? null).get('current');
    return {
      [this.id.name]: this.idCell(id),
      [OVERLAY]: overlay.size > 0 ? writeMembers(overlay) : null,
      [CURRENT]: current === undefined ? null : current === 'true',
      ...(content && { [this.textColumn]: content.text, [this.vectors[0].name]: content.vector ?? null }),
    };
  }

  private toTable(rows: Cells[]): ArrowTable {
    const fields = this.fields.filter(({ name }) => Object.hasOwn(rows[0], name));
    const vectorOf = ({ name, type }: Field): unknown =>
      this.arrow.vectorFromArray(
        rows.map((row) => row[name]),
        type,
      );
    return new this.arrow.Table(Object.fromEntries(fields.map((field) => [field.name, vectorOf(field)])));
  }

  private async addColumns(): Promise<void> {
    const missing = ADDED_COLUMNS.filter(({ name }) => !this.field(name));
    if (missing.length === 0) return;
    await this.table.addColumns(missing);
    const { fields } = await this.table.schema();
    this.fields = [...this.fields, ...fields.filter(({ name }) => !this.field(name))];
  }
}

function membersOfCell(cell: unknown): Members {
  return readMembers(typeof cell === 'string' ? metadataObject(cell) : cellToJson(cell));
}
