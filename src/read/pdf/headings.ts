import type { Block } from '../../model/blocks.js';
import { type FlowLine, greatest, runsOf } from './geometry.js';
import type { Outline } from './properties.js';
import type { Style } from './style.js';
import { BULLET, CAPTION, countWords, endsSentence, HAS_UNSPACED, ORDINAL, SECTION_NUMBER, startsLowerCase } from './wording.js';

const MOST_LINES = 3;
const MOST_WORDS = 25;
const MOST_WORDS_IN_BODY_SIZE = 12;

/** "Limit: 40 bar" states a value, however it is set. */
const STATES_VALUE = /[:=] ?[-<>≤≥$€£]?\d/;

interface Rank {
  size: number;
  numberDepth?: number;
  outlineDepth?: number;
}

/** Decides which paragraphs are headings, and their levels. */
export class Headings {
  readonly #style: Style;
  /** The titles of the document's bookmarks, with their depths. */
  readonly #outline: Map<string, number>;
  readonly #open: Rank[] = [];
  /** The large print of a title page, such as a date, heads none of the sections after it. */
  #isOnCover = true;

  constructor(style: Style, outline: Outline) {
    this.#style = style;
    this.#outline = new Map(outline.map(([title, depth]) => [keyOf(title), depth]));
  }

  /** Call it in reading order: a level depends on the headings before. */
  headingOf(lines: FlowLine[], text: string): Pick<Block, 'kind' | 'level'> | undefined {
    if (this.#isOnCover && lines[0].page > 1) this.#open.length = 0;
    this.#isOnCover &&= lines[0].page === 1 && !(endsSentence(text) && countWords(text) > 5);
    if (!this.#isHeading(lines, text)) return undefined;
    const rank: Rank = {
      size: greatest(lines.flatMap(runsOf), (run) => run.size),
      numberDepth: SECTION_NUMBER.exec(text)?.[1].split('.').length,
      outlineDepth: this.#outline.get(keyOf(text)),
    };
    this.#open.length = this.#open.findLastIndex((open) => outranks(open, rank)) + 1;
    this.#open.push(rank);
    return { kind: 'heading', level: this.#open.length };
  }

  #isHeading(lines: FlowLine[], text: string): boolean {
    const { bodySize, bodyFonts, codeFonts } = this.#style;
    const words = countWords(text);
    if (lines.length > MOST_LINES || words > MOST_WORDS || !/\p{L}/u.test(text)) return false;
    if (BULLET.test(text) || CAPTION.test(text)) return false;
    const scale = lines[0].size / bodySize;
    const isSentence = /[.!。！,;]$/.test(text);
    const isSetOff = lines.flatMap(runsOf).every((run) => !bodyFonts.has(run.font)) && !codeFonts.has(lines[0].font);
    if (this.#outline.has(keyOf(text)) && (isSetOff || scale > 1.05)) return true;
    if (STATES_VALUE.test(text) || (isSentence && words > 3)) return false;
    if (scale >= 1.12) return true;
    if (scale < 0.9 || isSentence || words > MOST_WORDS_IN_BODY_SIZE || startsLowerCase(text)) return false;
    const number = SECTION_NUMBER.exec(text)?.[1];
    if (isSetOff && !HAS_UNSPACED.test(text)) return number !== undefined || (lines.length === 1 && !text.endsWith(':'));
    // With no help from the type, it takes a section number or capitals, and no value.
    if (lines.length > 1 || words > 7 || /[\d:]/.test(text.slice(number?.length))) return false;
    return (number !== undefined && !ORDINAL.test(text)) || /^[\d. ]*\p{Lu}{4}[\p{Lu} &-]*$/u.test(text);
  }
}

function outranks(a: Rank, b: Rank): boolean {
  if (a.numberDepth && b.numberDepth && a.numberDepth !== b.numberDepth) return a.numberDepth < b.numberDepth;
  if (Math.abs(a.size - b.size) > 0.045 * a.size) return a.size > b.size;
  if (a.outlineDepth && b.outlineDepth) return a.outlineDepth < b.outlineDepth;
  return (a.numberDepth ?? 0) > 1 && !b.numberDepth;
}

/** Bookmarks often leave out the section number. */
function keyOf(title: string): string {
  return title
    .replace(SECTION_NUMBER, '')
    .replace(/[^\p{L}\d]+/gu, '')
    .toLowerCase();
}
