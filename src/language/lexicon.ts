import { SPELLINGS } from './data/spellings.js';
import type { Language, Phrases } from './language.js';
import { LANGUAGES, type LanguageName, stopWordsOf } from './languages.js';
import { entriesOf, phrasesOf, wordsOf } from './phrases.js';

export type Category = keyof Phrases;

export interface Phrase {
  category: Category;
  meaning: string;
  words: string[];
}

/** All that is known of one word. */
export interface Entry {
  /** The phrases that start with it, longest first. */
  phrases: Phrase[];
  isStop: boolean;
  /** Whether a number, date, time or rate may start with it. */
  startsValue: boolean;
  /** American, where there are two. */
  spelling: string;
  stem: string;
}

const VALUE_STARTS = new Set(
  'article cardinal ordinal scale denominator minus unlimited times frequency every month weekday namedTime clock clockOffset'.split(
    ' ',
  ),
);
const SHORTEST_STEM = 3;
const MOST_ENTRIES = 200_000;
const lexicons = new Map<LanguageName, Lexicon>();

/** A language's data, indexed for reading. */
export class Lexicon {
  readonly language: Language;
  private readonly phrases = new Map<string, Phrase[]>();
  private readonly entries = new Map<string, Entry>();
  private readonly stopWords: Set<string>;
  private readonly spellings: Map<string, string>;
  private readonly endings: string[];

  static of(name: LanguageName): Lexicon {
    const lexicon = lexicons.get(name) ?? new Lexicon(name);
    lexicons.set(name, lexicon);
    return lexicon;
  }

  private constructor(readonly name: LanguageName) {
    this.language = LANGUAGES[name];
    this.stopWords = new Set(stopWordsOf(this.language));
    this.spellings = new Map(name === 'english' ? SPELLINGS : []);
    this.endings = phrasesOf(this.language.endings);
    for (const [category, table] of Object.entries(this.language.phrases)) {
      for (const [phrase, meaning] of entriesOf(table))
        this.add({ category: category as Category, meaning, words: wordsOf(phrase) });
    }
    // Where there are no spaces, an opposite of several characters has to be read as one word.
    for (const opposite of phrasesOf(this.language.opposites.replace(/[/;]/g, ' '))) {
      const words = wordsOf(opposite);
      if (words.length > 1) this.add({ category: 'idiom', meaning: '', words });
    }
    for (const phrases of this.phrases.values()) phrases.sort((a, b) => b.words.length - a.words.length);
  }

  entry(word: string): Entry {
    let entry = this.entries.get(word);
    if (!entry) {
      const spelling = this.spellings.get(word) ?? word;
      const isStop = this.stopWords.has(word);
      const phrases = this.phrases.get(word) ?? [];
      const startsValue = phrases.some(({ category }) => VALUE_STARTS.has(category));
      entry = { phrases, isStop, startsValue, spelling, stem: isStop ? word : this.stem(spelling) };
      if (this.entries.size >= MOST_ENTRIES) this.entries.clear();
      this.entries.set(word, entry);
    }
    return entry;
  }

  /** Whether the word is listed on its own under that category. */
  has(word: string, category: Category): boolean {
    return this.entry(word).phrases.some((phrase) => phrase.category === category && phrase.words.length === 1);
  }

  private add(phrase: Phrase): void {
    const phrases = this.phrases.get(phrase.words[0]) ?? [];
    phrases.push(phrase);
    this.phrases.set(phrase.words[0], phrases);
  }

  /** Crude, but the same for every inflection of a word. A stem only aligns words, and never merges them. */
  private stem(word: string): string {
    let length = word.length;
    const endsWith = (ending: string): boolean => length - ending.length >= SHORTEST_STEM && word.endsWith(ending, length);
    for (let ending = this.endings.find(endsWith); ending; ending = this.endings.find(endsWith)) length -= ending.length;
    return word.slice(0, length > SHORTEST_STEM && word[length - 1] === word[length - 2] ? length - 1 : length);
  }
}
