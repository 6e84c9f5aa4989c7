import { codeAt } from '../language/char-codes.js';
import { foldCharacters, UNSPACED } from '../language/fold.js';
import type { Passage } from '../model/judgement.js';

/** Stretches in which a capital letter changes the meaning. */
const CASE_MATTERS = new RegExp(
  [
    /(?<![\w-])--?[A-Za-z][\w-]*/, // -r and -R
    /(?::\/\/[^\s/]*|(?<![^\s("'])[~.]{0,2})\/\S+/, // paths
    /(?<!\d ?)[%\\][A-Za-z]/, // %m and %M
    /(?<![A-Za-z])(?:[mMpP](?:Wh?|V|Ah?|J|N|Pa|Hz|Ω|Sv)|[kKMGTP]i?[bB](?:ps|it)?)(?![A-Za-z])/, // mW and MW, Mb and MB
    /(?<=\d\s?)(?:[BGKMST]|[mnμ]?M|M[gmsl]|mS|Nm|Cal)(?![A-Za-zÀ-ɏ'])/, // 5 m and 5 M, nm and Nm
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);
const CAPITAL = '↑';
const MINUS = '−';
/** Spaces and punctuation, except the commonest case, which needs no look: one space between two letters. */
const GAP = /(?!(?<=[a-z]) [a-z])[\s.,;:!'"()\-−—―、。・·•¡¿]+/g;
const BARE_DECIMAL = /(?<![\p{L}\p{N}.)\]])\.(?=\d)/gu;
/** Here brackets group terms, as in "(a or b) and c". */
const FORMULA = /[+*=<>^×÷|&]|(?<![a-z])(?:or|oder|ou)(?![a-z])/;
const SPACED_LETTER = new RegExp(`(?![${UNSPACED}])[\\p{L}\\p{M}]`, 'u');
const DIGIT = /\p{N}/u;
const HAN_NUMERAL = /[〇零一二三四五六七八九十百千万两]/;
const SYMBOL = /[\p{S}/\\*]/u;

/**
 * Two texts are duplicates when these forms are equal. The form forgets how a text was typed or typeset, and keeps every mark
 * that could belong to a value: a decimal point, a sign, a raised digit, or the capital of a unit or a flag.
 */
export function identityForm(text: string): string {
  const lower = foldCharacters(text)
    .replace(CASE_MATTERS, (stretch) => stretch.replace(/[A-Z]/g, `${CAPITAL}$&`))
    .toLowerCase()
    .replace(BARE_DECIMAL, '0.');
  const isFormula = lower.includes('(') && FORMULA.test(lower);
  return lower.replace(GAP, (gap: string, at: number) =>
    closeGap(gap, lower[at - 1] ?? '', lower[at + gap.length] ?? '', isFormula),
  );
}

export function areDuplicates(a: Passage, b: Passage): boolean {
  if (a.text === b.text) return true;
  return !lettersDiffer(a.text, b.text) && identityForm(a.text) === identityForm(b.text) && haveSameCode(a, b);
}

/** Tells most different texts apart without building their forms. It gives up where they differ beyond ASCII. */
function lettersDiffer(a: string, b: string): boolean {
  for (let i = nextLetter(a, 0), j = nextLetter(b, 0); ; i = nextLetter(a, i + 1), j = nextLetter(b, j + 1)) {
    const first = i < a.length ? codeAt(a, i) : 0;
    const second = j < b.length ? codeAt(b, j) : 0;
    if (first < 0x7f && second < 0x7f) {
      if (first === 0 || (first | 0x20) !== (second | 0x20)) return first !== second;
    } else if (first !== second) return false;
  }
}

/** Past ASCII marks, typographic dashes and quotes, and zeros, since ".5" is "0.5". */
function nextLetter(text: string, from: number): number {
  let at = from;
  for (const { length } = text; at < length; at++) {
    const code = codeAt(text, at);
    const isMark =
      code < 0x31 || (code > 0x39 && code < 0x41) || (code > 0x5a && code < 0x61) || (code >= 0x2010 && code <= 0x2026);
    if (!isMark) break;
  }
  return at;
}

/** Only one of the two may have its code marked, as when the other is a PDF of it. */
export function haveSameCode(a: Passage, b: Passage): boolean {
  if (a.kind === 'code' || b.kind === 'code') return a.text === b.text;
  return holdsCodeOf(a, b) && holdsCodeOf(b, a);
}

function holdsCodeOf(holder: Passage, { text, code = [] }: Passage): boolean {
  let position = 0;
  for (const [start, end] of code) {
    const found = holder.text.indexOf(text.slice(start, end), position);
    if (found < 0) return false;
    position = found + end - start;
  }
  return true;
}

function closeGap(gap: string, before: string, after: string, isFormula: boolean): string {
  if (DIGIT.test(before) && DIGIT.test(after)) return gapBetweenDigits(gap);
  if (HAN_NUMERAL.test(before) && HAN_NUMERAL.test(after)) return gapBetweenDigits(gap).trim();
  const betweenLetters = SPACED_LETTER.test(before) && SPACED_LETTER.test(after);
  if (gap === "'" && betweenLetters) return gap;
  const kept = gap === ' ' ? '' : meaningfulMarks(gap, before, after, isFormula);
  return kept === '' && betweenLetters ? ' ' : kept;
}

/** Every mark counts here, and so does a space after it ("1,5" / "1, 5") or before a sign ("2-5" / "2 -5"). */
function gapBetweenDigits(gap: string): string {
  return gap
    .replace(/[-—―]/g, MINUS)
    .replace(/\s+/g, ' ')
    .replace(/ ?− /g, MINUS)
    .replace(/([("]) /g, '$1')
    .replace(/ (?=[^−])/g, '');
}

function meaningfulMarks(gap: string, before: string, after: string, isFormula: boolean): string {
  const followsDigit = DIGIT.test(before);
  const feetOrInches = followsDigit ? (/^['"]/.exec(gap)?.[0] ?? '') : '';
  // An accountant's (500) is negative.
  const brackets = isFormula || followsDigit || DIGIT.test(after) || SYMBOL.test(after) ? gap.replace(/[^()]/g, '') : '';
  // .env, ../, !important and !=
  const prefix = SPACED_LETTER.test(after) || SYMBOL.test(after) ? (/(?<!\.)\.{1,2}$|!$/.exec(gap)?.[0] ?? '') : '';
  return feetOrInches + brackets + meaningfulDashes(gap, before, after) + prefix;
}

function meaningfulDashes(gap: string, before: string, after: string): string {
  const dashes = gap.replace(/[^-−]/g, '');
  if (dashes === '') return '';
  const isSign = dashes.includes(MINUS) || DIGIT.test(after) || SYMBOL.test(after) || SYMBOL.test(before);
  const isFlag = after !== '' && gap.endsWith('-') && (before === '' || /[\s("']--?$/.test(gap));
  const isSuffix = before !== '' && /^-(?!-)/.test(gap) && (gap.length > 1 || after === ''); // blood group A-
  return isSign || isFlag || isSuffix ? MINUS.repeat(dashes.length) : '';
}
