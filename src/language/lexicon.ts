import { SPELLINGS } from './data/spellings.js';
import type { Language, Phrases } from './language.js';
import { LANGUAGES, type LanguageName, stopWordsOf } from './languages.js';
import { entriesOf, phrasesOf, wordsOf } from './phrases.js';
import { type Word, wordOf } from './vocabulary.js';
import type { Sense } from './word-senses.js';

export type Category = keyof Phrases;

export interface Phrase {
  category: Category;
  meaning: string;
  words: string[];
}

/** All that one language knows of a word. */
export interface Entry {
  language: LanguageName;
  /** The phrases that start with it, longest first. */
  phrases: Phrase[];
  isStop: boolean;
  /** Whether a number, date, time or rate may start with it. */
  startsValue: boolean;
  /** American, where there are two. */
  spelling: string;
  stem: string;
  stemWord: Word;
  /** Filled in when it is first asked for. */
  sense: Sense | undefined;
}

export const VALUE_STARTS = new Set(
  'article cardinal ordinal scale denominator minus unlimited times frequency every month weekday namedTime clock clockOffset'.split(
    ' ',
  ),
);
const SHORTEST_STEM = 3;
const NO_PHRASES: Phrase[] = [];
const lexicons = new Map<LanguageName, Lexicon>();

/** A language's data, indexed for reading. */
export class Lexicon {
  readonly language: Language;
  private readonly phrases = new Map<string, Phrase[]>();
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
    return this.entryOfScanned(wordOf(word));
  }

  entryOfScanned(word: Word): Entry {
    if (word.entry?.language !== this.name) word.entry = this.lookUp(word);
    return word.entry;
  }

  /** Whether the word is listed on its own under that category. */
  has(word: string, category: Category): boolean {
    return this.entry(word).phrases.some((phrase) => phrase.category === category && phrase.words.length === 1);
  }

  private lookUp(word: Word): Entry {
    const spelling = this.spellings.get(word.text) ?? word.text;
    const isStop = this.stopWords.has(word.text);
    const phrases = this.phrases.get(word.text) ?? NO_PHRASES;
    const startsValue = phrases.some(({ category }) => VALUE_STARTS.has(category));
    const stem = isStop ? word.text : this.stem(spelling);
    return {
      language: this.name,
      phrases,
      isStop,
      startsValue,
      spelling,
      stem,
      stemWord: stem === word.text ? word : wordOf(stem),
      sense: undefined,
    };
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
