import type { Input, Overview, VersionFamily } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import type { FindingVerdict } from '../model/findings.js';
import type { Database } from './database.js';
import { DamagedState } from './storage-faults.js';
import { toWords } from './words.js';

/** The parts of a saved audit that are stored as JSON. */
export interface JsonSections {
  /** Equal for two audits of the same bytes with the same settings and code. */
  signature: string;
  overview: Overview;
  inputs: Input[];
  names: string[];
  documents: Document[];
  families: VersionFamily[];
}

/** The parts that are stored as 32-bit words. */
export type WordSection = 'placements' | 'repeated' | 'underFloor' | 'passages' | 'copyGroups';

const VERDICTS: FindingVerdict[] = ['conflict', 'explained', 'reworded', 'variant', 'quotation', 'paraphrase', 'possible'];

/** Findings are numbered from here in their order, so that each verdict is a range of the table. */
export const firstRank = (verdict: FindingVerdict): number => VERDICTS.indexOf(verdict) * 2 ** 32;

export class Sections {
  private readonly loaded = new Map<string, unknown>();

  constructor(private readonly database: Database) {}

  jsonIfSaved<Name extends keyof JsonSections>(name: Name): JsonSections[Name] | undefined {
    return this.database.row('SELECT 1 FROM sections WHERE name = ?', name) ? this.json(name) : undefined;
  }

  json<Name extends keyof JsonSections>(name: Name): JsonSections[Name] {
    return this.load(name, (content: string) => this.database.parse(content));
  }

  words(name: WordSection): Uint32Array {
    return this.load(name, (content: Uint8Array) => new Uint32Array(toWords(content)));
  }

  write(json: JsonSections, words: Record<WordSection, Uint32Array>): void {
    const insert = 'INSERT OR REPLACE INTO sections VALUES (?, ?)';
    for (const [name, value] of Object.entries(json)) this.database.run(insert, name, JSON.stringify(value));
    for (const [name, { buffer, byteOffset, byteLength }] of Object.entries(words)) {
      this.database.run(insert, name, new Uint8Array(buffer, byteOffset, byteLength));
    }
  }

  private load<Content, T>(name: string, decode: (content: Content) => T): T {
    if (!this.loaded.has(name)) {
      const row = this.database.row<{ content: Content }>('SELECT content FROM sections WHERE name = ?', name);
      if (!row) throw new DamagedState(this.database.state);
      this.loaded.set(name, decode(row.content));
    }
    return this.loaded.get(name) as T;
  }
}
