import type { Lexicon } from '../language/lexicon.js';
import type { Word } from '../language/vocabulary.js';
import { WordMap } from '../language/word-map.js';

/** Of a word such as "the", "not" or "days", and of a number, beside one that says what a text is about. */
const [MINOR_WEIGHT, NUMBER_WEIGHT] = [0.3, 0.4];
/** A word in more texts than this finds none of them, which keeps the search linear. */
const MOST_HOLDERS = 48;

/** Some texts as TF-IDF vectors of their stems: the rarer a word is among them, the more it weighs. */
export class WordVectors {
  /** These give a stem's number plus 1, since 0 stands for a word that is new. */
  private readonly idOfWord = new WordMap();
  private readonly idOfStem = new WordMap();
  /** By stem: its weight, squared once all texts are in. */
  private readonly weights: number[] = [];
  private readonly isTopic: boolean[] = [];
  private readonly counts: number[] = [];
  private readonly soughtCounts: number[] = [];
  private readonly lastHolders: number[] = [];
  /** Each text's stems, from its start to the next text's. `weigh` puts them in ascending order. */
  private readonly stems: number[] = [];
  private readonly starts = [0];
  private readonly isSought: boolean[] = [];
  /** Each stem's texts from its start on, those that are sought first. */
  private holders = new Int32Array();
  private holderStarts = new Int32Array();
  private norms = new Float64Array();
  private votes = new Float64Array();

  /** Returns the text's number. Only a text that `isSought` is ever found by `nearest`. */
  add(words: Word[], lexicon: Lexicon, isSought: boolean): number {
    const { stems, starts, lastHolders } = this;
    const text = starts.length - 1;
    for (const word of words) {
      const id = (this.idOfWord.get(word) || this.learn(word, lexicon)) - 1;
      if (lastHolders[id] === text) continue;
      lastHolders[id] = text;
      stems.push(id);
      this.counts[id]++;
      if (isSought) this.soughtCounts[id]++;
    }
    starts.push(stems.length);
    this.isSought.push(isSought);
    return text;
  }

  /** Call it after the last `add`. */
  weigh(): void {
    const { weights, counts, stems, starts } = this;
    const texts = starts.length - 1;
    this.fileByStem();
    const { holders, holderStarts } = this;
    const places = starts.slice();
    const sums = new Float64Array(texts);
    for (let id = 0; id < weights.length; id++) {
      // A word that stands twice, as in both versions of a statement, is as rare as one that stands once.
      weights[id] = (weights[id] * Math.log(4 + texts / Math.max(counts[id], 2))) ** 2;
      for (let at = holderStarts[id]; at < holderStarts[id + 1]; at++) {
        stems[places[holders[at]]++] = id;
        sums[holders[at]] += weights[id];
      }
    }
    this.norms = sums.map((sum) => Math.sqrt(sum) || 1);
    this.votes = new Float64Array(texts);
  }

  cosine(one: number, other: number): number {
    const { stems, starts, weights } = this;
    const end = starts[one + 1];
    const otherEnd = starts[other + 1];
    let shared = 0;
    for (let i = starts[one], j = starts[other]; i < end && j < otherEnd; ) {
      if (stems[i] < stems[j]) i++;
      else if (stems[i] > stems[j]) j++;
      else {
        shared += weights[stems[i++]];
        j++;
      }
    }
    return shared / (this.norms[one] * this.norms[other]);
  }

  /** In topic words: how many two texts share, and how many the shorter and the longer have. */
  overlap(one: number, other: number): { shared: number; shorter: number; longer: number } {
    const [a, b] = [one, other].map((text) => this.stemsOf(text).filter((id) => this.isTopic[id]));
    const shared = a.filter((id) => b.includes(id)).length;
    return { shared, shorter: Math.min(a.length, b.length), longer: Math.max(a.length, b.length) };
  }

  /** The texts that share the most of its rarer words, best first. */
  nearest(text: number, count: number, allows: (other: number) => boolean = () => true): number[] {
    const { votes, norms, holders, holderStarts, soughtCounts } = this;
    const voted: number[] = [];
    for (const id of this.stemsOf(text)) {
      if (soughtCounts[id] > MOST_HOLDERS) continue;
      for (let at = holderStarts[id]; at < holderStarts[id] + soughtCounts[id]; at++) {
        const other = holders[at];
        if (votes[other] === 0) voted.push(other);
        votes[other] += this.weights[id] / norms[other];
      }
    }
    const best: number[] = [];
    for (const other of voted) {
      if ((best.length === count && votes[other] <= votes[best[count - 1]]) || !allows(other)) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && votes[best[place - 1]] < votes[other]; place--) best[place] = best[place - 1];
      best[place] = other;
    }
    for (const other of voted) votes[other] = 0;
    return best;
  }

  private stemsOf(text: number): number[] {
    return this.stems.slice(this.starts[text], this.starts[text + 1]);
  }

  private fileByStem(): void {
    const { stems, starts, counts } = this;
    this.holderStarts = new Int32Array(counts.length + 1);
    for (let id = 0; id < counts.length; id++) this.holderStarts[id + 1] = this.holderStarts[id] + counts[id];
    this.holders = new Int32Array(stems.length);
    const places = this.holderStarts.slice();
    for (const isSought of [true, false]) {
      for (let text = 0; text < this.isSought.length; text++) {
        if (this.isSought[text] !== isSought) continue;
        for (let at = starts[text]; at < starts[text + 1]; at++) this.holders[places[stems[at]]++] = text;
      }
    }
  }

  private learn(word: Word, lexicon: Lexicon): number {
    const stem = lexicon.entryOfScanned(word).stemWord;
    let id = this.idOfStem.get(stem);
    if (id === 0) {
      id = this.idOfStem.add(stem, this.weights.push(word.isTopic ? 1 : word.startsWithDigit ? NUMBER_WEIGHT : MINOR_WEIGHT));
      this.isTopic.push(word.isTopic);
      this.counts.push(0);
      this.soughtCounts.push(0);
      this.lastHolders.push(-1);
    }
    return this.idOfWord.add(word, id);
  }
}
