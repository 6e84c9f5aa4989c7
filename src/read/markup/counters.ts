const ROMAN_DIGITS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_SPELLED = 3999;

/** An item's number as its list shows it: 4 is "d" in the style "a", and "IV" in the style "I". */
export function formatCounter(value: number, style: string | undefined): string {
  if (!style || !/^[ai]$/i.test(style) || !Number.isInteger(value) || value < 1 || value > LARGEST_SPELLED) return String(value);
  const lower = style.toLowerCase() === 'a' ? letters(value) : roman(value);
  return style === style.toLowerCase() ? lower : lower.toUpperCase();
}

function letters(value: number): string {
  return String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
}

function roman(value: number): string {
  const digit = ROMAN_DIGITS.find(([, worth]) => worth <= value);
  return digit ? digit[0] + roman(value - digit[1]) : '';
}
