import { readersOf } from '../merge/rules.js';
import type { Audit } from '../model/audit.js';
import type { Chunk } from '../model/corpus.js';
import type { Finding } from '../model/findings.js';
import { batches } from '../text/batches.js';
import { groupBy } from '../text/group-by.js';
import { findHolders, type Sighting } from './holders.js';
import { earlierNote } from './note.js';
import type { Rules } from './rules.js';

/** What the findings say about one chunk. Everything named here is of the chunk's own audience. */
export interface Marks {
  /** Survivors, by chunk number. The lists are shared between chunks. */
  conflictsWith: number[][];
  quotes: number[][];
  stale: { document: string; statement: string; supersededBy: string }[];
}

/** A chunk on one side of a finding. */
interface Holder extends Sighting {
  finding: Finding;
  chunk: number;
  readers: string;
  wasCollapsed: boolean;
}

/** Two sides of 40,000 different chunks each would otherwise make billions of links. */
export const MOST_LINKS = 100;

const SOURCES_AT_ONCE = 100_000;

/** The chunk that gets a chunk's marks: itself, or for another source of a collapsed record, that record. */
type Bearer = (chunk: Chunk) => number | undefined;

export function findMarks(audit: Audit, rules: Rules, survivorOf: Uint32Array, bearerOf: Bearer): Map<number, Marks> {
  const marks = new Map<number, Marks>();
  const marksOf = (chunk: number): Marks => {
    const found = marks.get(chunk) ?? { conflictsWith: [], quotes: [], stale: [] };
    marks.set(chunk, found);
    return found;
  };
  for (const verdict of ['conflict', 'quotation'] as const) {
    const findings: Iterable<Finding> = audit.findings(verdict, { allSources: true });
    for (const batch of batches(findings, SOURCES_AT_ONCE, ({ sides }) =>
      sides.reduce((sum, side) => sum + side.sourceCount, 0),
    )) {
      for (const holders of groupBy(holdersOf(batch, audit, rules, bearerOf), ({ finding }) => finding).values()) {
        for (const audience of groupBy(holders, ({ readers }) => readers).values()) mark(audience, survivorOf, marksOf);
      }
    }
  }
  return marks;
}

function holdersOf(findings: Finding[], audit: Audit, rules: Rules, bearerOf: Bearer): Holder[] {
  const sightings = findings.flatMap((finding) =>
    finding.sides.flatMap((side) => side.sources.map((source) => ({ finding, side, source }))),
  );
  const byBearer = new Map<number, typeof sightings>();
  findHolders(audit, sightings, (sighting, chunk: Chunk) => {
    // A quotation is between whole chunks.
    if (sighting.finding.verdict === 'quotation' && chunk.index !== sighting.source.chunkIndex) return;
    const bearer = bearerOf(chunk);
    if (bearer === undefined) return;
    if (!byBearer.has(bearer)) byBearer.set(bearer, []);
    byBearer.get(bearer)?.push(sighting);
  });
  const holders: Holder[] = [];
  for (const chunk of audit.chunks(byBearer.keys())) {
    const earlier = earlierNote(chunk.metadata);
    const about = {
      chunk: chunk.index,
      readers: readersOf(rules.profileOf(chunk, earlier)),
      wasCollapsed: earlier !== undefined,
    };
    for (const sighting of byBearer.get(chunk.index) ?? []) holders.push({ ...sighting, ...about });
  }
  return holders;
}

/**
 * Marks the chunks of one finding and one audience. Two records that were collapsed before keep the marks between them that they
 * had: that collapse saw whole documents, and this audit only what was left of them.
 */
function mark(holders: Holder[], survivorOf: Uint32Array, marksOf: (chunk: number) => Marks): void {
  const { verdict, sides } = holders[0].finding;
  const all = summarise(holders, survivorOf);
  const onlyNew = summarise(
    holders.filter(({ wasCollapsed }) => !wasCollapsed),
    survivorOf,
  );
  for (const { side, source, chunk, wasCollapsed } of holders) {
    const { survivorsBySide, documents } = wasCollapsed ? onlyNew : all;
    if (verdict === 'quotation') {
      const quoted = side === sides[0] ? undefined : survivorsBySide.get(sides[0]);
      if (quoted) marksOf(chunk).quotes.push(quoted);
      continue;
    }
    const opposing = firstOpposing(survivorsBySide, side);
    if (opposing.length > 0) marksOf(chunk).conflictsWith.push(...opposing);
    if (source.supersededBy !== undefined && documents.has(source.supersededBy)) {
      marksOf(chunk).stale.push({
        document: source.document,
        statement: source.text ?? side.text,
        supersededBy: source.supersededBy,
      });
    }
  }
}

function summarise(
  holders: Holder[],
  survivorOf: Uint32Array,
): { survivorsBySide: Map<Holder['side'], number[]>; documents: Set<string> } {
  const bySide = [...groupBy(holders, ({ side }) => side)];
  const survivors = (some: Holder[]): number[] => [...new Set(some.map(({ chunk }) => survivorOf[chunk]))].slice(0, MOST_LINKS);
  return {
    survivorsBySide: new Map(bySide.map(([side, some]) => [side, survivors(some)])),
    documents: new Set(holders.map(({ source }) => source.document)),
  };
}

function firstOpposing(survivorsBySide: Map<Holder['side'], number[]>, own: Holder['side']): number[][] {
  const opposing: number[][] = [];
  for (const [side, survivors] of survivorsBySide) {
    if (side !== own && opposing.push(survivors) === MOST_LINKS) break;
  }
  return opposing;
}
