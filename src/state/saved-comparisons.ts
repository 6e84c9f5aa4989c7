import { batches, range } from '../text/batches.js';
import { hashBytes, toHex } from '../text/hash.js';
import type { Database } from './database.js';

/** In characters of results. */
const BLOCK_SIZE = 512 * 1024;
const KEY_BYTES = BigUint64Array.BYTES_PER_ELEMENT;

interface Block {
  stage: string;
  count: number;
  /** The keys, and then their results, one a line. */
  content: Buffer;
}

const checksumOf = ({ count, content }: Omit<Block, 'stage'>): string => `${count} ${toHex(hashBytes(content))}`;

/** What came of the last audit's comparisons, by key. It is only a cache: what is missing or damaged is compared again. */
export class SavedComparisons {
  private readonly kept: Block[] = [];

  constructor(private readonly database: Database) {}

  /** In the order of the keys. */
  recall(stage: string, keys: BigUint64Array): (string | undefined)[] {
    const results = new Array<string | undefined>(keys.length).fill(undefined);
    let wanted: Map<bigint, number> | undefined;
    for (const { count, content } of this.blocksOf(stage)) {
      wanted ??= new Map(Array.from(keys, (key, at) => [key, at]));
      for (const [line, result] of content
        .toString('utf8', count * KEY_BYTES)
        .split('\n')
        .entries()) {
        const at = wanted.get(content.readBigUInt64LE(line * KEY_BYTES));
        if (at !== undefined) results[at] = result;
      }
    }
    return results;
  }

  /** For `save`. A result holds no line break. */
  keep(stage: string, keys: BigUint64Array, results: string[]): void {
    for (const block of batches(range(0, keys.length), BLOCK_SIZE, (at) => results[at].length)) {
      const [from, to] = [block[0], block[0] + block.length];
      const keyBytes = new Uint8Array(keys.slice(from, to).buffer);
      const content = Buffer.concat([keyBytes, Buffer.from(results.slice(from, to).join('\n'))]);
      this.kept.push({ stage, count: block.length, content });
    }
  }

  /** Replaces the last audit's. No other thread may be reading, since a first audit writes without a log. */
  save(): void {
    this.database.begin();
    this.database.execute('DELETE FROM comparisons');
    for (const block of this.kept.splice(0)) {
      const { stage, count, content } = block;
      this.database.run('INSERT INTO comparisons VALUES (NULL, ?, ?, ?, ?)', stage, count, checksumOf(block), content);
    }
  }

  private *blocksOf(stage: string): Iterable<Block> {
    for (const { id } of this.database.rows<{ id: number }>('SELECT id FROM comparisons WHERE stage = ?', stage)) {
      const block = this.database.row<Block & { checksum: string }>('SELECT * FROM comparisons WHERE id = ?', id);
      if (block && Buffer.isBuffer(block.content) && block.checksum === checksumOf(block)) yield block;
    }
  }
}
