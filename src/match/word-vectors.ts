import type { Lexicon } from '../language/lexicon.js';
import { isTopicWord, startsWithDigit } from '../language/wording.js';

/** Of a word such as "the", "not" or "days", and of a number, beside one that says what a text is about. */
const [MINOR_WEIGHT, NUMBER_WEIGHT] = [0.3, 0.4];
/** A word in more texts than this finds none of them, which keeps the search linear. */
const MOST_HOLDERS = 48;

/** Some texts as TF-IDF vectors of their stems: the rarer a word is among them, the more it weighs. */
export class WordVectors {
  private readonly idOfWord = new Map<string, number>();
  private readonly idOfStem = new Map<string, number>();
  /** By stem: its weight, squared once all texts are in. */
  private readonly weights: number[] = [];
  private readonly isTopic: boolean[] = [];
  private readonly counts: number[] = [];
  private readonly holders: number[][] = [];
  /** By text: its stems in ascending order. */
  private readonly stems: Int32Array[] = [];
  private norms = new Float64Array();
  private votes = new Float64Array();

  /** Returns the text's number. Only a text that `isSought` is ever found by `nearest`. */
  add(words: string[], lexicon: Lexicon, isSought: boolean): number {
    const text = this.stems.length;
    const ids = new Int32Array(words.length);
    for (let at = 0; at < words.length; at++) ids[at] = this.idOfWord.get(words[at]) ?? this.learn(words[at], lexicon);
    ids.sort();
    let distinct = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (at > 0 && id === ids[distinct - 1]) continue;
      ids[distinct++] = id;
      this.counts[id]++;
      if (isSought && this.holders[id].length <= MOST_HOLDERS) this.holders[id].push(text);
    }
    return this.stems.push(ids.subarray(0, distinct)) - 1;
  }

  /** Call it after the last `add`. */
  weigh(): void {
    const { weights, counts, stems } = this;
    // A word that stands twice, as in both versions of a statement, is as rare as one that stands once.
    for (let id = 0; id < weights.length; id++)
      weights[id] = (weights[id] * Math.log(4 + stems.length / Math.max(counts[id], 2))) ** 2;
    this.norms = Float64Array.from(stems, (own) => Math.sqrt(own.reduce((sum, id) => sum + weights[id], 0)) || 1);
    this.votes = new Float64Array(stems.length);
  }

  cosine(one: number, other: number): number {
    const a = this.stems[one];
    const b = this.stems[other];
    let shared = 0;
    for (let i = 0, j = 0; i < a.length && j < b.length; ) {
      if (a[i] < b[j]) i++;
      else if (a[i] > b[j]) j++;
      else shared += this.weights[a[i++]];
    }
    return shared / (this.norms[one] * this.norms[other]);
  }

  /** In topic words: how many two texts share, and how many the shorter and the longer have. */
  overlap(one: number, other: number): { shared: number; shorter: number; longer: number } {
    const [a, b] = [this.stems[one], this.stems[other]].map((own) => own.filter((id) => this.isTopic[id]));
    const shared = a.filter((id) => b.includes(id)).length;
    return { shared, shorter: Math.min(a.length, b.length), longer: Math.max(a.length, b.length) };
  }

  /** The texts that share the most of its rarer words, best first. */
  nearest(text: number, count: number, allows: (other: number) => boolean = () => true): number[] {
    const { votes, norms } = this;
    const voted: number[] = [];
    for (const id of this.stems[text]) {
      const holders = this.holders[id];
      if (holders.length > MOST_HOLDERS) continue;
      for (const other of holders) {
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

  private learn(word: string, lexicon: Lexicon): number {
    const { stem } = lexicon.entry(word);
    let id = this.idOfStem.get(stem);
    if (id === undefined) {
      id = this.weights.push(isTopicWord(word) ? 1 : startsWithDigit(word) ? NUMBER_WEIGHT : MINOR_WEIGHT) - 1;
      this.isTopic.push(isTopicWord(word));
      this.counts.push(0);
      this.holders.push([]);
      this.idOfStem.set(stem, id);
    }
    this.idOfWord.set(word, id);
    return id;
  }
}
