const FIVE_WORDS = /[^\s"](?: [\p{L}\p{M}\p{N}\p{Sc}%°'’.,;:()/-]{1,30}){3} [\p{L}\p{N}\p{Sc}]+/gu;
const TWO_PLAIN_WORDS = / [\p{L}\p{M}]{2,}(?= ).* [\p{L}\p{M}]{2,}(?: |$)/u;
const UNSPACED_SENTENCE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー、，\d]{10}/gu;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#).*/gm;
const YAML_COMMENT_LINE = /^[ \t]*#.*/gm;

/** Whether there are five words in a row, which names, keys, paths and numbers don't make. */
export function holdsProse(text: string): boolean {
  // Python writes every letter outside ASCII as an escape.
  const plain = text.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  for (const [words] of plain.matchAll(FIVE_WORDS)) if (TWO_PLAIN_WORDS.test(words)) return true;
  for (const [run] of plain.matchAll(UNSPACED_SENTENCE)) if (/\p{L}{4}/u.test(run)) return true;
  return false;
}

/** For JSON and scripts, whose comments are for programmers. */
export const dataHoldsProse = (text: string): boolean => holdsProse(text.replace(COMMENT_LINE, ''));

/** A line that starts with "*" is no comment there, but an item of a Markdown list. */
export const yamlHoldsProse = (text: string): boolean => holdsProse(text.replace(YAML_COMMENT_LINE, ''));

/** For a page that shows nothing until its scripts have run. */
export function scriptsHoldProse(html: string): boolean {
  const scripts = html.split(/<script\b/i).slice(1);
  return scripts.some((script) => dataHoldsProse(script.split(/<\/script/i, 1)[0]));
}
