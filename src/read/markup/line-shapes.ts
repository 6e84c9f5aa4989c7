/** What a line of hand-typed text is, judged by its look. */

export interface ListMark {
  /** Of the mark and the spaces after it. */
  length: number;
  /** Missing for a bullet. */
  marker?: string;
}

const BULLET = /^(?:[-*+–][ \t]+|[•◦▪▫●○■‣⁃\uf0a7\uf0b7][ \t]*)(?=\S)/;
const COUNTER = String.raw`(?:\d{1,3}[a-z]?|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})`;
const ORDERED = new RegExp(String.raw`^(\(${COUNTER}\)|${COUNTER}[.)])[ \t]+(?=\S)`);
/** "3. März" is a date, and "p. 12" a reference. */
const NO_LIST =
  /^(?:\d+\.\s+(?:Januar|Februar|März|April|Mai|Ju[nl]i|August|September|Oktober|November|Dezember)\b|[pvS]\. \d|\w\. \w\.)/;
const FIELD = /^[*_]{0,2}\p{Lu}[\p{L}\p{N}_/()-]*(?: [\p{L}\p{N}_/()-]+){0,3}[*_]{0,2}(?::[*_]{0,2}\s+\S|：)/u;
const CLAUSE_NUMBER = /^\d{1,3}(?:\.\d{1,3}){1,6}\.?\s+\p{Lu}/u;
const COLUMN_GAP = /\S(?:\t| {4})\s*\S/;
const SENTENCE_END = /[.!?:;。！？：；]["'”’)*_]{0,3}$/;
const OPEN_END = /(?:[,(&-]|\b(?:an?|the|of|to|in|on|at|by|for|from|with|and|or|is|are|than|see|de[rsmn]?|die|das|und|l[ae]s?))$/;
const LIST_JOINT = /[,;] (?:and|or|and\/or|und|oder|et|ou|y|o|e)$|,$/;
const CONJUNCTION = /^(?:and|or|to|und|oder|bis|sowie|bzw)\b/;
const CJK = /[\u2e80-\u303f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]/;
const ENDS_IN_VALUE = /\d ?[%€$£]?$/;
const HEAD_LENGTH = 120;
const SHORT_LINE = 48;

export function listMarkOf(line: string): ListMark | undefined {
  const head = line.slice(0, HEAD_LENGTH);
  const bullet = BULLET.exec(head);
  if (bullet) return { length: bullet[0].length };
  const ordered = ORDERED.exec(head);
  return ordered && !NO_LIST.test(head) ? { length: ordered[0].length, marker: ordered[1] } : undefined;
}

export function endsSentence(line: string): boolean {
  return SENTENCE_END.test(line.slice(-4));
}

/** Chinese and Japanese are wrapped between any two characters, and "2-5" after its hyphen. Such a line end is no space. */
export function joinsWithoutSpace(before: string, after: string): boolean {
  if (before.endsWith('-')) return /[\p{L}\p{N}]-$/u.test(before.slice(-3)) && !CONJUNCTION.test(after);
  return CJK.test(before.slice(-1)) && CJK.test(after.charAt(0));
}

/** Whether a trimmed line plainly starts a statement of its own, rather than carrying on the wrapped line before it. */
export function startsStatement(previous: string, line: string): boolean {
  const head = line.slice(0, HEAD_LENGTH);
  const tail = previous.slice(-12);
  const mark = listMarkOf(head);
  if (mark) return endsSentence(tail) || LIST_JOINT.test(tail) || isShortOrListed(previous) || /^[•◦▪●]/.test(head);
  if (FIELD.test(head)) return endsSentence(tail) || (!OPEN_END.test(tail) && (isShortOrListed(previous) || isField(previous)));
  if (CLAUSE_NUMBER.test(head)) return endsSentence(tail);
  if (areRows(previous, line)) return true;
  if (previous.length < SHORT_LINE && isField(previous)) return /^\p{Lu}/u.test(head) && !OPEN_END.test(tail);
  return COLUMN_GAP.test(head) && COLUMN_GAP.test(previous.slice(0, HEAD_LENGTH));
}

/** A short line with no full stop above a much longer one, as a title stands in text taken from a PDF. */
export function isTitleAbove(previous: string, line: string): boolean {
  if (previous.length > SHORT_LINE || previous.length > line.length * 0.6 || endsSentence(previous)) return false;
  return /^[\p{Lu}\d]/u.test(previous) && /^\p{Lu}/u.test(line) && !OPEN_END.test(previous);
}

/** A table that lost its columns: lines that each end in a value, or a value on a line of its own. */
function areRows(previous: string, line: string): boolean {
  if (!ENDS_IN_VALUE.test(previous.slice(-4)) || /^\p{Ll}/u.test(line)) return false;
  return ENDS_IN_VALUE.test(line.slice(-4)) || /^[\p{Sc}][\d.,]+$|^\d+[.,]\d\d$/u.test(previous);
}

function isField(line: string): boolean {
  return FIELD.test(line.slice(0, HEAD_LENGTH));
}

function isShortOrListed(line: string): boolean {
  return (line.length < SHORT_LINE || listMarkOf(line) !== undefined) && !OPEN_END.test(line.slice(-12));
}

/** Tells sentences that were merely indented from a program or a command. */
export function looksLikeProse(text: string): boolean {
  const sample = text.slice(0, 2000).trim();
  const mark = listMarkOf(sample);
  if (mark?.marker) return true;
  if (/^(?:[$#>%] |\/[/*])|[{}]$|\);$| = /m.test(sample)) return false;
  if (mark) return true;
  const words = sample.split(/\s+/);
  const plain = words.filter((word) => /^["'“„(*[]*[\p{L}\p{N}§][\p{L}\p{N}'’.,%-]*[\p{P}]*$/u.test(word));
  if (CJK.test(sample)) return sample.includes('。');
  return words.length >= 4 && plain.length >= words.length * 0.8 && /\p{Ll}[.,:!?](?:\s|$)|[.!?]$/u.test(sample);
}
