import type { Lexicon } from './lexicon.js';
import { phrasesOf } from './phrases.js';

/** What is known of one word's meaning. */
export interface Sense {
  stem: string;
  meanings: string[];
  /** n where it stands on the left of the nth pair of opposites, and -n on the right. */
  poles: number[] | undefined;
  synonyms: number[] | undefined;
  /** The stem of what it negates by a prefix: "safe" for "unsafe". */
  negated: string | undefined;
  /** What stands before an ending that has an opposite, with the sign of that ending: "+harm", "-harm". */
  root: string | undefined;
}

const bySource = new WeakMap<Lexicon, WordSenses>();
const SHORTEST_BASE = 3;
/** "Operates" and "operation" start alike. */
const TELLING_LETTERS = 6;

/** How the words of one language relate: opposites, negating affixes and synonyms. Words are given in lower case. */
export class WordSenses {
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

  areOpposites(one: string, other: string): boolean {
    return areOpposed(this.senseOf(one), this.senseOf(other));
  }

  areSynonyms(one: string, other: string): boolean {
    const a = this.senseOf(one);
    const b = this.senseOf(other);
    return shareAny(a.synonyms, b.synonyms) || shareAny(a.poles, b.poles);
  }

  /** Words that share one of these are inflections, derivations or synonyms of one another. */
  meaningsOf(word: string): string[] {
    return this.senseOf(word).meanings;
  }

  /** Whether the word is the negative one of two opposites: "disabled", "unsafe". */
  isNegative(word: string): boolean {
    const { poles, negated, root } = this.senseOf(word);
    return poles ? poles[0] < 0 : negated !== undefined || (word.length > 6 && root?.[0] === '-');
  }

  /** Whether the word could take the place of a negation. */
  isPrivative(word: string): boolean {
    return this.privatives.has(this.senseOf(word).stem) || this.isNegative(word);
  }

  senseOf(word: string): Sense {
    const entry = this.lexicon.entry(word);
    entry.sense ??= this.lookUp(word);
    return entry.sense;
  }

  private lookUp(word: string): Sense {
    const { negativePrefix, oppositeEndings = [] } = this.lexicon.language;
    const stem = this.stem(word);
    const prefix = negativePrefix?.exec(word)?.[0];
    const ending = oppositeEndings.findIndex((pattern) => pattern.test(word));
    return {
      stem,
      meanings: [stem.slice(0, TELLING_LETTERS), ...(this.synonyms.get(stem) ?? []).map((group) => `=${group}`)],
      poles: this.poles.get(stem),
      synonyms: this.synonyms.get(stem),
      negated: prefix && word.length - prefix.length >= SHORTEST_BASE ? this.stem(word.slice(prefix.length)) : undefined,
      root: ending < 0 ? undefined : '+-'[ending] + word.replace(oppositeEndings[ending] as RegExp, ''),
    };
  }

  private stem(word: string): string {
    return this.lexicon.entry(word.replace(/[ -]/g, '_')).stem;
  }

  private file(groups: Map<string, number[]>, words: string, group: number): void {
    for (const stem of phrasesOf(words).map((word) => this.stem(word))) groups.set(stem, [...(groups.get(stem) ?? []), group]);
  }
}

export function areOpposed(a: Sense, b: Sense): boolean {
  if (b.poles && a.poles?.some((pole) => b.poles?.includes(-pole))) return true;
  if (a.root && b.root && a.root[0] !== b.root[0] && a.root.slice(1) === b.root.slice(1)) return true;
  return a.negated === b.stem || b.negated === a.stem;
}

function shareAny(a: number[] | undefined, b: number[] | undefined): boolean {
  return a !== undefined && b !== undefined && a.some((group) => b.includes(group));
}
