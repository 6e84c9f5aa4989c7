import type { Line } from './line.js';
import { addHalf, readNumber } from './number-words.js';
import { RATE_SYMBOLS, type Unit, unitNamed, unitOfSymbol } from './units.js';
import { makeValue, type Value } from './value.js';

interface UnitMatch {
  unit: Unit;
  next: number;
}

const MONEY_SCALES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, b: 1e9 }));
const LONGEST_SYMBOL = 3;

/** A number with its sign and unit, a sum of money, a frequency, or "unlimited". */
export function readQuantity(line: Line, from: number): Value | undefined {
  const unlimited = line.match(from, 'unlimited');
  if (unlimited) return makeValue(from, unlimited.next, { amount: Number.POSITIVE_INFINITY, isExact: false });
  return readRate(line, from) ?? readSigned(line, from) ?? readOneUnit(line, from);
}

/** The "per hour" in "mph", as a value of its own, so that it equals "miles per hour". */
export function rateWithin(line: Line, quantity: Value): Value | undefined {
  const period = quantity.unit && RATE_SYMBOLS.get(line.at(quantity.next - 1).word)?.[1];
  return period ? makeValue(quantity.next - 1, quantity.next, { amount: 1, unit: unitNamed(period), manner: 'rate' }) : undefined;
}

/** The unit after a number. It may follow the bracket of "forty-five (45) days". */
export function readUnit(line: Line, from: number): UnitMatch | undefined {
  const { gap, text, word } = line.at(from);
  if (!line.follows(from) && gap.trimEnd() !== ')') return undefined;
  const named = line.match(from, 'unit');
  const symbol = readSymbol(line, from);
  if (symbol && symbol.next >= (named?.next ?? 0) + (named && text === word ? 1 : 0)) return symbol;
  if (named) return { unit: unitNamed(named.meaning), next: named.next };
  const rate = RATE_SYMBOLS.get(word);
  // "MBps" counts bytes.
  return rate && { unit: unitNamed(text.endsWith('Bps') ? rate[0].replace('bit', 'B') : rate[0]), next: from + 1 };
}

/** A symbol may be several tokens: °C, m², US$. */
function readSymbol(line: Line, from: number): UnitMatch | undefined {
  let found: UnitMatch | undefined;
  let text = '';
  for (let index = from; index < from + LONGEST_SYMBOL; index++) {
    const token = line.at(index);
    if (index > from && !/^[·-]?$/.test(token.gap) && text !== '°') break;
    text += (index > from ? token.gap.trim() : '') + token.text;
    const unit = unitOfSymbol(text);
    if (unit) found = { unit, next: index + 1 };
  }
  return found;
}

function readSigned(line: Line, from: number): Value | undefined {
  const { text } = line.at(from);
  const minus = text === '−' ? from + 1 : line.match(from, 'minus')?.next;
  const isMarked =
    /^(?:[+±]|\+\/-)$/.test(text) && (text !== '+' || line.at(from + 1).gap === '') && line.at(from - 1).type !== 'digits';
  const start = minus ?? (isMarked ? from + 1 : from);
  const value = start === from || line.follows(start) ? (readMoney(line, start) ?? readMeasure(line, start)) : undefined;
  if (!value || (start === from && !hasHyphenSign(line, from))) return value;
  const signed = { ...value, from, numberFrom: from, isWeak: false };
  if (text === '+') return { ...signed, isExact: false };
  const sign = isMarked ? '±' : '-';
  return isMarked || value.name !== ''
    ? { ...signed, amount: Number.NaN, name: sign + (value.name || value.amount) }
    : { ...signed, amount: -value.amount };
}

/** In "at -18" the hyphen is a sign, but not in "2-5" or "COVID-19". */
export function hasHyphenSign(line: Line, index: number): boolean {
  const { gap, type } = line.at(index);
  if (!gap.endsWith('-') || gap.endsWith('--') || type === 'word') return false;
  const before = line.at(index - 1);
  if (gap === '-')
    return before.type === 'word' ? before.text >= '\u3000' && !line.is(index - 1, 'unit') : /^[^\d%°€]?$/.test(before.text);
  return gap !== '.-' && gap !== ')-';
}

function readMoney(line: Line, from: number): Value | undefined {
  const currency = line.at(from).type === 'digits' || line.at(from).text.length > 3 ? undefined : readSymbol(line, from);
  const number = currency?.unit.family === 'money' && line.follows(currency.next) ? readNumber(line, currency.next) : undefined;
  if (!currency || !number) return undefined;
  const scale = line.at(number.next).gap === '' ? MONEY_SCALES.get(line.at(number.next).word) : undefined;
  const end = scale ? number.next + 1 : number.next;
  const sign = line.at(currency.next).gap === '-' ? -1 : 1;
  // $500 USD
  const named = readUnit(line, end);
  const { unit, next } =
    named?.unit.family === 'money' && line.at(named.next).type !== 'digits' ? named : { unit: currency.unit, next: end };
  return {
    ...makeValue(from, next, { ...number, amount: number.amount * (scale ?? 1) * sign, unit, isWeak: false }),
    numberNext: end,
  };
}

