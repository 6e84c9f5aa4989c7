import { createRequire } from 'node:module';
import { type Members, writeMembers } from './json-members.js';

/** The little that is used of Apache Arrow, in which LanceDB gives and takes its rows. */
export interface Arrow {
  Table: new (columns: Record<string, unknown>) => ArrowTable;
  vectorFromArray(values: unknown[], type: ArrowType): unknown;
  tableToIPC(table: ArrowTable): Uint8Array;
  tableFromIPC(bytes: Uint8Array): ArrowTable;
}

export interface ArrowType {
  children?: Field[];
  /** Such as "Utf8", "Int64" or "FixedSizeList[384]<Float32>". */
  toString(): string;
}

export interface Field {
  name: string;
  type: ArrowType;
}

export interface Rows {
  numRows: number;
  getChild(name: string): { get(row: number): unknown } | null;
}

export interface ArrowTable extends Rows {
  schema: { fields: Field[] };
  concat(...others: ArrowTable[]): ArrowTable;
}

let arrow: Arrow | undefined;

/** LanceDB takes only tables of the very module that it requires, and `import` would load another build. */
export function loadArrow(): Arrow {
  if (arrow) return arrow;
  const require = createRequire(createRequire(import.meta.url).resolve('@lancedb/lancedb'));
  // Arrow writes no values for booleans that are all null, and LanceDB refuses such a column. Told of no nulls, it writes them.
  const { prototype } = require('apache-arrow/visitor/vectorassembler').VectorAssembler;
  const { visitBool } = prototype;
  prototype.visitBool = function (data: object): unknown {
    return visitBool.call(this, Object.create(data, { nullCount: { value: 0 } }));
  };
  arrow = require('apache-arrow') as Arrow;
  return arrow;
}

export const isText = ({ type }: Field): boolean => /^(?:Large)?Utf8$/.test(String(type));
export const isStruct = ({ type }: Field): boolean => String(type).startsWith('Struct');
export const isVector = ({ type }: Field): boolean => /^FixedSizeList.*<Float\d+>$/.test(String(type));

/** A cell as JSON, with every digit of a 64-bit integer. A struct's empty fields are left out: it has all that any row has. */
export function cellToJson(cell: unknown): string {
  if (typeof cell === 'bigint') return String(cell);
  if (typeof cell !== 'object' || cell === null) return JSON.stringify(cell ?? null);
  const plain = 'toJSON' in cell ? (cell as { toJSON(): unknown }).toJSON() : cell;
  if (typeof plain !== 'object' || plain === null) return JSON.stringify(plain);
  if (Symbol.iterator in plain) return `[${Array.from(plain as Iterable<unknown>, cellToJson).join(',')}]`;
  const members = Object.entries(plain).map(([key, value]): [string, string] => [key, cellToJson(value)]);
  return writeMembers(members.filter(([, value]) => value !== 'null'));
}

/** Null where the field can't hold that very value. */
export function jsonToCell(json: string | undefined, field: Field): unknown {
  const value = json === undefined ? null : JSON.parse(json);
  const type = String(field.type);
  if (value === null) return null;
  if (isText(field)) return typeof value === 'string' ? value : null;
  if (type === 'Bool') return typeof value === 'boolean' ? value : null;
  if (type === 'Float64') return typeof value === 'number' ? value : null;
  if (type === 'Int32') return (value | 0) === value ? value : null;
  if (type === 'Int64') return /^-?\d{1,19}$/.test(json as string) ? BigInt(json as string) : null;
  if (!type.startsWith('List<') || !Array.isArray(value)) return null;
  const items = value.map((item) => jsonToCell(JSON.stringify(item), (field.type.children as Field[])[0]));
  return items.includes(null) ? null : items;
}

export function structOf(members: Members, { type }: Field): Record<string, unknown> {
  return Object.fromEntries((type.children ?? []).map((child) => [child.name, jsonToCell(members.get(child.name), child)]));
}
