export interface Word {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  x: number;
  right: number;
}

/** In pixels, on the picture as it was straightened. */
export interface RecognisedLine {
  words: Word[];
  baseline: number;
  /** From the foot of a "g" to the top of an "h". */
  height: number;
  /** It runs down the picture, and is measured as if the picture were turned to the left. */
  isSideways: boolean;
}

export const ILLEGIBLE = 'character recognition could not make out the text, which must be printed English; scan it again';

const SURE = 85;
/** A photograph yields a few scraps that look like letters. */
const MOST_SCRAPS = 12;

/** What the engine is sure of and often has wrong: l for 1, O for 0, a sign for a raised digit, and a Latin letter for µ. */
const USUAL_MISREADING = /[lIO]\d|\d[lIO](?!\p{Ll})|[{}|]|^\p{Ll}{1,2}[?*®]|\d[?*®'’]|^[\d.,]*(?:u[gmlLF]|pg)\b/u;

export const isSure = ({ text, confidence }: Word): boolean => confidence >= SURE && !USUAL_MISREADING.test(text);

const isSureWord = (word: Word): boolean => isSure(word) && /[\p{L}\d]{2}/u.test(word.text);

/** A picture with no writing at all is legible too. */
export function isLegible(lines: RecognisedLine[]): boolean {
  const words = lines.flatMap((line) => line.words).filter(({ text }) => /[\p{L}\d]{2}/u.test(text));
  return words.length <= MOST_SCRAPS || words.filter(isSure).length >= words.length / 2;
}

export function hasWriting(lines: RecognisedLine[]): boolean {
  return lines.some(({ words }) => words.some(isSureWord));
}
