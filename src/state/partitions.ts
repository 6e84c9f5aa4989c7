import type { Database } from './database.js';

/** In characters. A small audit never writes its lines at all. */
const MOST_HELD = 2 * 1024 * 1024;

/** Lines of text, sorted into numbered partitions in a table of the scratch file. */
export class Partitions {
  private held = new Map<number, string[]>();
  private characters = 0;

  constructor(
    private readonly database: Database,
    private readonly table: string,
  ) {
    database.execute(`
      CREATE TABLE scratch.${table} (partition INTEGER NOT NULL, lines TEXT NOT NULL);
      CREATE INDEX scratch.${table}_by_partition ON ${table} (partition)`);
  }

  add(partition: number, line: string): void {
    const lines = this.held.get(partition);
    if (lines) lines.push(line);
    else this.held.set(partition, [line]);
    this.characters += line.length;
    if (this.characters >= MOST_HELD) this.flush();
  }

  /** In the order in which they were added. */
  *lines(partition: number): Iterable<string> {
    const { database, table } = this;
    const blocks = database.rows<{ id: number }>(`SELECT rowid AS id FROM ${table} WHERE partition = ? ORDER BY id`, partition);
    for (const { id } of blocks) {
      const { lines } = database.row(`SELECT lines FROM ${table} WHERE rowid = ?`, id) as { lines: string };
      yield* lines.split('\n');
    }
    yield* this.held.get(partition) ?? [];
  }

  private flush(): void {
    this.database.begin();
    for (const [partition, lines] of this.held) {
      this.database.run(`INSERT INTO ${this.table} VALUES (?, ?)`, partition, lines.join('\n'));
    }
    this.held = new Map();
    this.characters = 0;
  }
}
