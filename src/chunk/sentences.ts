import { ABBREVIATIONS } from '../language/abbreviations.js';

/** Text without any sentence end is cut at a space, so that no diff or report has to hold more than this. */
const LONGEST_SENTENCE = 2000;

/**
 * A line with a row of dots, as in a table of contents or a menu, ends with what the dots lead to.
 * Each choice starts with a mark: one that started by looking behind would make the search five times as slow.
 */
const SENTENCE_END =
  /\.(?: ?\.){4,}(?:[^\n]{1,20}(?=\n|$))?|[.!?؟।]["'”’»)\]*_]{0,4}[¹²³⁰⁴-⁹]{0,3}\s|\.(?<=[a-z]{2}\.)(?:\[\d{1,3}\]){1,4}\s|[。！？][」』）”]{0,3}/g;
const SENTENCE_OR_LINE_END = new RegExp(`${SENTENCE_END.source}|\\n`, 'g');
const SENTENCE_OPENER =
  /^(?:The|This|These|That|It|If|You|We|They|Then|Do|When|There|Use|Never|Always|An|In|Der|Die|Das|Le|La|Les|El)\s/;
const GERMAN_MONTH = /^(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b/;
const BEFORE_GERMAN_ORDINAL = /^(?:der|des|dem|den|die|das|am|im|vom|zum|zur|beim|ab|bis|jede[mnrs]?|seine[mnrs]?|ihre[mnrs]?)$/i;
const WORD_BEHIND = /(?<=([\p{L}\p{N}.]*))/uy;
const LONGEST_ABBREVIATION = Math.max(...[...ABBREVIATIONS].map((abbreviation) => abbreviation.length));
const DOT = 46;

const isSpace = (code: number): boolean => code <= 32 || code === 0xa0 || code === 0x3000;
const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;

/** Calls `visit` with each sentence's offsets. A line break ends a sentence only where the text is not hard-wrapped. */
export function splitSentences(text: string, hardWrapped: boolean, visit: (start: number, end: number) => void): void {
  const ends = hardWrapped ? SENTENCE_END : SENTENCE_OR_LINE_END;
  let start = 0;
  ends.lastIndex = 0;
  while (ends.test(text)) {
    const end = ends.lastIndex;
    if (text.charCodeAt(end - 2) === DOT && (hardWrapped || text[end - 1] !== '\n') && !dotEndsSentence(text, start, end))
      continue;
    splitAtSpaces(text, start, end, LONGEST_SENTENCE, visit);
    start = end;
  }
  splitAtSpaces(text, start, text.length, LONGEST_SENTENCE, visit);
}

/** Visits trimmed pieces of at most `longest` characters, cut at a space where there is one. */
export function splitAtSpaces(
  text: string,
  from: number,
  to: number,
  longest: number,
  visit: (start: number, end: number) => void,
): void {
  for (let start = from; ; ) {
    while (start < to && isSpace(text.charCodeAt(start))) start++;
    if (start >= to) return;
    const cut = to - start > longest ? cutBefore(text, start, start + longest) : to;
    let end = cut;
    while (isSpace(text.charCodeAt(end - 1))) end--;
    visit(start, end);
    start = cut;
  }
}

function cutBefore(text: string, start: number, limit: number): number {
  for (let at = limit; at > start; at--) if (isSpace(text.charCodeAt(at))) return at;
  return characterBoundary(text, limit);
}

/** Moves an offset that would split a surrogate pair to behind it. */
export function characterBoundary(text: string, offset: number): number {
  return (text.charCodeAt(offset) & 0xfc00) === 0xdc00 ? offset + 1 : offset;
}

/** `next` is just behind the dot and its space. */
function dotEndsSentence(text: string, start: number, next: number): boolean {
  const dot = next - 2;
  let wordStart = dot;
  while (wordStart > start && isSmallLetter(text.charCodeAt(wordStart - 1))) wordStart--;
  const length = dot - wordStart;
  if (length > LONGEST_ABBREVIATION) return true;
  const isPlainWord = length > 3 && text.charCodeAt(wordStart - 1) === 32;
  if (isPlainWord && !ABBREVIATIONS.has(text.slice(wordStart, dot))) return true;
  return doubtfulDotEndsSentence(text.slice(Math.max(start, dot - 24), dot), text.slice(next, next + 16).trimStart());
}

function doubtfulDotEndsSentence(before: string, after: string): boolean {
  const [previous, word] = lastTwoWords(before);
  if (/^[\d.]+$/.test(word) || /^[IVX]+$/.test(word)) {
    // "3. Slide the tray", "am 31. Dezember"
    if (previous === '' || GERMAN_MONTH.test(after) || (word.length <= 2 && BEFORE_GERMAN_ORDINAL.test(previous))) return false;
    return !/^\p{Ll}/u.test(after);
  }
  // "381 E. Mill Road", but "600 W. Refit the"
  if (/^[NESW]$/.test(word) && /^\d+$/.test(previous) && /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(after)) return false;
  // "a fuse of 3 A. Refit", but "J. Smith"
  if (word.length === 1) return previous !== '' && (/[\d°]$/.test(previous) ? /^\p{Lu}\p{Ll}/u : SENTENCE_OPENER).test(after);
  if (/^(?:\p{L}\.)+\p{L}$/u.test(word)) return false;
  if (ABBREVIATIONS.has(word.toLowerCase())) return SENTENCE_OPENER.test(after);
  // "(ABl. L 347)"
  if (word.length <= 5 && before.endsWith(`(${word}`) && /^(?:\d|\p{Lu}\s)/u.test(after)) return false;
  return !word.endsWith('.') && (word.length > 3 || !/^\p{Ll}/u.test(after));
}

/** "set to 70 °C" gives "°" and "C". */
function lastTwoWords(text: string): [previous: string, last: string] {
  const last = wordBefore(text);
  const rest = text.slice(0, text.length - last.length).trimEnd();
  return [rest.slice(rest.lastIndexOf(' ') + 1), last];
}

/** It is matched backwards from the end. A pattern that ends in $ would be tried at every character. */
function wordBefore(text: string): string {
  WORD_BEHIND.lastIndex = text.length;
  return WORD_BEHIND.exec(text)?.[1] ?? '';
}
