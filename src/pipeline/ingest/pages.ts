import type { Skipped } from '../../model/audit.js';
import type { ReadFile } from './read-files.js';

/** The exports that say that their store has more, unless the other exports are shown to hold the rest. */
export function incompleteExports(files: ReadFile[]): Skipped[] {
  const pages = files.flatMap(({ path, reading }) => (reading.paging ? [{ path, ...reading.paging }] : []));
  // Qdrant names the next page by the id of its first record.
  const firstIds = new Set(pages.map(({ firstId }) => firstId));
  const recordsByTotal = new Map<number | undefined, number>();
  for (const { total, records } of pages) recordsByTotal.set(total, (recordsByTotal.get(total) ?? 0) + records);

  return pages.flatMap(({ path, line, next, total }): Skipped[] => {
    const present = recordsByTotal.get(total) as number;
    const isWhole = total === undefined ? next === undefined || firstIds.has(next) : present >= total;
    if (isWhole) return [];
    const sign = total === undefined ? 'it names a next page' : `it has ${present} of ${total} records`;
    return [{ document: path, code: 'incomplete', reason: `the export is incomplete, since ${sign}; add the other pages`, line }];
  });
}
