import { compareText } from '../../text/order.js';
import { firstIndex } from '../../text/search.js';
import { LONG_OVERLAP, MOST_ATTEMPTS } from './overlap.js';

/** A text is probed every STRIDE characters, so each start is entered at STRIDE shifts. With a probe they fill LONG_OVERLAP. */
const STRIDE = 8;
const SLOTS_FOR_EACH_TEXT = 256;
const MOST_SLOT_BITS = 24;

interface Successor {
  other: number;
  overlap: number;
}

/** Finds the texts that start with the end of a given one, wherever they stand, in time linear in all the text. */
export class Successors {
  /** By hash of a probe: one bit for each shift at which some text has it. Most probes end here. */
  private readonly shifts: Uint8Array;
  private readonly unusedBits: number;
  /** By hash of their first LONG_OVERLAP characters: the texts, sorted, since all may start with one title. */
  private readonly starts = new Map<number, number[]>();

  constructor(private readonly texts: string[]) {
    const bits = Math.min(MOST_SLOT_BITS, Math.ceil(Math.log2(texts.length * SLOTS_FOR_EACH_TEXT)));
    this.shifts = new Uint8Array(2 ** bits);
    this.unusedBits = 32 - bits;
    texts.forEach((text, index) => {
      if (text.length < LONG_OVERLAP) return;
      const start = hashOfStart(text, 0);
      if (!this.starts.get(start)?.push(index)) this.starts.set(start, [index]);
      for (let shift = 0; shift < STRIDE; shift++) this.shifts[this.slot(text, shift)] |= 1 << shift;
    });
    for (const alike of this.starts.values()) if (alike.length > 1) alike.sort((a, b) => compareText(texts[a], texts[b]));
  }

  /** The longest overlap with a text that `accepts`, if it is longer than `atLeast`. */
  best(text: string, atLeast: number, accepts: (other: number) => boolean): Successor | undefined {
    const lastStart = text.length - Math.max(LONG_OVERLAP, atLeast + 1);
    let attempts = 0;
    for (let probe = STRIDE - 1; probe - STRIDE < lastStart && attempts < MOST_ATTEMPTS; probe += STRIDE) {
      const shifts = this.shifts[this.slot(text, probe)];
      for (let shift = 31 - Math.clz32(shifts); shift >= 0 && probe - shift <= lastStart; shift--) {
        const alike = shifts & (1 << shift) ? this.starts.get(hashOfStart(text, probe - shift)) : undefined;
        if (!alike) continue;
        attempts++;
        const other = this.startingWith(text.slice(probe - shift), text, alike, accepts);
        if (other !== undefined) return { other, overlap: text.length - probe + shift };
      }
    }
    return undefined;
  }

  /** A text that equals the whole is a real repeat, and no successor. */
  private startingWith(tail: string, whole: string, alike: number[], accepts: (other: number) => boolean): number | undefined {
    const { texts } = this;
    const first = firstIndex(alike.length, (at) => (tail === whole ? texts[alike[at]] > tail : texts[alike[at]] >= tail));
    for (let at = first; at < Math.min(alike.length, first + MOST_ATTEMPTS) && texts[alike[at]].startsWith(tail); at++) {
      if (texts[alike[at]] !== whole && accepts(alike[at])) return alike[at];
    }
    return undefined;
  }

  /** Four characters spread over a probe are enough to turn most probes away. */
  private slot(text: string, at: number): number {
    const mixed =
      text.charCodeAt(at) ^ (text.charCodeAt(at + 3) << 7) ^ (text.charCodeAt(at + 5) << 14) ^ (text.charCodeAt(at + 8) << 21);
    return Math.imul(mixed, 0x9e3779b1) >>> this.unusedBits;
  }
}

function hashOfStart(text: string, at: number): number {
  let hash = 0;
  for (let offset = 0; offset < LONG_OVERLAP; offset++) hash = Math.imul(hash ^ text.charCodeAt(at + offset), 0x01000193);
  // Thirty bits, which a Map holds without boxing.
  return hash >> 2;
}
