/** Scripts written without spaces, in which each character counts as a word. For use inside a character class. */
export const UNSPACED = '\\u3005-\\u3007\\u3041-\\u30fa\\u30fc-\\u30ff\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff';

const NOT_ASCII = /[^\0-\x7f]/;
// Joiners are spelling in Persian and in emoji, so they go only after Latin text.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\ufe0e|\ufe0f|(?<=[ -\u024f])(?:\u200c|\u200d)+/g;
// Not all of NFKC, which would turn 10² into 102 and 1½ into 11⁄2.
const OTHER_FORMS = /[\u00a0\u00b5\u2000-\u200a\u2026\u202f\u205f\u2103\u2109\u3000\u3300-\u33ff\ufb00-\ufb06\uff01-\uffee]+/g;

/** One spelling for characters that differ only in Unicode form or typography. */
export function foldCharacters(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(OTHER_FORMS, (run) => run.normalize('NFKC'))
    .replace(/[‘’‚‛ʼ′‹›]/g, "'")
    .replace(/[“”„‟″«»「」『』]/g, '"')
    .replace(/[‐‑‒–]/g, '-')
    .normalize('NFC');
}
