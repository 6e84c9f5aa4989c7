import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import { DedupError, messageOf } from '../model/errors.js';
import { DATABASE_FILE as FILE, isWritable } from './outputs.js';
import { DamagedState, explainStorageFault } from './storage-faults.js';

const FORMAT_VERSION = 2;
const BUSY_MILLISECONDS = 30_000;

const TABLES = `
  CREATE TABLE saved.packs (id INTEGER PRIMARY KEY AUTOINCREMENT, parts TEXT NOT NULL);
  CREATE TABLE saved.prints (id INTEGER PRIMARY KEY, piece BLOB NOT NULL);
  CREATE TABLE saved.bodies (id INTEGER PRIMARY KEY, piece BLOB NOT NULL);
  CREATE TABLE saved.readings (key TEXT PRIMARY KEY, reading TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE saved.sections (name TEXT PRIMARY KEY, content NOT NULL);
  CREATE TABLE saved.findings (rank INTEGER PRIMARY KEY, id TEXT NOT NULL, brief TEXT NOT NULL, whole TEXT);
  PRAGMA saved.user_version = ${FORMAT_VERSION};`;

/** A state in format 1 lacks these. */
const LATER_TABLES = `
  CREATE TABLE IF NOT EXISTS saved.checksums (pack INTEGER PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS saved.comparisons (
    id INTEGER PRIMARY KEY, stage TEXT NOT NULL, count INTEGER NOT NULL, checksum TEXT NOT NULL, content BLOB NOT NULL
  )`;

/** Booleans abort the process in libsql, and text ends at a NUL, so text is stored as JSON. */
type Value = string | number | Uint8Array | null;

/** The one file that holds the saved audit and the files read so far. */
export class Database {
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>();

  private readonly connection = new Libsql(':memory:');

  /** libsql keeps a closed connection's file open until its statements are collected. An attached file closes at once. */
  private constructor(
    readonly state: string,
    file: string,
  ) {
    this.execute(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    this.run('ATTACH ? AS saved', file);
  }

  static inMemory(): Database {
    const database = new Database('memory', ':memory:');
    database.execute(`${TABLES} ${LATER_TABLES}`);
    return database;
  }

  /** Undefined where nothing was ever saved. */
  static open(state: string): Database | undefined {
    const file = resolve(state, FILE);
    if (!existsSync(file)) return undefined;
    // SQLite would make its log beside the file even to read it. Without a log, the file holds everything.
    const isFrozen = !isWritable(state) && !existsSync(`${file}-wal`);
    const database = new Database(state, isFrozen ? `${pathToFileURL(file)}?immutable=1` : file);
    if (database.version() !== 0) return database;
    database.close();
    return undefined;
  }

  /** The caller holds the folder's lock. A file that is no database holds nothing to lose, and is replaced. */
  static openOrCreate(state: string): Database {
    try {
      const database = Database.open(state) ?? Database.create(state);
      database.execute(LATER_TABLES);
      return database;
    } catch (error) {
      if (!(error instanceof DamagedState)) throw error;
      Database.remove(state);
      return Database.create(state);
    }
  }

  static remove(state: string): void {
    for (const suffix of ['', '-wal', '-shm']) rmSync(join(state, FILE + suffix), { force: true });
  }

  private static create(state: string): Database {
    const database = new Database(state, resolve(state, FILE));
    database.execute(`PRAGMA saved.page_size = 16384; BEGIN; ${TABLES} ${LATER_TABLES}; COMMIT`);
    return database;
  }

  /**
   * While there is no audit to lose or to read, pages are written once and not synced. After the first they go through
   * a write-ahead log, which costs twice as much and lets reports read during an audit.
   */
  guardWrites(hasAudit: boolean): void {
    this.execute(
      hasAudit ? 'PRAGMA saved.journal_mode = WAL; PRAGMA saved.synchronous = NORMAL' : 'PRAGMA saved.synchronous = OFF',
    );
  }

  execute(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  /** Returns the id of an inserted row. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.explained(() => this.prepared(sql).run(values)).lastInsertRowid);
  }

  row<Columns>(sql: string, ...values: Value[]): Columns | undefined {
    return this.explained(() => this.prepared(sql).get(values)) as Columns | undefined;
  }

  rows<Columns>(sql: string, ...values: Value[]): Columns[] {
    return this.explained(() => this.prepared(sql).all(values)) as Columns[];
  }

  /** Of a value that was stored here. One that is missing or no JSON is damage. */
  parse<Stored>(json: string | undefined): Stored {
    try {
      return JSON.parse(json as string);
    } catch {
      throw new DamagedState(this.state);
    }
  }

  /** Starts a transaction unless one is open. Until it ends, reads see no other process's writes. */
  begin(): void {
    if (!this.connection.inTransaction) this.execute('BEGIN');
  }

  commit(): void {
    if (this.connection.inTransaction) this.execute('COMMIT');
  }

  rollBack(): void {
    if (this.connection.inTransaction) this.execute('ROLLBACK');
  }

  close(): void {
    if (!this.connection.open) return;
    this.rollBack();
    this.statements.clear();
    this.execute('DETACH saved');
    this.connection.close();
  }

  /** An audit saved over one in an earlier format is in this one. */
  markFormat(): void {
    this.execute(`PRAGMA saved.user_version = ${FORMAT_VERSION}`);
  }

  private explained<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (error) {
      throw explainStorageFault(error, this.state);
    }
  }

  private version(): number {
    const version = this.row<{ user_version: number }>('PRAGMA saved.user_version')?.user_version ?? 0;
    if (version <= FORMAT_VERSION) return version;
    this.close();
    throw new DedupError(
      `The audit in ${this.state} was saved by a newer dedup (format ${version}). Upgrade, or use another --state.`,
    );
  }

  private prepared(sql: string): Libsql.Statement<[Value[]]> {
    let statement = this.statements.get(sql);
    if (statement === undefined) {
      statement = this.connection.prepare<[Value[]]>(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}

export function createStateFolder(state: string): void {
  try {
    // A folder that was there before may be the user's own, and must not be hidden from git.
    if (mkdirSync(state, { recursive: true }) !== undefined) writeFileSync(join(state, '.gitignore'), '*\n');
  } catch (error) {
    throw new DedupError(`Could not create the state folder ${state}: ${messageOf(error)}`);
  }
}
