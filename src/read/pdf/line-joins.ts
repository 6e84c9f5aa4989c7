import type { Break } from '../../model/blocks.js';
import type { Placed } from './geometry.js';
import { endsUnspaced, STARTS_UNSPACED } from './wording.js';

const HYPHEN_AT_END = /[^ ][-\u2010\u2011]$/;
const LAST_WORD = /[\p{L}\p{M}\d]*(?=.$)/u;
const FIRST_WORD = /^[\p{L}\p{M}\d]*/u;
const LONGEST_WORD = 64;
/** "pre- and post-flight" */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|sowie)\b(?![\p{L}-])/u;
const COMPOUND_START = /^(?:self|non|well|half|cross|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
const COMPOUND_END =
  /^(?:based|specific|related|defined|free|only|resistant|proof|party|term|level|sensitive|friendly|compatible|third|quarter)s?$/;
const HYPHENATES_ON_REQUEST = /Skia|Microsoft|(?:Libre|Open)Office/;
const ADDRESS_AT_END = /(?:https?:|www\.)\S*[/._=?&#:]$/;

/** Joins the lines of a paragraph or a cell. Whether a hyphen belongs to its word is learnt from the rest of the document. */
export class LineJoiner {
  readonly #words = new Set<string>();
  readonly #compounds = new Set<string>();
  /** Many documents break their lines only at hyphens that are there anyway. */
  readonly #hyphenates: 'often' | 'rarely' | 'never';

  constructor(lines: Placed[], producer: string) {
    const broken: [head: string, tail: string][] = [];
    lines.forEach(({ text }, index) => {
      const words = text.toLowerCase().match(/[\p{L}\p{M}\d]+(?:[-\u2010\u2011][\p{L}\p{M}\d]+)*/gu) ?? [];
      const above = lines[index - 1]?.text ?? '';
      if (HYPHEN_AT_END.test(above.slice(-2))) broken.push(halvesOf(above.toLowerCase(), words.shift() ?? ''));
      if (HYPHEN_AT_END.test(text.slice(-2))) words.pop();
      for (const word of words) this.#learn(word);
    });
    const whole = broken.filter(([head, tail]) => this.#words.has(head + tail)).length;
    const compounds = broken.filter(([head, tail]) => this.#compounds.has(`${head}-${tail}`)).length;
    const isOften = whole > 0 ? 4 * whole > compounds : broken.length > 2 + 0.04 * lines.length;
    this.#hyphenates = isOften ? 'often' : HYPHENATES_ON_REQUEST.test(producer) ? 'never' : 'rarely';
  }

  /** `endsInName` marks a line that is known to break inside a name in code, where no space belongs. */
  join(lines: { text: string; page?: number; endsInName?: boolean }[]): { text: string; breaks: Break[] } {
    const breaks: Break[] = [];
    let text = '';
    lines.forEach((line, index) => {
      if (index > 0 && line.page !== lines[index - 1].page) breaks.push({ offset: text.length, page: line.page });
      text += index + 1 < lines.length ? this.#leadInto(line.text, lines[index + 1].text, line.endsInName) : line.text;
    });
    return { text, breaks };
  }

  #learn(word: string): void {
    const parts = word.split(/[-\u2010\u2011]/);
    parts.forEach((part, index) => {
      this.#words.add(part);
      if (index > 0) this.#compounds.add(`${parts[index - 1]}-${part}`);
    });
  }

  /** `above`, ending as it must for `below` to follow. */
  #leadInto(above: string, below: string, endsInName = false): string {
    const end = above.slice(-2 * LONGEST_WORD);
    if (endsInName && !(end.endsWith('-') && this.#isBrokenWord(end, below))) return above;
    if (HYPHEN_AT_END.test(end)) {
      if (CONJUNCTION.test(below) && !this.#isBrokenWord(end, below)) return `${above} `;
      return /(?:https?:|www\.)\S*$/.test(end) || this.#keepsHyphen(...halvesOf(end, below)) ? above : above.slice(0, -1);
    }
    const continuesAddress = ADDRESS_AT_END.test(end) && /^(?:\w\S*[/._=]\w|\/)/.test(below.slice(0, LONGEST_WORD));
    const breaksAtSign = /[^ ][–—]$|\p{L}\/$/u.test(end) && !ADDRESS_AT_END.test(end);
    return continuesAddress || breaksAtSign || endsUnspaced(above) || STARTS_UNSPACED.test(below) ? above : `${above} `;
  }

  #isBrokenWord(above: string, below: string): boolean {
    return this.#words.has(halvesOf(above, below).join('').toLowerCase());
  }

  #keepsHyphen(headAsWritten: string, tailAsWritten: string): boolean {
    const [head, tail] = [headAsWritten.toLowerCase(), tailAsWritten.toLowerCase()];
    if (!/^\p{L}{2,}$/u.test(head) || !/^\p{L}{2,}$/u.test(tail) || this.#compounds.has(`${head}-${tail}`)) return true;
    if (this.#words.has(head + tail)) return false;
    const changesCase = /\p{Lu}$/u.test(headAsWritten) !== /^\p{Lu}/u.test(tailAsWritten);
    if (changesCase || this.#hyphenates === 'never' || COMPOUND_START.test(head) || COMPOUND_END.test(tail)) return true;
    const isWord = (half: string): boolean => half.length > 2 && this.#words.has(half);
    return isWord(tail) && (isWord(head) || this.#hyphenates === 'rarely');
  }
}

function halvesOf(above: string, below: string): [head: string, tail: string] {
  return [LAST_WORD.exec(above.slice(-LONGEST_WORD))?.[0] ?? '', FIRST_WORD.exec(below)?.[0] ?? ''];
}
