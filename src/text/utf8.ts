import type { Layout } from '../model/layout.js';

const CHECKPOINT_STEP = 16;

/** A text as UTF-8, with the way from offsets in the string to offsets in the bytes. */
export class Utf8 {
  readonly bytes: Buffer;
  /** None for ASCII, where the offsets are the same. */
  private readonly checkpoints: Uint32Array | undefined;

  constructor(text: string) {
    this.bytes = Buffer.from(text);
    if (this.bytes.length === text.length) return;
    const checkpoints = new Uint32Array(Math.floor(text.length / CHECKPOINT_STEP) + 1);
    for (let index = 1; index < checkpoints.length; index++) {
      checkpoints[index] = this.advance(checkpoints[index - 1], CHECKPOINT_STEP);
    }
    this.checkpoints = checkpoints;
  }

  offsetOf(index: number): number {
    if (this.checkpoints === undefined) return index;
    return this.advance(this.checkpoints[Math.floor(index / CHECKPOINT_STEP)], index % CHECKPOINT_STEP);
  }

  /** A character of four bytes is two UTF-16 units, and each of those counts as two bytes. */
  private advance(from: number, units: number): number {
    let offset = from;
    for (let left = units; left > 0; left--) {
      const byte = this.bytes[offset];
      offset += byte < 0x80 ? 1 : byte >= 0xe0 && byte < 0xf0 ? 3 : 2;
    }
    return offset;
  }
}

export interface EncodedLayout extends Layout {
  utf8: Utf8;
}
