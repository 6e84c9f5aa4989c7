import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema, type SchemaTree } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import type { Entry } from './entry.js';
import { isObject } from './values.js';

/** The rows of a Parquet file, one row group at a time. Vectors are most of the file, and are decoded only on request. */
export async function* parquetEntries(path: string, withVectors: boolean): AsyncGenerator<Entry[]> {
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    const wanted = parquetSchema(metadata).children.filter((column) => withVectors || !isVector(column));
    const columns = wanted.map(({ element }) => element.name);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const rows = await parquetReadObjects({ file, metadata, compressors, columns, rowStart, rowEnd });
      yield rows.map((row, index) => ({ number: rowStart + index + 1, line: rowStart + index + 1, value: toJsonValue(row) }));
      rowStart = rowEnd;
    }
  } catch (error) {
    throw new UnreadableFile('corrupt', `not a valid Parquet file: ${messageOf(error)}`);
  }
}

function isVector(column: SchemaTree): boolean {
  let leaf = column;
  let isList = leaf.element.repetition_type === 'REPEATED';
  while (leaf.children.length === 1) {
    leaf = leaf.children[0];
    isList ||= leaf.element.repetition_type === 'REPEATED';
  }
  return isList && (leaf.element.type === 'FLOAT' || leaf.element.type === 'DOUBLE');
}

/** A 64-bit integer that a number would round becomes a string of its digits. */
function toJsonValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof Date) return value.toJSON();
  if (!isObject(value) || ArrayBuffer.isView(value)) return Array.from(value as ArrayLike<unknown>, toJsonValue);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toJsonValue(inner)]));
}
