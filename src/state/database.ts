import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { DedupError, messageOf } from '../model/errors.js';

const FORMAT_VERSION = 1;
const FILE = 'audit.db';
const BUSY_MILLISECONDS = 30_000;

const TABLES = `
  CREATE TABLE packs (id INTEGER PRIMARY KEY AUTOINCREMENT, parts TEXT NOT NULL);
  CREATE TABLE prints (id INTEGER PRIMARY KEY, piece BLOB NOT NULL);
  CREATE TABLE bodies (id INTEGER PRIMARY KEY, piece BLOB NOT NULL);
  CREATE TABLE readings (key TEXT PRIMARY KEY, reading TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE sections (name TEXT PRIMARY KEY, content NOT NULL);
  CREATE TABLE findings (rank INTEGER PRIMARY KEY, id TEXT NOT NULL, brief TEXT NOT NULL, whole TEXT);
  PRAGMA user_version = ${FORMAT_VERSION};`;

/** Booleans abort the process in libsql, and text ends at a NUL, so text is stored as JSON. */
type Value = string | number | Uint8Array | null;

/** The one file that holds the saved audit and the files read so far. */
export class Database {
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>();

  private constructor(private readonly connection: Libsql.Database) {}

  static inMemory(): Database {
    const database = new Database(new Libsql(':memory:'));
    database.execute(TABLES);
    return database;
  }

  /** Undefined where nothing was ever saved. */
  static open(state: string): Database | undefined {
    if (!existsSync(join(state, FILE))) return undefined;
    const database = Database.connect(state);
    if (database.version(state) !== 0) return database;
    database.close();
    return undefined;
  }

  /** The caller holds the folder's lock. A file that is no database holds nothing to lose, and is replaced. */
  static openOrCreate(state: string): Database {
    try {
      return Database.open(state) ?? Database.create(state);
    } catch (error) {
      if (!isDamage(error)) throw error;
      Database.remove(state);
      return Database.create(state);
    }
  }

  static remove(state: string): void {
    for (const suffix of ['', '-wal', '-shm']) rmSync(join(state, FILE + suffix), { force: true });
  }

  private static connect(state: string): Database {
    const database = new Database(new Libsql(join(state, FILE)));
    database.execute(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    return database;
  }

  private static create(state: string): Database {
    const database = Database.connect(state);
    database.execute(`PRAGMA page_size = 16384; BEGIN; ${TABLES} COMMIT`);
    return database;
  }

  /**
   * While there is no audit to lose or to read, pages are written once and not synced. After the first they go through
   * a write-ahead log, which costs twice as much and lets reports read during an audit.
   */
  guardWrites(hasAudit: boolean): void {
    this.execute(hasAudit ? 'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL' : 'PRAGMA synchronous = OFF');
  }

  execute(sql: string): void {
    this.connection.exec(sql);
  }

  /** Returns the id of an inserted row. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(values).lastInsertRowid);
  }

  row<Columns>(sql: string, ...values: Value[]): Columns | undefined {
    return this.prepared(sql).get(values) as Columns | undefined;
  }

  rows<Columns>(sql: string, ...values: Value[]): Columns[] {
    return this.prepared(sql).all(values) as Columns[];
  }

  /** Starts a transaction unless one is open. Until it ends, reads see no other process's writes. */
  begin(): void {
    if (!this.connection.inTransaction) this.execute('BEGIN');
  }

  commit(): void {
    if (this.connection.inTransaction) this.execute('COMMIT');
  }

  close(): void {
    if (!this.connection.open) return;
    if (this.connection.inTransaction) this.execute('ROLLBACK');
    this.statements.clear();
    this.connection.close();
  }

  private version(state: string): number {
    const version = this.row<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
    if (version <= FORMAT_VERSION) return version;
    this.close();
    throw new DedupError(
      `The audit in ${state} was saved by a newer dedup (format ${version}). Upgrade, or use another --state.`,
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

const codeOf = (error: unknown): string => String((error as { code?: string } | undefined)?.code);

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error));
}

/** Turns a full disk, a read-only folder or a damaged file into an expected error. */
export function explainStorageFault(error: unknown, state: string): unknown {
  if (isDamage(error))
    return new DedupError(`The saved audit in ${state} is damaged. Delete that folder, and run dedup audit again.`);
  const isStorage =
    /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|PERM|BUSY)/.test(codeOf(error)) || /^(ENOSPC|EROFS|EACCES)/.test(codeOf(error));
  if (!isStorage && !/Unable to open connection/.test(messageOf(error))) return error;
  return new DedupError(`Could not use the state folder ${state}: ${messageOf(error)}. Make room, or choose another --state.`);
}
