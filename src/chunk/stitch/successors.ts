import { compareText } from '../../text/order.js';
import { firstIndex } from '../../text/search.js';
import { LONG_OVERLAP, MOST_ATTEMPTS } from './overlap.js';

/** A text is probed every STRIDE characters, so each start is entered at STRIDE shifts. Together they fit in LONG_OVERLAP. */
const STRIDE = 8;
const PROBE = LONG_OVERLAP - STRIDE;
const SLOTS_FOR_EACH_TEXT = 1024;
const MOST_SLOT_BITS = 26;

/** Finds the texts that start with the end of a given one, wherever they stand, in time linear in all the text. */
export class Successors {
  /** By hash of a probe: one bit for each shift at which some text has it. Most probes end here. */
  private readonly shifts: Uint8Array;
  private readonly unusedBits: number;
  private sorted?: number[];

  constructor(private readonly texts: string[]) {
    const bits = Math.min(MOST_SLOT_BITS, Math.ceil(Math.log2(texts.length * SLOTS_FOR_EACH_TEXT)));
    this.shifts = new Uint8Array(2 ** bits);
    this.unusedBits = 32 - bits;
    for (const text of texts) {
      if (text.length < LONG_OVERLAP) continue;
      for (let shift = 0; shift < STRIDE; shift++) this.shifts[this.slot(text, shift)] |= 1 << shift;
    }
  }

  /** The longest overlap with a text that `accepts`, if it is longer than `atLeast`. */
  best(text: string, atLeast: number, accepts: (other: number) => boolean): { other: number; overlap: number } | undefined {
    const lastStart = text.length - Math.max(LONG_OVERLAP, atLeast + 1);
    let attempts = 0;
    for (let probe = STRIDE - 1; probe - STRIDE < lastStart && attempts < MOST_ATTEMPTS; probe += STRIDE) {
      const shifts = this.shifts[this.slot(text, probe)];
      for (let shift = 31 - Math.clz32(shifts); shift >= 0 && probe - shift <= lastStart; shift--) {
        if ((shifts & (1 << shift)) === 0) continue;
        attempts++;
        const other = this.startingWith(text.slice(probe - shift), text, accepts);
        if (other !== undefined) return { other, overlap: text.length - probe + shift };
      }
    }
    return undefined;
  }

  private startingWith(tail: string, whole: string, accepts: (other: number) => boolean): number | undefined {
    const { texts } = this;
    this.sorted ??= texts.map((_, index) => index).sort((a, b) => compareText(texts[a], texts[b]));
    const { sorted } = this;
    const low = firstIndex(texts.length, (at) => (tail === whole ? texts[sorted[at]] > tail : texts[sorted[at]] >= tail));
    for (let at = low; at < Math.min(texts.length, low + MOST_ATTEMPTS) && texts[sorted[at]].startsWith(tail); at++) {
      if (texts[sorted[at]] !== whole && accepts(sorted[at])) return sorted[at];
    }
    return undefined;
  }

  /** Hashes four of the probe's characters. */
  private slot(text: string, at: number): number {
    const mixed =
      text.charCodeAt(at) ^
      (text.charCodeAt(at + 2) << 7) ^
      (text.charCodeAt(at + 5) << 14) ^
      (text.charCodeAt(at + PROBE - 1) << 21);
    return Math.imul(mixed, 0x9e3779b1) >>> this.unusedBits;
  }
}
