import { CROSS, checkBox, TICK } from '../../signs/signs.js';
import { asShownIn, isSymbolFont } from '../../signs/symbol-fonts.js';
import { traceOf } from '../../traces.js';
import { normalizeUnicode } from '../pdfjs.js';
import { RIGHT_TO_LEFT } from '../right-to-left.js';

/** Radicals that stand in for Chinese characters, the vertical forms of punctuation, and the joined forms of Arabic letters. */
const LOOKALIKES = /[\u2f00-\u2fd5\ufe10-\ufe18\ufe35-\ufe44\ufb50-\ufdff\ufe70-\ufefc]/g;
const PRIVATE = /\p{Co}/u;
const SUBSET_TAG = /^[A-Z]{6}\+/;
const ZAPF_DINGBATS = /Zapf ?Dingbats/i;
const EARLIER_DINGBATS: Record<string, string> = {
  '%': '☎',
  '*': '☛',
  '+': '☞',
  H: '★',
  l: '●',
  n: '■',
  s: '▲',
  t: '▼',
  u: '◆',
  w: '◗',
};
/** Mostly bullets, but beside a filled one a hollow one says no. */
const HOLLOW = /^[□○◇]$/;
/** In thousandths of the size. */
const NARROWEST_DINGBAT = 720;

/** As pdfjs gives it. `unicode` is what the file says that the code means. */
export interface Drawn {
  unicode: string;
  originalCharCode: number;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

/** The ticks, crosses and boxes of the icon fonts that web pages use most. */
const ICON_FONTS: [name: RegExp, signs: Record<string, string>][] = [
  [
    /Font ?Awesome/i,
    {
      [TICK]: '\uf00c\uf058\uf05d',
      [CROSS]: '\uf00d\uf057\uf05c',
      [checkBox(true)]: '\uf046\uf14a',
      [checkBox(false)]: '\uf096',
    },
  ],
  [
    /Material ?(?:Icons|Symbols)/i,
    { [TICK]: '\ue5ca\ue876\ue86c', [CROSS]: '\ue5cd\ue14c\ue5c9', [checkBox(true)]: '\ue834', [checkBox(false)]: '\ue835' },
  ],
];

/** What a person sees where a font draws a character. Any space is " ". */
export function characterOf(font: string, { unicode, originalCharCode: code, width }: Drawn): { text: string; trace?: string } {
  const shown = shownIn(font, unicode, code);
  if (shown.length === 1 && shown >= ' ' && shown <= '~') return { text: shown };
  if (PRIVATE.test(shown)) return iconOf(font.replace(SUBSET_TAG, ''), shown, width);
  if (/^\s+$/.test(shown)) return { text: ' ' };
  const text = String(normalizeUnicode(shown))
    .replaceAll('\u00ad', '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/\p{Cc}/gu, '\ufffd')
    .replace(LOOKALIKES, (lookalike) => lookalike.normalize('NFKC'))
    .trim();
  if (HOLLOW.test(text)) return { text, trace: `icon:${text}` };
  // A ligature names its letters in reading order, and all else is in the order seen.
  return { text: RIGHT_TO_LEFT.test(text) ? [...text].reverse().join('') : text };
}

function shownIn(font: string, unicode: string, code: number): string {
  if (isSymbolFont(font)) return isRawCode(font, unicode, code) ? asShownIn(font, unicode) : unicode;
  if (!ZAPF_DINGBATS.test(font)) return unicode;
  const raw = /^[!-~\uf021-\uf07e]$/.test(unicode) ? unicode.charCodeAt(0) & 0xff : undefined;
  if (raw === undefined) return unicode;
  // Unicode's dingbats are in this font's order, but for those that it already had elsewhere.
  return EARLIER_DINGBATS[String.fromCharCode(raw)] ?? String.fromCharCode(0x26e0 + raw);
}

/** Most files translate Symbol themselves, and their "×" must not be translated again. Symbol has no Latin letters. */
function isRawCode(font: string, unicode: string, code: number): boolean {
  return !/symbol/i.test(font) || /^[a-z\p{Co}]$/iu.test(unicode) || unicode.charCodeAt(0) === code;
}

/** A private character means what its font draws, so the trace names both. */
function iconOf(font: string, character: string, width: number): { text: string; trace?: string } {
  const signs = ICON_FONTS.find(([name]) => name.test(font))?.[1] ?? {};
  const sign = Object.keys(signs).find((each) => signs[each].includes(character));
  if (sign) return { text: sign };
  return { text: font === 'OpenSymbol' ? replacedBy(character, width) : character, trace: traceOf('icon', font + character) };
}

/** LibreOffice draws OpenSymbol in place of Symbol and Wingdings, and keeps their codes. Few codes are common in both. */
function replacedBy(character: string, width: number): string {
  if (/[\uf0a7\uf0fb-\uf0fe]/.test(character)) return asShownIn('Wingdings', character);
  const isSymbol = /[\uf061-\uf072\uf0a3\uf0b0-\uf0b9]/.test(character) && width < NARROWEST_DINGBAT;
  return isSymbol ? asShownIn('Symbol', character) : character;
}
