import type { Audit, Input, Overview, Query, VersionFamily } from '../model/audit.js';
import type { Chunk, Document, Statement } from '../model/corpus.js';
import { DedupError } from '../model/errors.js';
import type { Finding, FindingOf, FindingVerdict, Outline, RepeatedText } from '../model/findings.js';
import type { Repeat } from '../model/repeats.js';
import { DEFAULT_SETTINGS } from '../model/settings.js';
import { batches, range } from '../text/batches.js';
import { Database } from './database.js';
import { PackStore } from './pack-store.js';
import { decodeRepeats, idOfRepeat } from './repeat-table.js';
import { repeatedTexts } from './repeated-texts.js';
import { firstRank, Sections } from './sections.js';
import { fillOutline, withListedSources } from './sides.js';
import { DamagedState } from './storage-faults.js';
import { Texts } from './texts.js';

const MOST_MATCHES = 20;
/** In characters: about two thousand outlines. */
const JSON_AT_ONCE = 512 * 1024;

export function openAudit(state: string): Audit {
  const database = Database.open(state);
  try {
    if (database && new Sections(database).jsonIfSaved('signature') !== undefined) return new SavedAudit(database);
  } catch (error) {
    database?.close();
    throw error;
  }
  database?.close();
  throw new DedupError(`There is no saved audit in ${state}. Run this first: dedup audit <paths>`);
}

/** Reads in one transaction, so an audit that ends meanwhile changes nothing that it sees. */
export class SavedAudit implements Audit {
  readonly overview: Overview;
  private readonly sections: Sections;
  private chunkCount: number | undefined;
  private openedTexts: Texts | undefined;

  constructor(
    private readonly database: Database,
    private readonly packs = new PackStore(database),
  ) {
    database.begin();
    this.sections = new Sections(database);
    const saved = this.sections.json('overview');
    // An earlier release saved fewer settings and counts.
    this.overview = {
      ...saved,
      settings: { ...DEFAULT_SETTINGS, ...saved.settings },
      counts: { ...saved.counts, possible: saved.counts.possible ?? 0 },
    };
  }

  inputs(): Input[] {
    return this.sections.json('inputs');
  }

  documents(): Document[] {
    return this.sections.json('documents');
  }

  families(): VersionFamily[] {
    return this.sections.json('families');
  }

  *findings<V extends FindingVerdict>(verdict: V, query: Query = {}): Iterable<FindingOf<V>> {
    const needsAllSources = query.allSources === true || query.document !== undefined;
    let left = query.limit ?? Number.POSITIVE_INFINITY;
    const takesEach = query.document === undefined && query.kinds === undefined;
    const count = Math.min(this.overview.counts[verdict], takesEach ? left : Number.POSITIVE_INFINITY);
    for (const finding of this.findingsAt(range(firstRank(verdict), firstRank(verdict) + count), needsAllSources)) {
      if (left <= 0) return;
      if (!matches(finding, query)) continue;
      left--;
      yield (needsAllSources && !query.allSources ? withListedSources(finding) : finding) as FindingOf<V>;
    }
  }

  repeated(query: Query = {}): Iterable<RepeatedText> {
    return repeatedTexts(this.repeats('repeated'), this.texts(), query);
  }

  shortest(query: Query = {}): Iterable<RepeatedText> {
    const all = [...this.repeats('underFloor'), ...this.repeats('repeated')];
    all.sort((a, b) => a.characters - b.characters);
    return repeatedTexts(all, this.texts(), query);
  }

  passages(query: Query = {}): Iterable<RepeatedText> {
    return repeatedTexts(this.repeats('passages'), this.texts(), query);
  }

  lookUp(idPrefix: string): (Finding | RepeatedText)[] {
    const prefix = idPrefix.toLowerCase();
    if (!/^[0-9a-f]+$/.test(prefix)) return [];
    const ranks = this.database.rows<{ rank: number }>(
      `SELECT rank FROM findings WHERE id LIKE ? LIMIT ${MOST_MATCHES}`,
      `${prefix}%`,
    );
    const texts = (['repeated', 'underFloor', 'passages'] as const).flatMap((list) => {
      const repeats = [...this.repeats(list)].filter((repeat) => idOfRepeat(repeat).startsWith(prefix));
      return [...repeatedTexts(repeats, this.texts(), { allSources: true, limit: MOST_MATCHES })];
    });
    return [
      ...this.findingsAt(
        ranks.map(({ rank }) => rank),
        true,
      ),
      ...texts,
    ];
  }

  *chunks(indexes?: Iterable<number>): Iterable<Chunk> {
    this.chunkCount ??= this.copyGroups().length;
    const total = this.chunkCount;
    if (indexes === undefined) {
      for (const chunk of this.texts().chunks(range(0, total))) if (!chunk.standsInFor) yield chunk;
      return;
    }
    const wanted = Uint32Array.from(new Set(indexes)).filter((index) => index < total);
    yield* this.texts().chunks(wanted.sort());
  }

  statements(indexes: Iterable<number>): Map<number, Statement> {
    return this.texts().statements(indexes);
  }

  copyGroups(): Uint32Array {
    return this.sections.words('copyGroups');
  }

  close(): void {
    this.database.close();
  }

  /** Outlines are filled many at a time, since neighbours in rank lie all over the corpus. */
  private *findingsAt(ranks: Iterable<number>, withAllSources: boolean): Iterable<Finding> {
    for (const batch of batches(this.savedFindings(ranks, withAllSources), JSON_AT_ONCE, (json) => json.length)) {
      const saved = batch.map((json) => this.database.parse<Finding | Outline>(json));
      const wanted = saved.flatMap((one) => ('sides' in one ? [] : one.outlined.flatMap(({ statements }) => statements)));
      const loaded = wanted.length > 0 ? this.texts().statements(wanted) : new Map();
      for (const one of saved) {
        if ('sides' in one) yield one;
        else yield withAllSources ? fillOutline(one, loaded) : withListedSources(fillOutline(one, loaded));
      }
    }
  }

  private *savedFindings(ranks: Iterable<number>, withAllSources: boolean): Iterable<string> {
    const column = withAllSources ? 'coalesce(whole, brief)' : 'brief';
    for (const rank of ranks) {
      const row = this.database.row<{ json: string }>(`SELECT ${column} AS json FROM findings WHERE rank = ?`, rank);
      if (!row) throw new DamagedState(this.database.state);
      yield row.json;
    }
  }

  private repeats(list: 'repeated' | 'underFloor' | 'passages'): Iterable<Repeat> {
    return decodeRepeats(this.sections.words(list));
  }

  private texts(): Texts {
    this.openedTexts ??= new Texts(this.packs, this.sections.words('placements'), this.sections.json('names'), () =>
      this.documents(),
    );
    return this.openedTexts;
  }
}

function matches(finding: Finding, { document, kinds }: Query): boolean {
  if (document && !finding.sides.some(({ sources }) => sources.some((source) => document(source.document)))) return false;
  if (kinds === undefined) return true;
  if (finding.verdict === 'conflict') return finding.kinds.some((kind) => kinds.includes(kind));
  return finding.verdict === 'explained' && kinds.includes(finding.reason);
}
