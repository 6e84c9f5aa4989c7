import { DedupError } from '../model/errors.js';
import { isVectorName, plainName } from '../read/exports/fields.js';
import type { Address } from './address.js';
import { chooseIdColumn, chooseMetadataColumn, chooseTextColumn } from './columns.js';
import { listed } from './store.js';

export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** `sql` and `type` are quoted by the server. They are the only names that are ever written into a statement. */
export interface Column {
  name: string;
  sql: string;
  type: string;
  /** The type's bare name, such as "jsonb" or "vector". */
  kind: string;
  isText: boolean;
  isGenerated: boolean;
  isKey: boolean;
}

/** A table, and the part that each of its columns plays. */
export interface Table {
  sql: string;
  columns: Column[];
  id?: Column;
  text: Column;
  metadata?: Column;
  vectors: Column[];
  /** Those that may say something about a record. */
  others: Column[];
  /** LangChain keeps all its collections in one table. */
  collection?: { column: Column; chosen?: string; areSeveral: boolean };
  /** A table whose rows a delete would remove or change. */
  dependant?: string;
}

interface Relation {
  oid: number;
  name: string;
  schema: string;
  sql: string;
  isVisible: boolean;
  hasVector: boolean;
}

const LANGCHAIN_TABLE = 'langchain_pg_embedding';
const LANGCHAIN_COLLECTIONS = 'langchain_pg_collection';
const VECTOR_KINDS = ['vector', 'halfvec'];
const INDEX_KINDS = [...VECTOR_KINDS, 'sparsevec', 'tsvector'];

const RELATIONS = `
  SELECT c.oid, relname AS name, nspname AS schema, format('%I.%I', nspname, relname) AS sql,
    pg_table_is_visible(c.oid) AS "isVisible",
    EXISTS (SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = c.oid AND typname = ANY($1)) AS "hasVector"
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname NOT IN ('pg_catalog', 'information_schema')
  ORDER BY "hasVector" DESC, nspname, relname`;

const COLUMNS = `
  SELECT attname AS name, quote_ident(attname) AS sql, format_type(atttypid, -1) AS type, typname AS kind,
    typcategory = 'S' AS "isText", attgenerated <> '' AS "isGenerated",
    EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype = 'p' AND conkey = ARRAY[attnum]) AS "isKey"
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
  WHERE attrelid = $1 AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;

const DEPENDANTS = `
  SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confrelid = $1 AND confdeltype NOT IN ('a', 'r')`;

export async function describeTable(query: Query, address: Address, textField?: string): Promise<Table> {
  const relations = await query<Relation>(RELATIONS, [VECTOR_KINDS]);
  const relation = chooseRelation(relations, address);
  const columns = await query<Column>(COLUMNS, [relation.oid]);
  const named = (name: string | undefined): Column | undefined => columns.find((column) => column.name === name);
  const namesOf = (test: (column: Column) => boolean): string[] => columns.filter(test).map(({ name }) => name);

  const text = named(
    chooseTextColumn(
      address.name,
      namesOf(({ isText }) => isText),
      textField,
    ),
  ) as Column;
  const metadata = named(chooseMetadataColumn(namesOf(({ isText, kind }) => isText || kind.startsWith('json'))));
  const key = columns.find(({ isKey }) => isKey);
  // LlamaIndex numbers its rows, and knows them by node_id.
  const id = (metadata?.name === 'metadata_' ? named('node_id') : undefined) ?? key ?? named(chooseIdColumn(namesOf(() => true)));
  const collections = relations.find(({ name, schema }) => name === LANGCHAIN_COLLECTIONS && schema === relation.schema);
  const collection = await describeCollection(query, address, relation, collections, named('collection_id'));
  // Older LangChain tables have a second id.
  const known = [text, metadata, id, key, collection?.column, collection && named('custom_id')];
  const isIndex = ({ kind, name, isText }: Column): boolean =>
    INDEX_KINDS.includes(kind) || (!isText && isVectorName(plainName(name)));
  return {
    sql: relation.sql,
    columns,
    id,
    text,
    metadata,
    vectors: columns.filter(({ kind }) => VECTOR_KINDS.includes(kind)),
    others: columns.filter((column) => !known.includes(column) && !column.isGenerated && !isIndex(column)),
    collection,
    dependant: (await query<{ name: string }>(DEPENDANTS, [relation.oid]))[0]?.name,
  };
}

function chooseRelation(relations: Relation[], { name: store, parameters }: Address): Relation {
  const find = (wanted: string): Relation | undefined =>
    relations.find(({ name, schema, isVisible }) => (isVisible && name === wanted) || `${schema}.${name}` === wanted);
  const wanted = parameters.get('table');
  const withVectors = relations.filter(({ hasVector }) => hasVector);
  const unnamed = parameters.has('collection') ? find(LANGCHAIN_TABLE) : withVectors.length === 1 ? withVectors[0] : undefined;
  // LlamaIndex puts "data_" before the name that it is given.
  const found = wanted === null ? unnamed : (find(wanted) ?? find(wanted.toLowerCase()) ?? find(`data_${wanted.toLowerCase()}`));
  if (found) return found;
  const names = relations.map(({ name, schema, isVisible }) => (isVisible ? name : `${schema}.${name}`));
  throw new DedupError(`${store}: ${wanted === null ? 'name a table with ?table=' : 'no such table'} (found: ${listed(names)}).`);
}

async function describeCollection(
  query: Query,
  { name: store, parameters }: Address,
  relation: Relation,
  collections: Relation | undefined,
  column: Column | undefined,
): Promise<Table['collection']> {
  const wanted = parameters.get('collection');
  if (!collections || !column || relation.name !== LANGCHAIN_TABLE) {
    if (wanted === null) return undefined;
    throw new DedupError(`${store}: only the table ${LANGCHAIN_TABLE} has collections.`);
  }
  const all = await query<{ uuid: string; name: string }>(`SELECT uuid, name FROM ${collections.sql} ORDER BY name`);
  if (wanted === null) return { column, chosen: all.length === 1 ? all[0].uuid : undefined, areSeveral: all.length !== 1 };
  const chosen = all.find(({ name }) => name === wanted)?.uuid;
  if (chosen) return { column, chosen, areSeveral: false };
  throw new DedupError(`${store}: no such collection (found: ${listed(all.map(({ name }) => name))}).`);
}