function readMeasure(line: Line, from: number): Value | undefined {
  const number = readNumber(line, from);
  if (!number || number.manner === 'ordinal') return number;
  const { gap, text } = line.at(number.next);
  // 300K may be a temperature, and 2M a molarity.
  if (gap === '' && /^[kKM]$/.test(text))
    return makeValue(from, number.next + 1, {
      ...number,
      amount: number.amount * (text === 'M' ? 1e6 : 1e3),
      isExact: text === 'k',
    });
  // "half an hour", "three quarters of an hour", "2 millions d'euros"
  const isFraction = number.amount < 1 && line.at(from).type === 'word';
  let at = number.next;
  if ((isFraction || line.is(at - 1, 'scale')) && (line.is(at, 'preposition') || line.at(at).word === 'd')) at++;
  if (isFraction && line.is(at, 'article')) at++;
  const measure = readUnit(line, at) ?? readShortUnit(line, at);
  if (!measure || (number.isWeak && line.at(at).text.length === 1 && line.at(at).gap !== '')) return number;
  if (opensASum(line, at, measure)) return number;
  return addHalf(line, { ...number, unit: measure.unit, next: measure.next });
}

/** The sign of "(1) £500" belongs to the 500. */
function opensASum(line: Line, at: number, { unit, next }: UnitMatch): boolean {
  return unit.family === 'money' && line.at(at).gap !== '' && line.at(next).gap === '' && line.at(next).type === 'digits';
}

/** Units that are words as well: "12 in.", "40 C", "3x". */
function readShortUnit(line: Line, at: number): UnitMatch | undefined {
  const { text, gap } = line.at(at);
  if (line.at(at - 1).type !== 'digits')
    return gap === "'" && line.is(at, 'unit')
      ? { unit: unitNamed(line.match(at, 'unit')?.meaning ?? ''), next: at + 1 }
      : undefined;
  if (!line.follows(at)) return undefined;
  if (text === 'C' || text === 'F') return { unit: unitNamed(`°${text}`), next: at + 1 };
  if (text === 'in' && (gap === '' || !line.follows(at + 1))) return { unit: unitNamed('inch'), next: at + 1 };
  return undefined;
}

/** "an hour", "a week" */
function readOneUnit(line: Line, from: number): Value | undefined {
  const named = line.is(from, 'article') && line.follows(from + 1) ? line.match(from + 1, 'unit') : undefined;
  if (!named || (line.is(from + 1, 'ordinal') && line.isCounted(named.next))) return undefined;
  return addHalf(line, makeValue(from, named.next, { amount: 1, unit: unitNamed(named.meaning), isWeak: true }));
}

/** "daily", "every other week", "per kg", "/s", "twice". A rate is known by its period. */
function readRate(line: Line, from: number): Value | undefined {
  const times = line.match(from, 'times');
  if (times)
    return makeValue(from, times.next, {
      amount: Number(times.meaning),
      unit: unitNamed('times'),
      isWeak: times.meaning === '1',
    });
  const frequency = line.match(from, 'frequency');
  if (frequency) {
    const [count, period] = frequency.meaning.split(' ');
    return makeValue(from, frequency.next, { amount: Number(count), unit: unitNamed(period), manner: 'rate' });
  }
  const isSlash = line.at(from).text === '/';
  const every = isSlash ? { meaning: '1', next: from + 1 } : line.match(from, 'every');
  if (!every || !line.follows(every.next)) return undefined;
  // Spanish and Portuguese "por dos días" means "for two days".
  const counted = isSlash || /^(?:por|par|al|ao)$/.test(line.at(from).word) ? undefined : readMeasure(line, every.next);
  if (counted?.unit) return { ...counted, from, manner: 'rate', isWeak: false };
  const period =
    isSlash || line.is(every.next, 'unit') || line.at(every.next).text.length > 1 ? readUnit(line, every.next) : undefined;
  if (period) return makeValue(from, period.next, { amount: Number(every.meaning), unit: period.unit, manner: 'rate' });
  // "every second" on its own
  return every.meaning === '2' && line.is(every.next - 1, 'unit') && !line.isCounted(every.next)
    ? makeValue(from, every.next, { amount: 1, unit: unitNamed('s'), manner: 'rate' })
    : undefined;
}
