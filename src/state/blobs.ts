import type { Database } from './database.js';
import { DamagedState } from './storage-faults.js';

/** libsql holds several copies of a value while it writes or reads it, so a large one is stored in pieces. */
const PIECE_BYTES = 4 * 1024 * 1024;
const MOST_PIECES = 1024;

/** A table of blobs by pack. A row's id is its pack times MOST_PIECES, plus its place in the blob. */
export class Blobs {
  constructor(
    private readonly database: Database,
    private readonly table: 'prints' | 'bodies',
  ) {}

  /** The last piece is always shorter than the others, and may be empty. */
  write(pack: number, blob: Uint8Array): void {
    for (let start = 0, id = pack * MOST_PIECES; start <= blob.length; start += PIECE_BYTES, id++) {
      this.database.run(`INSERT INTO ${this.table} VALUES (?, ?)`, id, blob.subarray(start, start + PIECE_BYTES));
    }
  }

  read(pack: number): Buffer {
    const pieces: Buffer[] = [];
    for (let id = pack * MOST_PIECES; (pieces.at(-1)?.length ?? PIECE_BYTES) === PIECE_BYTES; id++) {
      const row = this.database.row<{ piece: Buffer }>(`SELECT piece FROM ${this.table} WHERE id = ?`, id);
      if (!row) throw new DamagedState(this.database.state);
      pieces.push(row.piece);
    }
    return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
  }

  remove(pack: number): void {
    this.database.run(`DELETE FROM ${this.table} WHERE id >= ? AND id < ?`, pack * MOST_PIECES, (pack + 1) * MOST_PIECES);
  }
}
