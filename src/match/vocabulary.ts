import { MASKED_WORDS, SPELLINGS, STOP_WORDS } from '../language/masks.js';
import { Scanner } from './scanner.js';

/** Roles are odd, so that none is the hash of a word without digits. */
export const MASKED = 1;
export const STOP_WORD = 3;

/** What is known about words, by their hashes: an open-addressed table of [hash, role or American spelling]. */
export class Vocabulary {
  private readonly table: Int32Array;
  private readonly mask: number;
  private readonly scanner = new Scanner();

  constructor() {
    const slots = 2 ** Math.ceil(Math.log2(4 * (MASKED_WORDS.length + STOP_WORDS.length + SPELLINGS.length)));
    this.table = new Int32Array(2 * slots);
    this.mask = 2 * slots - 1;
    for (const [british, american] of SPELLINGS) this.set(british, this.hashOf(american));
    for (const word of STOP_WORDS) this.set(word, STOP_WORD);
    for (const word of MASKED_WORDS) this.set(word, MASKED);
    for (const [british, american] of SPELLINGS) if (this.lookUp(this.hashOf(american)) === MASKED) this.set(british, MASKED);
  }

  /** MASKED, STOP_WORD, or the hash that stands for the word. */
  lookUp(word: number): number {
    const slot = this.slotOf(word);
    return this.table[slot] === 0 ? word : this.table[slot + 1];
  }

  private slotOf(word: number): number {
    let slot = word & this.mask;
    while (this.table[slot] !== 0 && this.table[slot] !== word) slot = (slot + 2) & this.mask;
    return slot;
  }

  private set(word: string, meaning: number): void {
    const hash = this.hashOf(word);
    if (hash === 0 || meaning === 0) return;
    const slot = this.slotOf(hash);
    this.table[slot] = hash;
    this.table[slot + 1] = meaning;
  }

  /** 0 unless the scan sees one word without digits. */
  private hashOf(word: string): number {
    const bytes = Buffer.from(word);
    this.scanner.scan(bytes, 0, bytes.length);
    const hash = this.scanner.words[0];
    return this.scanner.count === 1 && (hash & 1) === 0 ? hash : 0;
  }
}
