import type { Chunk, Document, Statement } from '../model/corpus.js';
import type { Place } from '../model/findings.js';
import { batches } from '../text/batches.js';
import { hashText } from '../text/hash.js';
import { firstIndex } from '../text/search.js';
import type { PackReader, Position } from './pack-reader.js';
import type { PackStore } from './pack-store.js';

/** One row of words for each part of each document, in the audit's order: where it lies, and how the audit numbers it. */
export const PLACEMENT = {
  pack: 0,
  chunkInPack: 1,
  statementInPack: 2,
  document: 3,
  input: 4,
  firstChunk: 5,
  firstStatement: 6,
  width: 7,
} as const;

/** The input of chunks that were given in memory. */
export const NO_INPUT = 0xffffffff;

type Unit = typeof CHUNKS | typeof STATEMENTS;
const CHUNKS = { first: PLACEMENT.firstChunk, inPack: PLACEMENT.chunkInPack } as const;
const STATEMENTS = { first: PLACEMENT.firstStatement, inPack: PLACEMENT.statementInPack } as const;

/** Chunks are read in batches, since the audit's order need not be the order on disk. */
const BATCH = 16_384;
/** In packs. */
const LONG_PASS = 16;

interface Found {
  index: number;
  body: PackReader;
  /** Its number in the pack. */
  local: number;
  /** The start of its part's placement. */
  row: number;
}

/** Finds an audit's chunks and statements on disk by their numbers. Each call reads a pack at most once. */
export class Texts {
  private readonly nameHashes = new Map<number, Buffer>();

  constructor(
    private readonly packs: PackStore,
    private readonly placements: Uint32Array,
    private readonly names: string[],
    private readonly documents: () => Document[],
  ) {}

  statements(indexes: Iterable<number>): Map<number, Statement> {
    return this.read(indexes, STATEMENTS, (found) => {
      const { index, body, local } = found;
      const { kind, lead, columns, cut, headings, code, doubtful, quoted } = body.statementForm(local);
      const text = body.statementText(local);
      const place = this.statementPlace(found);
      return { index, text, kind, lead, columns, cut, headings, code, doubtful, quoted, place };
    });
  }

  placedChunks(indexes: Iterable<number>): Map<number, Pick<Chunk, 'text' | 'place'>> {
    return this.read(indexes, CHUNKS, (found) => ({ text: found.body.chunkText(found.local), place: this.chunkPlace(found) }));
  }

  chunkDocument(chunk: number): string {
    return this.names[this.placements[this.rowOf(chunk, CHUNKS) + PLACEMENT.document]];
  }

  statementDocument(statement: number): string {
    return this.names[this.placements[this.rowOf(statement, STATEMENTS) + PLACEMENT.document]];
  }

  chunkPlaces(indexes: Iterable<number>): Map<number, Place> {
    return this.read(indexes, CHUNKS, (found) => this.chunkPlace(found));
  }

  chunkTexts(indexes: Iterable<number>): Map<number, string> {
    return this.read(indexes, CHUNKS, ({ body, local }) => body.chunkText(local));
  }

  /** In the order given. */
  *chunks(indexes: Iterable<number>): Iterable<Chunk> {
    for (const batch of batches(indexes, BATCH)) {
      const chunks = this.read(batch, CHUNKS, (found) => this.chunk(found));
      for (const index of batch) yield chunks.get(index) as Chunk;
    }
  }

  private chunk(found: Found): Chunk {
    const { index, body, local, row } = found;
    const place = this.chunkPlace(found);
    const details = body.details(local);
    const common = {
      index,
      id: place.chunk as string,
      text: body.chunkText(local),
      place,
      code: details?.code,
      traces: details?.traces,
    };
    if (details === null || !('metadata' in details)) {
      return { ...common, metadata: this.documents()[place.documentIndex].metadata };
    }
    const input = details.input ?? this.placements[row + PLACEMENT.input];
    if (details.standsIn) return { ...common, standsInFor: { input, number: details.number }, metadata: details.metadata };
    return { ...common, record: input === NO_INPUT ? undefined : { input, number: details.number }, metadata: details.metadata };
  }

  private chunkPlace(found: Found): Place {
    return this.place(found, found.local, found.body.chunkPosition(found.local));
  }

  private statementPlace(found: Found): Place {
    return this.place(found, found.body.chunkOf(found.local), found.body.statementPosition(found.local));
  }

  private place({ body, row }: Found, chunkInPack: number, { line, page, heading }: Position): Place {
    const documentIndex = this.placements[row + PLACEMENT.document];
    const document = this.names[documentIndex];
    const chunk = body.recordId(chunkInPack) ?? this.chunkId(documentIndex, body, chunkInPack);
    const chunkIndex = this.placements[row + PLACEMENT.firstChunk] + chunkInPack - this.placements[row + PLACEMENT.chunkInPack];
    return { document, line, page, heading, chunk, documentIndex, chunkIndex };
  }

  /** The chunk's key, masked by the hash of its document's name. */
  private chunkId(document: number, body: PackReader, chunkInPack: number): string {
    let mask = this.nameHashes.get(document);
    if (mask === undefined) {
      mask = Buffer.from(hashText(this.names[document]), 'hex');
      this.nameHashes.set(document, mask);
    }
    return body.chunkKey(chunkInPack, mask);
  }

  private rowOf(index: number, unit: Unit): number {
    const { placements } = this;
    const { width } = PLACEMENT;
    return width * (firstIndex(placements.length / width, (part) => placements[part * width + unit.first] > index) - 1);
  }

  private read<T>(indexes: Iterable<number>, unit: Unit, decode: (found: Found) => T): Map<number, T> {
    const { placements } = this;
    const byPack = new Map<number, number[]>();
    const results = new Map<number, T>();
    for (const index of indexes) {
      if (results.has(index)) continue;
      results.set(index, undefined as T);
      const row = this.rowOf(index, unit);
      const wanted = byPack.get(placements[row + PLACEMENT.pack]);
      if (wanted) wanted.push(index, row);
      else byPack.set(placements[row + PLACEMENT.pack], [index, row]);
    }
    for (const [pack, wanted] of byPack) {
      const decodeAll = (body: PackReader): void => {
        for (let at = 0; at < wanted.length; at += 2) {
          const index = wanted[at];
          const row = wanted[at + 1];
          const local = placements[row + unit.inPack] + index - placements[row + unit.first];
          results.set(index, decode({ index, body, local, row }));
        }
      };
      if (byPack.size < LONG_PASS) decodeAll(this.packs.body(pack));
      else this.packs.inPassing(pack, decodeAll);
    }
    return results;
  }
}
