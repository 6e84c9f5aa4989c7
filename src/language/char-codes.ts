import { endianness } from 'node:os';

const LONGEST_KEPT = 0x8000;
const IS_BIG_ENDIAN = endianness() === 'BE';
const keptCodes = new Uint16Array(LONGEST_KEPT + 1);
const keptBytes = Buffer.from(keptCodes.buffer);

const BETWEEN_WORDS = 0;
export const UNUSUAL = 1;
/** By character: the lower case of a letter or digit of Latin-1, and else one of those two. */
export const LOWER_CODES = new Uint8Array(0x10000).fill(UNUSUAL).fill(BETWEEN_WORDS, 0x2000, 0x2070);
for (let code = 0; code < 0x100; code++) {
  const lower = String.fromCharCode(code).toLowerCase();
  LOWER_CODES[code] = /[0-9a-zªµº²³¹¼-¾ß-öø-ÿ]/.test(lower) ? lower.charCodeAt(0) : BETWEEN_WORDS;
}

/** The text's character codes and a 0, which are several times as fast to walk as a string. They last until the next call. */
export function codesOf(text: string): Uint16Array {
  const { length } = text;
  const codes = length <= LONGEST_KEPT ? keptCodes : new Uint16Array(length + 1);
  const bytes = codes === keptCodes ? keptBytes : Buffer.from(codes.buffer);
  bytes.write(text, 'utf16le');
  if (IS_BIG_ENDIAN) bytes.subarray(0, 2 * length).swap16();
  codes[length] = 0;
  return codes;
}

/** As `charCodeAt`. V8 has many kinds of string, and where it meets them all it looks the method up anew for each call. */
export function codeAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}
