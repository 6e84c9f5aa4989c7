import { looseForm } from '../merge/rules.js';
import type { Audit } from '../model/audit.js';
import type { Chunk, Document } from '../model/corpus.js';
import type { Place, Side } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';

/** One source of one side of a conflict. */
export interface Sighting {
  side: Side;
  source: Place;
}

interface Lookup<T> {
  sighting: T;
  chunk: number;
  /** The way in which the search goes on: 0 for the source's own chunk. */
  direction: -1 | 0 | 1;
}

/** Fewer letters than this at a chunk's edge may be equal by chance. */
const SHORTEST_PART = 8;

/**
 * A source names one chunk that holds its statement. Where windows overlap or a splitter cut the sentence, the chunks around
 * it hold the disputed words too. This calls `visit` with all of them.
 */
export function findHolders<T extends Sighting>(audit: Audit, sightings: T[], visit: (sighting: T, chunk: Chunk) => void): void {
  const documents = audit.documents();
  const mayOverlap = ({ isFile, loose }: Document): boolean => (isFile ? audit.overview.settings.chunker === 'window' : !loose);
  let round: Lookup<T>[] = sightings.map((sighting) => ({ sighting, chunk: sighting.source.chunkIndex, direction: 0 }));
  while (round.length > 0) {
    const byChunk = groupBy(round, ({ chunk }) => chunk);
    round = [];
    for (const chunk of audit.chunks([...byChunk.keys()].sort((a, b) => a - b))) {
      const document = documents[chunk.place.documentIndex];
      let form: string | undefined;
      for (const { sighting, direction } of byChunk.get(chunk.index) ?? []) {
        if (direction !== 0) form ??= looseForm(chunk.text);
        const held = form === undefined || direction === 0 ? 'words' : partHeld(form, sighting);
        if (held === 'words') visit(sighting, chunk);
        if (held === 'nothing' || !mayOverlap(document)) continue;
        for (const next of direction === 0 ? ([-1, 1] as const) : [direction]) {
          const position = chunk.index + next - document.firstChunk;
          if (position >= 0 && position < document.chunkCount)
            round.push({ sighting, chunk: chunk.index + next, direction: next });
        }
      }
    }
  }
}

/** Whether a chunk holds the changed words of a statement, only another part of it, or nothing. */
function partHeld(chunk: string, { side, source }: Sighting): 'words' | 'rest' | 'nothing' {
  const statement = looseForm(source.text ?? side.text);
  const [from, to] = sharedPart(statement, chunk);
  if (to - from < SHORTEST_PART) return 'nothing';
  const places = side.changed.map(looseForm).flatMap((word) => {
    const at = word === '' ? -1 : statement.indexOf(word);
    return at < 0 ? [] : [[at, at + word.length]];
  });
  return places.length === 0 || places.some(([start, end]) => start < to && from < end) ? 'words' : 'rest';
}

/** The stretch of the statement that is in the chunk: all of it, its middle, its start or its end. */
function sharedPart(statement: string, chunk: string): [number, number] {
  if (chunk.includes(statement)) return [0, statement.length];
  const within = statement.indexOf(chunk);
  if (within >= 0) return [within, within + chunk.length];
  const [start, end] = [edgeLength(chunk, statement), edgeLength(statement, chunk)];
  return start >= end ? [0, start] : [statement.length - end, statement.length];
}

/** The length of the longest end of `a` with which `b` starts. */
function edgeLength(a: string, b: string): number {
  const probe = b.slice(0, SHORTEST_PART);
  for (let at = a.indexOf(probe, Math.max(0, a.length - b.length)); at >= 0; at = a.indexOf(probe, at + 1)) {
    if (b.startsWith(a.slice(at))) return a.length - at;
  }
  return 0;
}
