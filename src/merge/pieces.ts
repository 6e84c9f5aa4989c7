import { foldCharacters, UNSPACED } from '../language/fold.js';
import type { Span } from '../model/blocks.js';

/** A word, a run of digits or a single mark. Unlike the tokens of the report, pieces leave nothing out. */
export interface Piece {
  /** With one spelling for each style of quote and dash. */
  form: string;
  /** The space before it: none, one, or as it was typed where that may mean something. */
  gap: string;
  /** As they were typed, apart from Unicode form. */
  text: string;
  typedGap: string;
  /** In `Pieces.text`. */
  start: number;
  end: number;
  /** Code is compared exactly. So is a quotation, unless the whole text is in capitals. */
  within: 'prose' | 'quotes' | 'code';
}

export interface Pieces {
  /** In one Unicode form. */
  text: string;
  pieces: Piece[];
}

const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{M}]`;
const PIECE = new RegExp(`(\\s*)((?:${LETTER})+(?:['’](?:${LETTER})+)*|\\d+|\\S)`, 'gu');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}、。]`);
const WORD = /^[\p{L}\p{N}]/u;
/** Folding would hide these from the rules for quotes and code. Of the invisible ones, an override shows digits in reverse. */
const FOLDED_LATER = /[^‘-‟′″«»‹›「-』‒–\u202d\u202e]+/g;

/** A line with one of these is no prose: a call, an assignment, a variable, a flag, a prompt, a tab or an indent. */
const CODE_SIGN = /[{}=\\\t]|[A-Za-z_]\d{0,3}\((?!e?s\))|\w\[\D|\$[A-Za-z({]|::|->|&&|\s--?[A-Za-z]|\s\*\s|^\s|^[$%] /;
const MARKED_CODE = /(`{3,}|~{3,})[\s\S]*?(?:\1|$)|`[^`]*`/g;
const QUOTATION =
  /(?<![\p{N}\p{sc=Latin}])(?:"[^"]{0,400}"|[“„][^“”]{0,400}[“”]|«[^»]{0,400}»|»[^«]{0,400}«|「[^」]{0,400}」|['‘‚](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){0,400}['‘’](?!\p{L}))/gu;
/** A shorter line was probably ended on purpose. */
const WRAPPED_LINE = 50;

/** Cuts a text into pieces, and takes out the differences of typing that are always safe. */
export function piecesOf(original: string, code: Span[] = []): Pieces {
  const { text, spans } = inOneForm(original, code);
  const isCode = markCode(text, spans);
  const pieces = Array.from(text.matchAll(PIECE), ({ 1: typedGap, 2: typed, index }): Piece => {
    const start = index + typedGap.length;
    const [form, within] = isCode[start] ? [typed, 'code' as const] : [foldCharacters(typed), 'prose' as const];
    return { form, gap: typedGap, text: typed, typedGap, start, end: start + typed.length, within };
  });
  markQuotations(text, pieces);
  evenGaps(text, pieces);
  evenDashes(pieces);
  return { text, pieces: withoutOptionalMarks(pieces) };
}

export const isWord = (piece: Piece | undefined): boolean => piece !== undefined && /^\p{L}/u.test(piece.form);
export const isDigits = (piece: Piece | undefined): boolean => piece !== undefined && /^\d/.test(piece.form);

export function startsSentence(pieces: Piece[], at: number): boolean {
  if (at === 0) return true;
  // The stop of "e.g." or "Dr." ends nothing.
  const isAbbreviation = pieces[at - 1].form === '.' && isWord(pieces[at - 2]) && pieces[at - 2].form.length < 3;
  return pieces[at].gap !== '' && /^[.!?]$/.test(pieces[at - 1].form) && !isAbbreviation;
}

/** Code keeps its characters. The space around a single line goes, but the first of several keeps its indent. */
function inOneForm(original: string, code: Span[]): { text: string; spans: Span[] } {
  const fold = (prose: string): string => prose.replace(FOLDED_LATER, foldCharacters).replaceAll('\r\n', '\n');
  const spans: Span[] = [];
  let [text, position] = ['', 0];
  const add = (prose: string): void => {
    text += position > 0 ? fold(prose) : fold(prose).replace(original.trim().includes('\n') ? /^\s*\n/ : /^\s+/, '');
  };
  for (const [start, end] of code) {
    add(original.slice(position, start));
    spans.push([text.length, text.length + end - start]);
    text += original.slice(start, end);
    position = end;
  }
  add(original.slice(position));
  return { text: text.trimEnd(), spans };
}

/** An export's text comes without marks for its code. */
function markCode(text: string, spans: Span[]): Uint8Array {
  const isCode = new Uint8Array(text.length);
  for (const [start, end] of spans) isCode.fill(1, start, end);
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const prose = spans.length === 0 ? line : line.replace(/./g, (character, at) => (isCode[index + at] ? 'x' : character));
    if (CODE_SIGN.test(prose)) isCode.fill(1, index, index + line.length);
  }
  for (const { 0: marked, index } of text.matchAll(MARKED_CODE)) isCode.fill(1, index, index + marked.length);
  return isCode;
}

function markQuotations(text: string, pieces: Piece[]): void {
  const marks: Piece[] = [];
  let at = 0;
  for (const { 0: quoted, index } of text.matchAll(QUOTATION)) {
    while (at < pieces.length && pieces[at].start < index) at++;
    const first = at;
    while (at < pieces.length && pieces[at].start < index + quoted.length) at++;
    if (at - first < 2 || pieces[first].within === 'code') continue;
    marks.push(pieces[first], pieces[at - 1]);
    for (const piece of pieces.slice(first + 1, at)) {
      if (piece.within === 'prose') piece.within = 'quotes';
      if (!isWord(piece) && piece !== pieces[at - 1]) piece.form = piece.text;
    }
  }
  // Single and double quotes are one style in a sentence that has only one kind. In a command they do different things.
  if (/[.!?]\W?$/.test(text) && new Set(marks.map(({ form }) => form)).size === 1) for (const mark of marks) mark.form = '"';
}

function evenGaps(text: string, pieces: Piece[]): void {
  const hasLines = text.includes('\n');
  const readsAsSentence = /^\p{Lu}/u.test(text) && /[.!?]$/.test(text);
  let lineStart = 0;
  for (const [at, piece] of pieces.entries()) {
    const [before, { typedGap, form, within }] = [pieces[at - 1], piece];
    if (typedGap === '' || before === undefined) continue;
    const isBreak = typedGap.includes('\n');
    const isWrapped =
      /^[.,;:!?、。]$/.test(before.form) || before.end - lineStart >= WRAPPED_LINE || (readsAsSentence && /^\p{Ll}/u.test(form));
    if (isBreak) lineStart = piece.start;
    if (within === 'code' && before.within === 'code') continue;
    // In a text of several lines, a wide space may put a value under its column.
    const isSpace = isBreak
      ? isWrapped && typedGap.endsWith('\n') && before.within !== 'code' && within !== 'code' && !/^[-|*#>•]/.test(form)
      : within !== 'quotes' && (!hasLines || typedGap.length <= 2);
    if (isSpace) piece.gap = within === 'prose' && isOptionalSpace(before, piece, pieces[at + 1]) ? '' : ' ';
    else if (isBreak) piece.gap = typedGap.slice(typedGap.lastIndexOf('\n'));
  }
}

/** Inside brackets, in a reference such as "4.2 (b)", before a mark that ends a phrase, and in scripts that have no spaces. */
function isOptionalSpace(before: Piece, { form }: Piece, after: Piece | undefined): boolean {
  if (IS_UNSPACED.test(before.form) && IS_UNSPACED.test(form)) return !/[〇零一二三四五六七八九十百千万]/.test(form);
  if (form === '(' && isDigits(before) && /^\w$/.test(after?.form ?? '')) return true;
  return before.form === '(' || form === ')' || (/^[,;:!?]$/.test(form) && WORD.test(before.form) && after?.typedGap !== '');
}

/** A dash that parts two phrases has one form, and so has one between two numbers. A hyphen or a sign stays what it is. */
function evenDashes(pieces: Piece[]): void {
  for (const [at, dash] of pieces.entries()) {
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    if (dash.within !== 'prose' || !/^[-−—―]$/.test(dash.form)) continue;
    if (dash.form === '−') dash.form = '-';
    if (!after || dash.gap !== after.gap || dash.gap.includes('\n')) continue;
    // "9 - 4" may be a sum.
    const isRange = isDigits(before) && isDigits(after) && (dash.gap === '' || Number(before.form) < Number(after.form));
    if (!isRange && !(isWord(before) && isWord(after) && (dash.gap === ' ' || dash.form !== '-'))) continue;
    dash.form = isRange ? '-' : '—';
    // The typed spaces go too, or "5 - 3" would match "5 -3" by one of each kind.
    dash.gap = dash.typedGap = after.gap = after.typedGap = '';
  }
}

/** The most pieces between a serial comma and the comma before it. */
const LONGEST_ITEM = 4;

const ADVERB = /^(?:fully|wholly|highly|newly|partly|\p{L}+(?:ally|ously|ively|ently|antly|edly))$/iu;

/** Leaves out the final stop, the last comma of "a, b, and c", and the hyphen of "fully-qualified". */
function withoutOptionalMarks(pieces: Piece[]): Piece[] {
  const isFinalStop = (at: number): boolean =>
    at === pieces.length - 1 &&
    at > 0 &&
    /^[.。]$/.test(pieces[at].form) &&
    pieces[at].gap === '' &&
    /^[\p{L}\p{N})"'%]/u.test(pieces[at - 1].form) &&
    // After a host name or a path it may be part of that.
    !(isWord(pieces[at - 1]) && pieces[at - 1].gap === '' && /^[./]$/.test(pieces[at - 2]?.form ?? ''));
  const isSerialComma = (at: number): boolean => {
    if (pieces[at].form !== ',' || !/^(?:and|or)$/i.test(pieces[at + 1]?.form ?? '') || pieces[at + 1].gap !== ' ') return false;
    const before = pieces.slice(Math.max(0, at - LONGEST_ITEM - 1), at);
    const comma = before.findLastIndex(({ form }) => form === ',');
    const item = before.slice(comma + 1);
    return (
      comma >= 0 &&
      item[0]?.gap === ' ' &&
      item.every(({ form }) => /^(?!(?:and|or|not|but|if|unless|except|which|who)$)[\p{L}\p{N}-]/iu.test(form))
    );
  };
  const isAdverbHyphen = (at: number): boolean =>
    pieces[at].form === '-' &&
    ADVERB.test(pieces[at - 1]?.form ?? '') &&
    pieces[at].gap === '' &&
    isWord(pieces[at + 1]) &&
    pieces[at + 1].gap === '';
  return pieces.filter(({ within }, at) => {
    if (within !== 'prose') return true;
    if (!isAdverbHyphen(at)) return !isFinalStop(at) && !isSerialComma(at);
    pieces[at + 1].gap = pieces[at + 1].typedGap = ' ';
    return false;
  });
}
