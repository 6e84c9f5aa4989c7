import { codePoint } from 'dingbat-to-unicode';
import { CROSS, checkBox, TICK } from './signs.js';

/** As documents and PDF files name them: "Wingdings 2", "ABCDEF+Wingdings-Regular", "SymbolMT". */
const SYMBOL_FONT = /^(?:[A-Z]{6}\+)?(Symbol|Webdings|Wingdings)[ -]?([23])?(?:MT|[,-](?:Regular|Bold|Italic)\w*)?$/i;
/** A symbol font's characters are stored as Latin-1, or moved up into the private use area. */
const FONT_CODE = /[\x21-\xff\uf020-\uf0ff]/g;

/** Unicode has many shapes of each sign, and few fonts show them. */
const PLAIN_SIGNS: [shapes: RegExp, sign: string][] = [
  [/[✔🗸]/u, TICK],
  [/[🗴🗶🗙]/u, CROSS],
  [/🗹/u, checkBox(true)],
  [/[🗵🗷⮽⌧]/u, '☒'],
  [/[□◻⬜❑❒🞎🞏🞐]/u, checkBox(false)],
];

/** Whether the font draws other signs than the letters that are typed in it. */
export function isSymbolFont(font: string | undefined): boolean {
  return font !== undefined && SYMBOL_FONT.test(font);
}

/** What text looks like in its font: "m" is μ in Symbol, and "ü" is ✓ in Wingdings. Any other font leaves it as it is. */
export function asShownIn(font: string | undefined, text: string): string {
  const [, family, number] = SYMBOL_FONT.exec(font ?? '') ?? [];
  if (!family) return text;
  return text.replace(FONT_CODE, (character) => {
    const code = character.charCodeAt(0) & 0xff;
    const shown = codePoint(number ? `${family} ${number}` : family, code)?.string ?? String.fromCharCode(0xf000 + code);
    return PLAIN_SIGNS.find(([shapes]) => shapes.test(shown))?.[1] ?? shown;
  });
}

/** A list's bullet, if it says yes or no. Any other is only for the look. */
export function signOfBullet(font: string | undefined, bullet: string): string | undefined {
  const shown = asShownIn(font, bullet);
  return /^[✓✔☑☒✅✗✘❌☐]/.exec(shown)?.[0] ?? PLAIN_SIGNS.find(([shapes]) => shapes.test(shown))?.[1];
}
