/** What the scan makes of a character. */
export interface Character {
  /** A solitary one is a word by itself, in a script without spaces. An invisible one neither counts nor ends a word. */
  role: 'letter' | 'digit' | 'solitary' | 'space' | 'quote' | 'punctuation' | 'invisible';
  /** Without case and accents: "É" is "e", and "ﬁ" is "fi". */
  folded: string;
}

const UNSPACED = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export function describeCharacter(codePoint: number): Character {
  const character = String.fromCodePoint(codePoint);
  const folded = character.normalize('NFKD').toUpperCase().toLowerCase().replace(/\p{M}/gu, '');
  return { role: roleOf(character, folded), folded };
}

function roleOf(character: string, folded: string): Character['role'] {
  if (folded === '' || /\p{Cf}/u.test(character)) return 'invisible';
  if (/\s/.test(character)) return 'space';
  if (/["“„«「]/.test(character)) return 'quote';
  if (/\p{Nd}|\p{No}/u.test(character)) return 'digit';
  if (!/[\p{L}\p{N}]/u.test(character)) return 'punctuation';
  return UNSPACED.test(folded) ? 'solitary' : 'letter';
}
