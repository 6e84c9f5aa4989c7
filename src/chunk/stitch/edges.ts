/** What the first and last characters of a chunk say about how it was cut. */

const EDGE = 12;
const LONGEST_WORD = 40;
const SENTENCE_END = /(?:[.!?:。！？：…؟।|]["'”’»)\]」』）*_]*|```|\n\s*\n)\s*$/;
const LOWER_CASE_START = /^\s*(?:\p{Ll}(?![.)] )|[,;.，、。])/u;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const LAST_WORD = /[\p{L}\p{N}]*$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー、，]/u;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export function endsOpen(text: string): boolean {
  return !text.endsWith('.') && !SENTENCE_END.test(text.slice(-EDGE));
}

export function hasSentenceEnd(text: string): boolean {
  return /[.!?](?:\s|$)|[。！？؟।]/.test(text);
}

export function startsMidSentence(text: string): boolean {
  return LOWER_CASE_START.test(text);
}

export function lastWord(text: string): string {
  return LAST_WORD.exec(text.slice(-LONGEST_WORD))?.[0] ?? '';
}

export function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && WORD_CHARACTER.test(character);
}

/** Of a script that has no spaces between its words. */
export function isUnspaced(character: string | undefined): boolean {
  return character !== undefined && UNSPACED.test(character);
}

/** As Python counts them: an emoji is one, where JavaScript sees two. */
export function countCodePoints(text: string): number {
  return text.length - (text.match(SURROGATE_PAIR)?.length ?? 0);
}

/** The size of a splitter that cuts every so many characters, wherever that falls. Only a page's last chunk is shorter. */
export function fixedSize(records: { text: string; page?: number }[]): number | undefined {
  const size = records.reduce((longest, { text }) => Math.max(longest, countCodePoints(text)), 0);
  const shorter = records.filter(({ text }) => countCodePoints(text) < size && text.length !== size);
  const fullCount = records.length - shorter.length;
  if (fullCount < 2 || new Set(shorter.map(({ page }) => page)).size < shorter.length) return undefined;
  const cutsAnywhere =
    records.some(({ text }) => endsOpen(text)) && records.some(({ text }) => startsMidSentence(text) || isUnspaced(text[0]));
  return cutsAnywhere && (fullCount > 2 || isRoundSize(size)) ? size : undefined;
}

/** A size that someone would type. */
export function isRoundSize(size: number): boolean {
  return size % 5 === 0 || size % 16 === 0;
}
