import { STOP_WORDS } from '../../language/masks.js';
import type { ExportRecord } from '../../model/records.js';
import { endsOpen, fixedSize, hasSentenceEnd, isUnspaced, lastWord, startsMidSentence } from './edges.js';
import type { Step } from './step.js';
import { trimmedGlue } from './trimmed.js';

/** A splitter cuts a sentence only in a chunk that is nearly full: this share of the longest one, and so many characters. */
const FULL = 0.6;
const SMALLEST_CHUNK_SIZE = 24;

/** Without spaces to break at, a splitter fills a chunk to the brim. */
const FULL_WITHOUT_SPACES = 0.95;

const NEW_SENTENCE = /^["“'(]?\p{Lu}/u;
const NEW_BLOCK = /^(?:[-*+•#|>]|\d+(?:\.\d+)*[.)] |\d+(?:\.\d+)* \p{Lu})/u;
const LEADING_WORDS = new Set(STOP_WORDS);

/** Phrases have no punctuation, so an open end says nothing. Slices were cut anywhere, and not trimmed. */
type Style = { kind: 'phrases' | 'slices' | 'words' } | { kind: 'trimmed'; glue: (string | undefined)[] };

/** Works out how one document was split, and from that what stood between two chunks that don't overlap. */
export class Mender {
  private readonly records: ExportRecord[];
  private readonly longest: number;
  private readonly cutsSentences: boolean;
  private style?: Style;

  constructor(private readonly steps: Step[]) {
    this.records = steps.map(({ record }) => record);
    this.longest = this.records.reduce((longest, { text }) => Math.max(longest, text.length), 0);
    this.cutsSentences =
      this.records.some((record) => this.isFullAndOpen(record)) &&
      this.records.some(({ text }) => startsMidSentence(text) || isUnspaced(text[0]));
  }

  /** What joins a step to the record before it. Undefined where they are separate paragraphs, or where that can't be known. */
  glue(before: ExportRecord, at: number): string | undefined {
    const { record, follows, gap } = this.steps[at];
    // Records that name no source are only neighbours in a file.
    if (!follows || record.document === undefined) return undefined;
    const [a, b] = [before.text, record.text];
    if (!endsOpen(a) && NEW_SENTENCE.test(b)) return undefined;
    if (gap === 0) return '';
    if (gap !== undefined) return this.isFullAndOpen(before) ? glueAcross(gap, a, b) : undefined;
    if (before.page !== record.page) return endsOpen(a) && startsMidSentence(b) && !isShort(a) ? ' ' : undefined;

    this.style ??= this.findStyle();
    if (this.style.kind === 'phrases') return undefined;
    if (this.style.kind === 'slices') return '';
    if (this.style.kind === 'trimmed' && !isUnspaced(b[0])) return this.style.glue[at];
    return this.isFullAndOpen(before) ? this.guessGlue(a, b) : undefined;
  }

  mayEndEarly(record: ExportRecord): boolean {
    return this.isFullAndOpen(record) && (this.cutsSentences || endsInLeadingWord(record.text));
  }

  mayStartLate({ text }: ExportRecord): boolean {
    return this.cutsSentences && startsMidSentence(text);
  }

  private isFullAndOpen({ text }: ExportRecord): boolean {
    return text.length >= FULL * this.longest && !isShort(text) && endsOpen(text);
  }

  private findStyle(): Style {
    const { records, cutsSentences } = this;
    if (!records.some(({ text }) => hasSentenceEnd(text))) return { kind: 'phrases' };
    const keepsSpaces = cutsSentences && records.some(({ text }) => /^ \S/.test(text) || text.endsWith(' '));
    if (keepsSpaces || fixedSize(records) !== undefined) return { kind: 'slices' };
    const glue = cutsSentences ? trimmedGlue(records.map(({ text }) => text)) : undefined;
    return glue ? { kind: 'trimmed', glue } : { kind: 'words' };
  }

  private guessGlue(a: string, b: string): string | undefined {
    if (isUnspaced(a.at(-1)) || isUnspaced(b[0])) return a.length >= FULL_WITHOUT_SPACES * this.longest ? '' : undefined;
    if (!continuesSentence(a, b)) return undefined;
    return /^[,;.]/.test(b) ? '' : ' ';
  }
}

/** One dropped character was a space or a line end. More may have been a blank line. */
function glueAcross(gap: number, a: string, b: string): string | undefined {
  if (continuesSentence(a, b)) return ' ';
  return gap === 1 ? '\n' : undefined;
}

function isShort(text: string): boolean {
  return text.length < SMALLEST_CHUNK_SIZE;
}

/** No sentence ends in "the" or a comma. */
function endsInLeadingWord(text: string): boolean {
  return text.endsWith(',') || LEADING_WORDS.has(lastWord(text));
}

function continuesSentence(a: string, b: string): boolean {
  return startsMidSentence(b) || (!NEW_BLOCK.test(b) && (/^[\d($€£]/.test(b) || endsInLeadingWord(a)));
}
