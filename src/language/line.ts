import { expandContractions } from './contractions.js';
import type { Category, Entry, Lexicon, Phrase } from './lexicon.js';
import { respell, type Token } from './tokens.js';
import { wordOf } from './vocabulary.js';

const NO_TOKEN: Token = { type: 'symbol', text: '', word: '', known: wordOf(''), gap: '\n', start: 0, end: 0 };
const NO_ENTRY: Entry = {
  language: 'unknown',
  phrases: [],
  isStop: false,
  startsValue: false,
  spelling: '',
  stem: '',
  stemWord: NO_TOKEN.known,
  sense: undefined,
};
const INSIDE_PHRASE = /^(?:\s*|[-'.])$/;

export interface Match {
  meaning: string;
  /** The index after its last token. */
  next: number;
}

/** The tokens of a text in one language. Any index may be asked for; past either end stands an empty symbol. */
export class Line {
  readonly length: number;
  private readonly tokens: Token[];
  private readonly entries: Entry[];

  constructor(
    tokens: Token[],
    readonly lexicon: Lexicon,
  ) {
    const spelled = lexicon.name === 'english' ? expandContractions(tokens) : tokens;
    this.tokens = lexicon.language.numberParts ? spelled.flatMap((token) => this.splitNumber(token)) : spelled;
    this.entries = this.tokens.map((token) => lexicon.entryOfScanned(token.known));
    this.length = this.tokens.length;
  }

  at(index: number): Token {
    return index >= 0 && index < this.length ? this.tokens[index] : NO_TOKEN;
  }

  entry(index: number): Entry {
    return index >= 0 && index < this.length ? this.entries[index] : NO_ENTRY;
  }

  /** The longest phrase of that category which starts here. */
  match(index: number, category: Category): Match | undefined {
    for (const phrase of this.entry(index).phrases) {
      if (phrase.category === category && this.holds(index, phrase))
        return { meaning: phrase.meaning, next: index + phrase.words.length };
    }
    return undefined;
  }

  is(index: number, category: Category): boolean {
    return this.match(index, category) !== undefined;
  }

  holds(index: number, { words }: Phrase): boolean {
    for (let offset = 1; offset < words.length; offset++) {
      const { word, gap } = this.at(index + offset);
      if (word !== words[offset] || !INSIDE_PHRASE.test(gap)) return false;
    }
    return true;
  }

  /** Whether nothing but a space or a hyphen parts it from the token before. */
  follows(index: number): boolean {
    const { gap } = this.at(index);
    return gap === ' ' || gap === '' || gap === '-';
  }

  /** Whether a number just before it could be counting it, as in "5 shelves". */
  isCounted(index: number): boolean {
    const { isStop, phrases } = this.entry(index);
    const isGrammar = isStop || phrases.some(({ category, words }) => category === 'obligation' && words.length === 1);
    return this.at(index).type === 'word' && this.follows(index) && !isGrammar;
  }

  isCapitalised(index: number): boolean {
    const { text, word } = this.at(index);
    return text[0] !== word[0];
  }

  startsSentence(index: number): boolean {
    return index === 0 || /[.!:\n]/.test(this.at(index).gap) || /^[?|]$/.test(this.at(index - 1).text);
  }

  /** The tokens as written, with their spacing made regular. */
  text(from: number, to: number): string {
    let text = this.at(from).text;
    for (let index = from + 1; index < to; index++)
      text += (this.at(index).gap.trim() || this.at(index).gap.slice(0, 1)) + this.at(index).text;
    return text;
  }

  /** "zweitausendfünfhundert" becomes four tokens, and "dreimal" two. */
  private splitNumber(token: Token): Token[] {
    const parts = token.word.split(this.lexicon.language.numberParts as RegExp).filter(Boolean);
    if (parts.length < 2 || parts.some((part) => this.lexicon.entry(part).phrases.length === 0)) return [token];
    if (!this.lexicon.has(parts[0], 'cardinal') && !this.lexicon.has(parts[0], 'scale')) return [token];
    return parts.map((word, index) => respell(token, word, { text: word, gap: index === 0 ? token.gap : '' }));
  }
}
