import { MASKED_WORDS, STOP_WORDS } from '../../language/masks.js';
import type { ExportRecord } from '../../model/records.js';
import { countCodePoints, endsOpen, fixedSize, isRoundSize, isUnspaced, isWordCharacter, startsMidSentence } from './edges.js';
import type { Step } from './step.js';

/** A splitter cuts a sentence only in a chunk that is nearly full: this share of the longest one, and so many characters. */
const FULL = 0.6;
const SMALLEST_CHUNK_SIZE = 24;

const LONGEST_WORD = 40;
const WORD = /[\p{L}\p{N}]+/gu;
const LAST_WORD = /[\p{L}\p{N}]*$/u;
const FIRST_WORD = /^[\p{L}\p{N}]*/u;
const NEW_SENTENCE = /^["“'(]?\p{Lu}/u;
const NEW_BLOCK = /^(?:[-*+•#|>]|\d+(?:\.\d+)*[.)] |\d+(?:\.\d+)* \p{Lu})/u;
const COMMON_WORDS = new Set([...STOP_WORDS, ...MASKED_WORDS]);
const LEADING_WORDS = new Set(STOP_WORDS);

/** Works out how one document was split, and from that what stood between two chunks that don't overlap. */
export class Mender {
  private readonly records: ExportRecord[];
  private readonly longest: number;
  private readonly cutsSentences: boolean;
  private slices?: boolean;
  private betweenWords?: boolean;
  private words?: Set<string>;

  constructor(steps: Step[]) {
    this.records = steps.map(({ record }) => record);
    this.longest = this.records.reduce((longest, { text }) => Math.max(longest, text.length), 0);
    this.cutsSentences =
      this.records.some(({ text }) => startsMidSentence(text) || isUnspaced(text[0])) &&
      this.records.some((record) => this.isFullAndOpen(record));
  }

  /** What joins them into running text. Undefined where they are separate paragraphs, or where that can't be known. */
  glue(before: ExportRecord, { record, follows, gap }: Step): string | undefined {
    // Records that name no source are only neighbours in a file.
    if (!follows || record.document === undefined) return undefined;
    const [a, b] = [before.text, record.text];
    const isOpen = endsOpen(a);
    if (!isOpen && NEW_SENTENCE.test(b)) return undefined;
    if (gap === undefined && before.page !== record.page) return isOpen && startsMidSentence(b) && !isShort(a) ? ' ' : undefined;
    if (gap === 0 || (gap === undefined && this.areSlices())) return '';
    if (gap === undefined) return this.isFullAndOpen(before) ? this.guessGlue(a, b) : undefined;
    if (isOpen && continuesSentence(a, b) && this.isFullAndOpen(before)) return ' ';
    return gap === 1 && isOpen && this.isFullAndOpen(before) ? '\n' : undefined;
  }

  mayEndEarly(record: ExportRecord): boolean {
    return (this.cutsSentences || endsInLeadingWord(record.text)) && this.isFullAndOpen(record);
  }

  mayStartLate({ text }: ExportRecord): boolean {
    return this.cutsSentences && startsMidSentence(text);
  }

  private isFullAndOpen({ text }: ExportRecord): boolean {
    return text.length >= FULL * this.longest && !isShort(text) && endsOpen(text);
  }

  /** Whether the chunks are plain slices of the document, with nothing trimmed from their edges. */
  private areSlices(): boolean {
    this.slices ??=
      fixedSize(this.records) !== undefined ||
      (this.cutsSentences && this.records.some(({ text }) => /^ \S/.test(text) || text.endsWith(' ')));
    return this.slices;
  }

  private guessGlue(a: string, b: string): string | undefined {
    if (isUnspaced(a.at(-1)) || isUnspaced(b[0])) return this.cutsSentences && a.length >= 0.95 * this.longest ? '' : undefined;
    if (!continuesSentence(a, b)) return undefined;
    if (/^[,;.]/.test(b)) return '';
    // A splitter that cuts at a fixed size and then trims leaves lengths just under that size, and may have cut a word.
    const mayCutWords = isRoundSize(this.longest) && countCodePoints(a) >= this.longest - 1;
    return mayCutWords && isWordCharacter(a.at(-1)) && isWordCharacter(b[0]) ? this.glueByWords(a, b) : ' ';
  }

  /** "nine" and "ty" make a known word, and "for" and "ninety" are two. */
  private glueByWords(a: string, b: string): string | undefined {
    const [head, tail] = [lastWord(a), FIRST_WORD.exec(b.slice(0, LONGEST_WORD))?.[0] ?? ''];
    if (this.isKnown(head + tail)) return '';
    if (this.cutsBetweenWords() || (this.isKnown(head) && this.isKnown(tail))) return ' ';
    return undefined;
  }

  private cutsBetweenWords(): boolean {
    this.betweenWords ??= this.records.some(
      (record, at) => at < this.records.length - 1 && record.text.length < this.longest - 3 && this.isFullAndOpen(record),
    );
    return this.betweenWords;
  }

  private isKnown(word: string): boolean {
    this.words ??= new Set(this.records.flatMap(({ text }) => text.toLowerCase().match(WORD)?.slice(1, -1) ?? []));
    return COMMON_WORDS.has(word.toLowerCase()) || this.words.has(word.toLowerCase());
  }
}

function isShort(text: string): boolean {
  return text.length < SMALLEST_CHUNK_SIZE;
}

function lastWord(text: string): string {
  return LAST_WORD.exec(text.slice(-LONGEST_WORD))?.[0] ?? '';
}

/** No sentence ends in "the" or a comma. */
function endsInLeadingWord(text: string): boolean {
  return endsOpen(text) && (text.endsWith(',') || LEADING_WORDS.has(lastWord(text)));
}

function continuesSentence(a: string, b: string): boolean {
  return startsMidSentence(b) || (!NEW_BLOCK.test(b) && (/^[\d($€£]/.test(b) || endsInLeadingWord(a)));
}
