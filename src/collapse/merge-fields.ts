import { fieldName } from '../merge/audience.js';
import type { Metadata } from '../model/blocks.js';
import { valueAt } from '../read/exports/values.js';

export function fieldValue(metadata: Metadata, field: string): unknown {
  // A table's column may have its wrapper in its name.
  const column = Object.keys(metadata).find((key) => fieldName(key) === field);
  const value = valueAt(metadata, [field]) ?? valueAt(metadata, field.split('.')) ?? (column && metadata[column]);
  return value === null || value === '' ? undefined : value;
}

/** For each field, the distinct values of all members, the survivor's first. Values that are lists are joined. */
export function mergeValues(fields: string[], valuesByMember: unknown[][]): Map<string, unknown[]> {
  const merged = new Map<string, unknown[]>();
  fields.forEach((field, column) => {
    const values = valuesByMember.flatMap((row) => row[column] ?? []);
    // A flat list holds 7 as "7".
    const keyOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
    if (values.length > 0) merged.set(field, [...new Map(values.map((value) => [keyOf(value), value])).values()]);
  });
  return merged;
}
