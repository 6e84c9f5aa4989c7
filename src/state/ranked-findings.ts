import type { Overview } from '../model/audit.js';
import { type Finding, type FindingVerdict, LISTED_SOURCES, type Outline, type Reason } from '../model/findings.js';
import { hashText } from '../text/hash.js';
import type { Database } from './database.js';
import { firstRank } from './sections.js';
import { withListedSources } from './sides.js';

/** Within a verdict, findings are listed by the first number, then by the second, then by id. Lowest first. */
export type Standing = [first: number, second: number];

/** A finding as it is saved. Of those with one `change`, the later ones will point at the first. */
export interface FindingRow {
  verdict: FindingVerdict;
  reason: Reason | undefined;
  standing: Standing;
  id: string;
  change: string | null;
  /** As JSON, with the listed sources, and with all of them where there are more. */
  brief: string;
  whole: string | null;
}

export function toRow(finding: Finding | Outline, standing: Standing, change: string | null = null): FindingRow {
  const { verdict, id } = finding;
  const json = JSON.stringify(finding);
  const isLong = 'sides' in finding && finding.sides.some(({ sources }) => sources.length > LISTED_SOURCES);
  const [brief, whole] = isLong ? [JSON.stringify(withListedSources(finding)), json] : [json, null];
  return { verdict, reason: verdict === 'explained' ? finding.reason : undefined, standing, id, change, brief, whole };
}

/** `turn` settles the order of findings that are equal in all else. */
const IN_ORDER = 'firstRank, first, second, id, turn';

/** The indexes do the sorting on disk. Without them SQLite would do it in memory. */
const TABLE = `
  CREATE TABLE scratch.gathered (firstRank, first, second, id, turn, otherId, change, brief, whole);
  CREATE INDEX scratch.gathered_in_order ON gathered (${IN_ORDER});
  CREATE INDEX scratch.gathered_by_id ON gathered (id);
  CREATE INDEX scratch.gathered_by_change ON gathered (change) WHERE change IS NOT NULL`;

/** Takes an audit's findings as they are gathered, and holds none in memory. `save` ranks them. */
export class RankedFindings {
  readonly counts = { conflict: 0, possible: 0, explained: 0, reworded: 0, variant: 0, quotation: 0, paraphrase: 0 };
  readonly reasons: Overview['reasons'] = { label: 0, stamp: 0, parallel: 0, restated: 0, dismissed: 0 };

  constructor(private readonly database: Database) {
    database.execute(TABLE);
  }

  /** Parts may come in any order, each under a number of its own. */
  add(rows: FindingRow[], part = 0): void {
    this.database.begin();
    for (const [at, { verdict, reason, standing, id, change, brief, whole }] of rows.entries()) {
      this.counts[verdict]++;
      if (reason) this.reasons[reason]++;
      const values = [firstRank(verdict), standing[0], standing[1], id, part * 2 ** 32 + at, change, brief, whole];
      this.database.run('INSERT INTO gathered VALUES (?, ?, ?, ?, ?, NULL, ?, ?, ?)', ...values);
    }
  }

  /** Replaces the last audit's, within the open transaction. */
  save(): void {
    for (const { row, before } of this.repeats('id')) {
      const id = hashText(this.idOf(before.at(-1) as number));
      this.database.run('UPDATE gathered SET otherId = ? WHERE rowid = ?', id, row);
      this.setField(row, 'id', id);
    }
    for (const { row, before } of this.repeats('change')) this.setField(row, 'recurs', this.idOf(before[0]));
    this.database.execute(`
      DELETE FROM findings;
      INSERT INTO findings
      SELECT firstRank - 1 + row_number() OVER (PARTITION BY firstRank ORDER BY first, second, id, turn), coalesce(otherId, id), brief, whole
      FROM gathered`);
  }

  /**
   * Each finding that shares the column's value with some that rank before it. Two with the very same words, such as one change
   * in two like sections, share an id, and still need one each.
   */
  private *repeats(column: 'id' | 'change'): Iterable<{ row: number; before: number[] }> {
    const shared = `SELECT ${column} AS value FROM gathered WHERE ${column} IS NOT NULL GROUP BY value HAVING count(*) > 1`;
    for (const { value } of this.database.rows<{ value: string }>(shared)) {
      const before: number[] = [];
      const sharing = `SELECT rowid AS row FROM gathered WHERE ${column} = ? ORDER BY ${IN_ORDER}`;
      for (const { row } of this.database.rows<{ row: number }>(sharing, value)) {
        if (before.length > 0) yield { row, before };
        before.push(row);
      }
    }
  }

  private idOf(row: number): string {
    return (this.database.row('SELECT coalesce(otherId, id) AS id FROM gathered WHERE rowid = ?', row) as { id: string }).id;
  }

  private setField(row: number, field: 'id' | 'recurs', value: string): void {
    const change = 'UPDATE gathered SET brief = json_set(brief, ?1, ?2), whole = json_set(whole, ?1, ?2) WHERE rowid = ?3';
    this.database.run(change, `$.${field}`, value, row);
  }
}
