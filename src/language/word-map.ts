import { isSameWord, type Word, wordOf } from './vocabulary.js';

const FEWEST_SLOTS = 16;

/** A whole number for each word, which is 0 until it is set. Unlike a Map, it reads no text to find a word, and is cleared without garbage. */
export class WordMap {
  /** By hash: a place in `words`, or 0. */
  private slots = new Int32Array(FEWEST_SLOTS);
  /** How many of the slots are in use: a power of two, and at least twice the size. */
  private slotCount = FEWEST_SLOTS;
  private readonly words: Word[] = [wordOf('')];
  private readonly numbers = [0];
  private size = 0;

  get(word: Word): number {
    return this.numbers[this.slots[this.slotOf(word)]];
  }

  /** Returns the sum. */
  add(word: Word, number: number): number {
    const slot = this.slotOf(word);
    const place = this.slots[slot];
    if (place > 0) {
      this.numbers[place] += number;
      return this.numbers[place];
    }
    this.slots[slot] = ++this.size;
    this.words[this.size] = word;
    this.numbers[this.size] = number;
    if (2 * this.size > this.slotCount) this.makeRoom(2 * this.size);
    return number;
  }

  /** Starts afresh with these words, and how often each stands among them. */
  count(words: Word[]): void {
    this.size = 0;
    this.makeRoom(2 * words.length);
    for (const word of words) this.add(word, 1);
  }

  private slotOf(word: Word): number {
    const { slots, words } = this;
    const last = this.slotCount - 1;
    for (let slot = word.hash & last; ; slot = (slot + 1) & last) {
      if (slots[slot] === 0 || isSameWord(words[slots[slot]], word)) return slot;
    }
  }

  private makeRoom(size: number): void {
    this.slotCount = Math.max(FEWEST_SLOTS, 2 << (32 - Math.clz32(size)));
    if (this.slotCount > this.slots.length) this.slots = new Int32Array(this.slotCount);
    else this.slots.fill(0, 0, this.slotCount);
    for (let place = 1; place <= this.size; place++) this.slots[this.slotOf(this.words[place])] = place;
  }
}
