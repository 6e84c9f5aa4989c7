import type { Lexicon } from './lexicon.js';
import { phrasesOf } from './phrases.js';

const bySource = new WeakMap<Lexicon, WordSenses>();
const SHORTEST_BASE = 3;

/** How the words of one language relate: opposites, negating affixes and synonyms. Words are given in lower case. */
export class WordSenses {
  /** By stem: n where it stands on the left of the nth pair of opposites, and -n on the right. */
  private readonly poles = new Map<string, number[]>();
  private readonly synonyms = new Map<string, number[]>();
  private readonly privatives: Set<string>;

  static of(lexicon: Lexicon): WordSenses {
    const senses = bySource.get(lexicon) ?? new WordSenses(lexicon);
    bySource.set(lexicon, senses);
    return senses;
  }

  private constructor(private readonly lexicon: Lexicon) {
    const { opposites, synonyms, phrases } = lexicon.language;
    for (const [index, pair] of opposites.split(';').entries()) {
      const [left, right = ''] = pair.split('/');
      this.file(this.poles, left, index + 1);
      this.file(this.poles, right, -index - 1);
    }
    for (const [index, words] of synonyms.split(';').entries()) this.file(this.synonyms, words, index);
    this.privatives = new Set(phrasesOf(phrases.privative).map((word) => this.stem(word)));
  }

  areOpposites(a: string, b: string): boolean {
    const polesOfB = this.poles.get(this.stem(b));
    if (polesOfB && this.poles.get(this.stem(a))?.some((pole) => polesOfB.includes(-pole))) return true;
    return this.negates(a, b) || this.negates(b, a);
  }

  areSynonyms(a: string, b: string): boolean {
    const share = (groups: Map<string, number[]>): boolean =>
      groups.get(this.stem(a))?.some((group) => groups.get(this.stem(b))?.includes(group)) ?? false;
    return share(this.synonyms) || share(this.poles);
  }

  /** Whether the word is the negative one of two opposites: "disabled", "unsafe". */
  isNegative(word: string): boolean {
    const poles = this.poles.get(this.stem(word));
    if (poles) return poles[0] < 0;
    return (
      this.withoutPrefix(word) !== undefined ||
      (word.length > 6 && (this.lexicon.language.oppositeEndings?.[1].test(word) ?? false))
    );
  }

  /** Whether the word could take the place of a negation. */
  isPrivative(word: string): boolean {
    return this.privatives.has(this.stem(word)) || this.isNegative(word);
  }

  private negates(negative: string, positive: string): boolean {
    const base = this.withoutPrefix(negative);
    if (base !== undefined && this.stem(base) === this.stem(positive)) return true;
    const endings = this.lexicon.language.oppositeEndings;
    if (!endings?.[0].test(positive) || !endings[1].test(negative)) return false;
    return positive.replace(endings[0], '') === negative.replace(endings[1], '');
  }

  private withoutPrefix(word: string): string | undefined {
    const prefix = this.lexicon.language.negativePrefix?.exec(word)?.[0];
    return prefix && word.length - prefix.length >= SHORTEST_BASE ? word.slice(prefix.length) : undefined;
  }

  private stem(word: string): string {
    return this.lexicon.entry(word.replace(/[ -]/g, '_')).stem;
  }

  private file(groups: Map<string, number[]>, words: string, group: number): void {
    for (const stem of phrasesOf(words).map((word) => this.stem(word))) groups.set(stem, [...(groups.get(stem) ?? []), group]);
  }
}
