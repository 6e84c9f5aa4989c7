import type { Skipped } from '../model/audit.js';
import type { Pack, Part } from '../model/layout.js';
import { hashBytes, toHex } from '../text/hash.js';
import { Blobs } from './blobs.js';
import type { Database } from './database.js';
import { PackReader } from './pack-reader.js';
import { DamagedState } from './storage-faults.js';
import { toWords } from './words.js';

const CACHE_BYTES = 8 * 1024 * 1024;

const checksumOf = (body: Uint8Array): string => toHex(hashBytes(body));

/** What came of reading one file. It names no path, so it outlasts a rename. */
export interface Reading {
  packs: number[];
  /** The file as a whole, or single records of it. */
  skipped: Omit<Skipped, 'document'>[];
  warnings: string[];
  /** Why a JSON or CSV file is no chunk export. */
  notAnExport?: string;
}

/** The text of every file that was read, which is both the extraction cache and the saved audit's chunks. */
export class PackStore {
  private readonly cache = new Map<number, PackReader>();
  private cachedBytes = 0;
  private hasChecksums: boolean | undefined;
  /** An audit reads a pack some ten times, and checks it the first time. */
  private readonly checked = new Set<number>();

  private readonly printBlobs: Blobs;
  private readonly bodyBlobs: Blobs;

  constructor(private readonly database: Database) {
    this.printBlobs = new Blobs(database, 'prints');
    this.bodyBlobs = new Blobs(database, 'bodies');
  }

  /** Returns their ids. They are safe from a kill once `save` has been called. */
  add(packs: Pack[]): number[] {
    this.database.begin();
    return packs.map(({ parts, prints, body }) => {
      const id = this.database.run('INSERT INTO packs (parts) VALUES (?)', parts);
      this.printBlobs.write(id, prints);
      this.bodyBlobs.write(id, body);
      this.database.run('INSERT INTO checksums VALUES (?, ?)', id, checksumOf(body));
      return id;
    });
  }

  save(): void {
    this.database.commit();
  }

  parts(pack: number): Part[] {
    return this.database.parse(this.database.row<{ parts: string }>('SELECT parts FROM packs WHERE id = ?', pack)?.parts);
  }

  prints(pack: number): Int32Array {
    return toWords(this.printBlobs.read(pack));
  }

  /** The reader is good until the next body is asked for. */
  body(pack: number): PackReader {
    return this.cache.get(pack) ?? this.remember(pack, this.checkedBody(pack));
  }

  /** For a pass over many packs, which would only push each other out of the cache. */
  inPassing(pack: number, use: (body: PackReader) => void): void {
    const body = this.cache.get(pack) ?? new PackReader(this.checkedBody(pack));
    use(body);
    if (!this.cache.has(pack)) body.close();
  }

  /** By pack: a hash of its body. */
  checksums(): Map<number, string> {
    const rows = this.database.rows<{ pack: number; body: string }>('SELECT pack, body FROM checksums');
    return new Map(rows.map(({ pack, body }) => [pack, body]));
  }

  reading(key: string): Reading | undefined {
    const row = this.database.row<{ reading: string }>('SELECT reading FROM readings WHERE key = ?', key);
    return row && this.database.parse<Reading>(row.reading);
  }

  addReading(key: string, reading: Reading): void {
    this.database.run('INSERT OR REPLACE INTO readings VALUES (?, ?)', key, JSON.stringify(reading));
  }

  /** Drops everything else, so that the text of a deleted document doesn't stay behind. */
  keepOnly(keys: string[], packs: number[]): void {
    const listed = '(SELECT value FROM json_each(?))';
    this.database.run(`DELETE FROM readings WHERE key NOT IN ${listed}`, JSON.stringify(keys));
    for (const { id } of this.database.rows<{ id: number }>(
      `SELECT id FROM packs WHERE id NOT IN ${listed}`,
      JSON.stringify(packs),
    )) {
      this.database.run('DELETE FROM packs WHERE id = ?', id);
      this.printBlobs.remove(id);
      this.bodyBlobs.remove(id);
      this.database.run('DELETE FROM checksums WHERE pack = ?', id);
    }
  }

  /** SQLite doesn't notice a changed byte within a value. A pack that the first release saved has no checksum. */
  private checkedBody(pack: number): Buffer {
    const body = this.bodyBlobs.read(pack);
    if (this.checked.has(pack)) return body;
    this.hasChecksums ??= this.database.row("SELECT 1 FROM saved.sqlite_schema WHERE name = 'checksums'") !== undefined;
    const saved = this.hasChecksums && this.database.row<{ body: string }>('SELECT body FROM checksums WHERE pack = ?', pack);
    if (saved && saved.body !== checksumOf(body)) throw new DamagedState(this.database.state);
    this.checked.add(pack);
    return body;
  }

  private remember(pack: number, body: Buffer): PackReader {
    for (const [oldest, reader] of this.cache) {
      if (this.cachedBytes + body.length <= CACHE_BYTES) break;
      this.cache.delete(oldest);
      this.cachedBytes -= reader.size;
      reader.close();
    }
    const reader = new PackReader(body);
    this.cache.set(pack, reader);
    this.cachedBytes += body.length;
    return reader;
  }
}
