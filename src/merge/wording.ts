import { LRUCache } from 'lru-cache';
import type { Span } from '../model/blocks.js';
import { type Piece, type Pieces, piecesOf } from './pieces.js';
import { type Spelling, spellingsOf } from './spellings.js';

/** A text in pieces, with the runs of them that have other spellings. */
export class Reading {
  readonly pieces: Piece[];

  constructor(
    private readonly cut: Pieces & { spellings?: Map<number, Spelling> },
    readonly names: string[],
  ) {
    this.pieces = cut.pieces;
  }

  spellingAt(at: number): Spelling | undefined {
    this.cut.spellings ??= spellingsOf(this.cut);
    return this.cut.spellings.get(at);
  }

  /** The same text with more names confirmed. What has been read of it is shared. */
  withNames(more: string[]): Reading {
    return new Reading(this.cut, [...this.names, ...more]);
  }
}

/** Pieces take many times the memory of their text, so only those of the latest texts are kept. */
const readings = new LRUCache<Wording, Reading>({ maxSize: 200_000, sizeCalculation: ({ pieces }) => pieces.length + 1 });

/** A text, read only as far as a comparison needs. Most copies are exact, and need nothing. */
export class Wording {
  constructor(
    readonly text: string,
    private readonly code?: Span[],
    /** The product names that the config confirms for its document. */
    readonly names: string[] = [],
  ) {}

  read(): Reading {
    const reading = readings.get(this) ?? new Reading(piecesOf(this.text, this.code), this.names);
    readings.set(this, reading);
    return reading;
  }
}
