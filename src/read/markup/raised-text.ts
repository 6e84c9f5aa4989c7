const PLAIN = '0123456789+-−–=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉';
const FRACTIONS = '½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞';

const TYPED_FRACTION = /([⁰¹²³⁴-⁹]{1,4})[/⁄]([₀-₉]{1,4})/g;
const BRACKETED_MARK = /^(?:\[.{1,20}\]|[*†‡§]+|\d{1,3}\))$/;
const NUMBER_MARK = /^\(?\d{1,3}(?:[,–-] ?\d{1,3})*\)?$/;
const WORD_OR_STOP = /(?:\p{L}{4}|[.,;:!?"”。、，%]) ?$/u;
const LENGTH_UNIT = /(?:met(?:er|re)s?|inch(?:es)?|feet|foot|yards?|miles?|seconds?)$/i;

/** How superscript reads after the text `before`: 10² keeps its value, "1st" is plain, and a footnote mark is nothing. */
export function superscript(raised: string, before: string): string {
  const text = raised.trim();
  const isMark = NUMBER_MARK.test(text) && WORD_OR_STOP.test(before) && !LENGTH_UNIT.test(before);
  if (isMark || BRACKETED_MARK.test(text)) return raised.endsWith(' ') ? ' ' : '';
  const digits = raisedDigits(raised);
  if (digits) return digits;
  const isExponent = /\d/.test(text) || (/\d$/.test(before) && /^[a-df-nA-Z]$/.test(text));
  return isExponent ? `^${raised}` : raised;
}

/** Undefined for text that has no raised characters. */
export function raisedDigits(text: string): string | undefined {
  if (!/^[\d+\-−–=()n]+$/.test(text.trim())) return undefined;
  return text.replace(/\S/g, (character) => RAISED[PLAIN.indexOf(character)]);
}

/** How a fraction reads after the text `before`: 1½, or 1 5/16, and never 15/16. */
export function fraction(numerator: string, denominator: string, before: string): string {
  const sign = [...FRACTIONS].find((candidate) => candidate.normalize('NFKC') === `${numerator}⁄${denominator}`);
  return sign ?? `${/\d$/.test(before) ? ' ' : ''}${numerator}/${denominator}`;
}

/** Plain text builds a fraction from raised and lowered digits: "1¹/₂" is 1½. */
export function withTypedFractions(text: string): string {
  return text.replace(TYPED_FRACTION, (_, top: string, bottom: string, at: number) =>
    fraction(top.normalize('NFKC'), bottom.normalize('NFKC'), text[at - 1] ?? ''),
  );
}

/** H2O reads as it is typed, but the base in 101₂ must not become a digit of the number. */
export function subscript(lowered: string, before: string): string {
  return /[\d₀-₉]$/.test(before) ? lowered.replace(/\d/g, (digit) => LOWERED[Number(digit)]) : lowered;
}
