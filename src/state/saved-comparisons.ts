import { hashBytes, toHex } from '../text/hash.js';
import { positionsOf } from '../text/positions.js';
import type { Database } from './database.js';

const KEY_BYTES = BigUint64Array.BYTES_PER_ELEMENT;

interface Block {
  count: number;
  /** The keys, and then their results, one a line. */
  content: Buffer;
}

const checksumOf = ({ count, content }: Block): string => `${count} ${toHex(hashBytes(content))}`;

/** What came of the last audit's comparisons, and of the readings that prepare them, by key. It is only a cache: what is missing or damaged is compared again. */
export class SavedComparisons {
  /** The blocks that hold nothing but results which this audit has used. */
  private readonly current: number[] = [];

  constructor(private readonly database: Database) {
    database.execute('CREATE TABLE scratch.results (stage, count, checksum, content)');
  }

  /** Hands over each result that it has, with its key's position, and keeps it for the next audit. */
  recall(stage: string, keys: BigUint64Array, take: (at: number, result: string) => void): void {
    let positionOf: ((key: bigint) => number | undefined) | undefined;
    for (const [id, { count, content }] of this.blocksOf(stage)) {
      positionOf ??= positionsOf(keys);
      const used: [bigint[], string[]] = [[], []];
      for (const [line, result] of content
        .toString('utf8', count * KEY_BYTES)
        .split('\n')
        .entries()) {
        const at = positionOf(content.readBigUInt64LE(line * KEY_BYTES));
        if (at === undefined) continue;
        take(at, result);
        used[0].push(keys[at]);
        used[1].push(result);
      }
      if (used[1].length === count) this.current.push(id);
      else if (used[1].length > 0) this.keep(stage, ...used);
    }
  }

  /** As one block, for `save`. A result holds no line break. */
  keep(stage: string, keys: bigint[], results: string[]): void {
    const content = Buffer.concat([new Uint8Array(BigUint64Array.from(keys).buffer), Buffer.from(results.join('\n'))]);
    const count = keys.length;
    this.database.begin();
    this.database.run('INSERT INTO results VALUES (?, ?, ?, ?)', stage, count, checksumOf({ count, content }), content);
  }

  /** Replaces the last audit's. No other thread may be reading, since a first audit writes without a log. */
  save(): void {
    this.database.begin();
    this.database.run('DELETE FROM comparisons WHERE id NOT IN (SELECT value FROM json_each(?))', JSON.stringify(this.current));
    this.database.execute('INSERT INTO comparisons SELECT NULL, * FROM results');
  }

  private *blocksOf(stage: string): Iterable<[number, Block]> {
    for (const { id } of this.database.rows<{ id: number }>('SELECT id FROM comparisons WHERE stage = ?', stage)) {
      const block = this.database.row<Block & { checksum: string }>('SELECT * FROM comparisons WHERE id = ?', id);
      if (block && Buffer.isBuffer(block.content) && block.checksum === checksumOf(block)) yield [id, block];
    }
  }
}
