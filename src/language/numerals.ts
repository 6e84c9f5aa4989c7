import type { Line } from './line.js';
import { SUPERSCRIPTS } from './tokens.js';
import { makeValue, type Value } from './value.js';

/** More digits than a double holds safely once a unit is converted. */
const MOST_DIGITS = 13;
const COMMA_GROUPS = /^[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?$/;
const DOT_GROUPS = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
const COMMON_FRACTION = /^(?:1\/2|[12]\/3|[13]\/4|[1-4]\/5|[1357]\/8|(?:1?[135]|[79])\/16)$/;
const VULGAR_FRACTION = /^[¼-¾⅐-⅞]$/;
const ORDINAL_ENDING = /^(?:st|nd|rd|th|er|re|ère|e|è|ème|ième|º|ª)$/;

/** A number in digits: 1,200.50, 12 000, 1½, 10², 5th. What is no amount, like 3.10.2, is kept as a name. */
export function readNumeral(line: Line, from: number): Value | undefined {
  const fraction = fractionAt(line, from);
  if (fraction) return makeValue(from, from + 1, { amount: fraction });
  if (line.at(from).type !== 'digits') return undefined;

  const value =
    readSpacedGroups(line, from) ?? makeValue(from, from + 1, parseDigits(line.at(from).text, line.lexicon.language.decimalMark));
  const { text, word, gap } = line.at(value.next);
  if (!Number.isInteger(value.amount)) return value;
  const part = line.follows(value.next) && (gap !== '-' || text.includes('/')) ? fractionAt(line, value.next) : undefined;
  if (part) return makeValue(from, value.next + 1, { amount: value.amount + part, isExact: value.isExact });
  if (gap === '' && SUPERSCRIPTS.includes(text[0])) return makeValue(from, value.next + 1, { name: `${value.amount}${text}` });
  if (text === '^' && /^\d+$/.test(line.at(value.next + 1).text)) {
    const power = line.at(value.next + 1).text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
    return makeValue(from, value.next + 2, { name: `${value.amount}${power}`, isExact: false });
  }
  const isOrdinal =
    (gap === '' || (gap === '.' && /[ºª]/.test(word))) && ORDINAL_ENDING.test(word) && line.at(value.next + 1).gap !== '';
  return isOrdinal ? makeValue(from, value.next + 1, { amount: value.amount, manner: 'ordinal' }) : value;
}

function fractionAt(line: Line, index: number): number | undefined {
  const { text } = line.at(index);
  if (!VULGAR_FRACTION.test(text) && !COMMON_FRACTION.test(text)) return undefined;
  const [numerator, denominator] = text.normalize('NFKC').split(/[/⁄]/);
  return Number(numerator) / Number(denominator);
}

function readSpacedGroups(line: Line, from: number): Value | undefined {
  let digits = line.at(from).text;
  let next = from + 1;
  if (line.at(next).type !== 'digits' || !/^[1-9]\d{0,2}$/.test(digits)) return undefined;
  while (line.at(next).gap === ' ' && /^\d{3}(?:[.,]\d+)?$/.test(line.at(next).text) && /^\d{1,10}$/.test(digits))
    digits += line.at(next++).text;
  if (next === from + 1) return undefined;
  // In English, "2 500 mg tablets" may be two tablets.
  const isExact = line.lexicon.language.decimalMark === ',' || !/^\d[1-9]\d\d$/.test(digits);
  return makeValue(from, next, { amount: Number(digits.replace(',', '.')), isExact });
}

function parseDigits(text: string, decimalMark: string): Partial<Value> {
  if (text.length > MOST_DIGITS && text.replace(/\D/g, '').length > MOST_DIGITS) return { name: text };
  // A leading zero may matter, as in the mode 0644.
  if (/^\d+$/.test(text)) return { amount: Number(text), isExact: text.length === 1 || text[0] !== '0' };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    const amount = Number(text.replace(/[.,]/, text.includes(decimalMark) ? '.' : ''));
    return { amount, isExact: decimalMark === '.' && text.includes(',') };
  }
  if (COMMA_GROUPS.test(text) || /^\d{1,3}(?:'\d{3})+(?:\.\d+)?$/.test(text))
    return { amount: Number(text.replace(/[,']/g, '')) };
  if (DOT_GROUPS.test(text) && (text.includes(',') || (decimalMark === ',' && text.split('.').length < 4))) {
    return { amount: Number(text.replaceAll('.', '').replace(',', '.')) };
  }
  // In English, "10,12" may be a list.
  if (/^\d*[.,]\d+$/.test(text))
    return { amount: Number(text.replace(',', '.')), isExact: decimalMark === ',' || text.includes('.') };
  return { name: text };
}
