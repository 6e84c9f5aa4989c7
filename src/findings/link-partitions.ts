import type { Database } from '../state/database.js';
import { Partitions } from '../state/partitions.js';
import { SparseSets } from '../text/sparse-sets.js';
import type { Link, WrittenLink } from './links.js';

const LINKS_IN_A_PARTITION = 2000;
/** Texts with numbers this close go together, since they lie in the same packs. */
const NEIGHBOURING_TEXTS = 256;

/**
 * Takes an audit's links in any order, and gives them back a partition at a time. Texts that any chain of links connects
 * are in one partition, so no finding spans two.
 */
export class LinkPartitions {
  private readonly connected = new SparseSets();
  private readonly arrivals: Partitions;
  private readonly byConnection: Partitions;
  private count = 0;

  constructor(
    database: Database,
    private readonly textOf: Uint32Array,
  ) {
    this.arrivals = new Partitions(database, 'arrivals');
    this.byConnection = new Partitions(database, 'links');
  }

  /** `turn` restores the order of the comparisons, which threads finish in no fixed one. */
  add({ a, b, isAligned, judgement }: WrittenLink, turn: number): void {
    this.connected.join(this.textOf[a], this.textOf[b]);
    this.arrivals.add(0, `[${a},${b},${turn},${isAligned},${judgement}]`);
    this.count++;
  }

  /** Once, after the last `add`. Each is JSON for `readPartition`, so that it reaches another thread cheaply. */
  *partitions(): Iterable<string> {
    const count = Math.ceil(this.count / LINKS_IN_A_PARTITION);
    for (const line of this.arrivals.lines(0)) {
      const lowest = this.connected.find(this.textOf[Number(line.slice(1, line.indexOf(',')))]);
      this.byConnection.add(Math.floor(lowest / NEIGHBOURING_TEXTS) % count, line);
    }
    for (let partition = 0; partition < count; partition++) {
      yield `[${[...this.byConnection.lines(partition)].join()}]`;
    }
  }
}

type Row = [a: number, b: number, turn: number, isAligned: boolean, judgement: Link['judgement']];

export function readPartition(json: string): Link[] {
  const rows: Row[] = JSON.parse(json);
  return rows.sort((one, other) => one[2] - other[2]).map(([a, b, , isAligned, judgement]) => ({ a, b, judgement, isAligned }));
}
