/** What the scan makes of each UTF-16 unit. The low 16 bits of an entry are the character without case and accents. */

export const LETTER = 1 << 16;
export const DIGIT = 2 << 16;
/** A word by itself, in a script that has no spaces. */
export const SOLITARY = 4 << 16;
export const SPACE = 8 << 16;
export const PUNCTUATION = 16 << 16;
/** Soft hyphens, zero-width characters and accents, which neither count nor end a word. */
export const INVISIBLE = 32 << 16;
/** Stands for several characters, as "ﬁ" and "ß" do. */
export const COMPOUND = 64 << 16;
export const QUOTE = 128 << 16;

const UNSPACED = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Entries are 0 until classify has been asked. */
export const CHARACTERS = new Int32Array(0x10000);
export const compounds = new Map<number, string>();

export function classify(code: number): number {
  CHARACTERS[code] = describe(String.fromCharCode(code));
  return CHARACTERS[code];
}

function describe(character: string): number {
  if (/[\p{M}\p{Cf}]/u.test(character)) return INVISIBLE;
  if (/\s/.test(character)) return SPACE;
  if (/["“„«「]/.test(character)) return PUNCTUATION | QUOTE;
  if (!/[\p{L}\p{N}\p{Cs}]/u.test(character)) return PUNCTUATION;
  const folded = character.normalize('NFKD').toUpperCase().toLowerCase().replace(/\p{M}/gu, '');
  if (folded === '') return INVISIBLE;
  if (/\p{Nd}|\p{No}/u.test(character)) return DIGIT | folded.charCodeAt(0);
  if (folded.length > 1) {
    compounds.set(character.charCodeAt(0), folded);
    return COMPOUND;
  }
  return (UNSPACED.test(folded) ? SOLITARY : LETTER) | folded.charCodeAt(0);
}
