import type { ExportRecord } from '../../model/records.js';
import { isCollapsed } from '../../read/exports/collapsed.js';

const FEWEST_RECORDS = 3;

const positionOf = ({ index, start, line }: ExportRecord): number | undefined => index ?? start ?? line;

/**
 * The loads of a file that was edited and loaded again under its name: its positions start over, and most of its texts
 * come a second time. Sections and pages may start over too, but with other texts. None where the records are out of order,
 * since a text that was put with the wrong load could be marked stale.
 */
export function loadsOf<Record extends ExportRecord>(records: Record[]): Record[][] {
  const loads: Record[][] = [];
  for (const record of records) {
    if (positionOf(record) === undefined || record.standsIn || isCollapsed(record.metadata)) return [];
    const load = loads.at(-1);
    if (load && follows(record, load[load.length - 1])) load.push(record);
    else loads.push([record]);
  }
  const shares = loads.slice(1).map((load, at) => shareOfSameTexts(loads[at], load));
  return shares.every((share) => share >= 0.5) && shares.some((share) => share < 1) ? loads : [];
}

function follows(record: ExportRecord, previous: ExportRecord): boolean {
  return ((record.page ?? 0) - (previous.page ?? 0) || Number(positionOf(record)) - Number(positionOf(previous))) > 0;
}

/** Nothing, unless both start in the same place. */
function shareOfSameTexts(a: ExportRecord[], b: ExportRecord[]): number {
  const startOf = ([first]: ExportRecord[]): string => JSON.stringify([first.page, positionOf(first), first.heading]);
  if (Math.min(a.length, b.length) < FEWEST_RECORDS || startOf(a) !== startOf(b)) return 0;
  const texts = new Set(a.map(({ text }) => text));
  return b.filter(({ text }) => texts.has(text)).length / Math.max(a.length, b.length);
}
