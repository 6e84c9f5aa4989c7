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
  private readonly lastHolders: number[] = [];
  /** Each text's stems in ascending order, from its start to the next text's. */
  private readonly stems: number[] = [];
  private readonly starts = [0];
  private norms = new Float64Array();
  private votes = new Float64Array();

  /** Returns the text's number. Only a text that `isSought` is ever found by `nearest`. */
  add(words: string[], lexicon: Lexicon, isSought: boolean): number {
    const { stems, starts, lastHolders } = this;
    const text = starts.length - 1;
    for (const word of words) {
      const id = this.idOfWord.get(word) ?? this.learn(word, lexicon);
      if (lastHolders[id] === text) continue;
      lastHolders[id] = text;
      let place = stems.push(id) - 1;
      for (; place > starts[text] && stems[place - 1] > id; place--) stems[place] = stems[place - 1];
      stems[place] = id;
      this.counts[id]++;
      if (isSought && this.holders[id].length <= MOST_HOLDERS) this.holders[id].push(text);
    }
    starts.push(stems.length);
    return text;
  }

  /** Call it after the last `add`. */
  weigh(): void {
    const { weights, counts, stems, starts } = this;
    const texts = starts.length - 1;
    // A word that stands twice, as in both versions of a statement, is as rare as one that stands once.
    for (let id = 0; id < weights.length; id++) weights[id] = (weights[id] * Math.log(4 + texts / Math.max(counts[id], 2))) ** 2;
    this.norms = new Float64Array(texts);
    for (let text = 0; text < texts; text++) {
      let sum = 0;
      for (let at = starts[text]; at < starts[text + 1]; at++) sum += weights[stems[at]];
      this.norms[text] = Math.sqrt(sum) || 1;
    }
    this.votes = new Float64Array(texts);
  }

  cosine(one: number, other: number): number {
    const { stems, starts } = this;
    let shared = 0;
    for (let i = starts[one], j = starts[other]; i < starts[one + 1] && j < starts[other + 1]; ) {
      if (stems[i] < stems[j]) i++;
      else if (stems[i] > stems[j]) j++;
      else shared += this.weights[stems[i++]];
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
    const { votes, norms } = this;
    const voted: number[] = [];
    for (const id of this.stemsOf(text)) {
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

  private stemsOf(text: number): number[] {
    return this.stems.slice(this.starts[text], this.starts[text + 1]);
  }

  private learn(word: string, lexicon: Lexicon): number {
    const { stem } = lexicon.entry(word);
    let id = this.idOfStem.get(stem);
    if (id === undefined) {
      const isTopic = isTopicWord(word);
      id = this.weights.push(isTopic ? 1 : startsWithDigit(word) ? NUMBER_WEIGHT : MINOR_WEIGHT) - 1;
      this.isTopic.push(isTopic);
      this.counts.push(0);
      this.holders.push([]);
      this.lastHolders.push(-1);
      this.idOfStem.set(stem, id);
    }
    this.idOfWord.set(word, id);
    return id;
  }
}
