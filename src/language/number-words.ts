import type { Line, Match } from './line.js';
import { readNumeral } from './numerals.js';
import { makeValue, type Value } from './value.js';

/** A summand of a number, and the room that it leaves for more: 200 leaves 100, 20 leaves 10, and 7 none. */
interface Part {
  amount: number;
  room: number;
  /** The token after it. */
  next: number;
}

const sumOf = (parts: Part[]): number => parts.reduce((sum, part) => sum + part.amount, 0);

/** The readers of dates, times and quantities ask for the same number, one after another. */
let latest: { line: Line; from: number; number: Value | undefined } | undefined;

/** Any number without its sign or unit: "two hundred and five", "3.5 million", "two-thirds", "三万五千". */
export function readNumber(line: Line, from: number): Value | undefined {
  if (line.at(from).type === 'word' && !line.entry(from).startsValue) return undefined;
  if (latest?.line !== line || latest.from !== from) latest = { line, from, number: parseNumber(line, from) };
  return latest.number;
}

function parseNumber(line: Line, from: number): Value | undefined {
  const numeral = readNumeral(line, from);
  if (numeral && line.entry(numeral.next).phrases.length === 0 && line.at(numeral.next).text < '\u3000') return numeral;
  if (numeral && (numeral.name !== '' || numeral.manner === 'ordinal')) return numeral;
  const whole = readDigitCharacters(line, from) ?? readWhole(line, from, numeral);
  if (!whole) return readLoneFraction(line, from);
  if (whole.manner === 'ordinal') return whole;
  return readFraction(line, whole) ?? readDecimals(line, whole) ?? addHalf(line, whole);
}

/** "and a half", after a number or after its unit. */
export function addHalf(line: Line, value: Value): Value {
  const joined = line.match(value.next, 'joiner')?.next;
  const at = joined === undefined ? value.next : (line.match(joined, 'article')?.next ?? joined);
  const half = line.match(at, 'denominator');
  const isAdded = joined === undefined ? value.unit !== undefined && line.at(at).gap === '' : line.follows(value.next);
  if (half?.meaning !== '2' || !isAdded || !Number.isInteger(value.amount)) return value;
  return makeValue(value.from, half.next, { ...value, amount: value.amount + 0.5, isWeak: false });
}

function readWhole(line: Line, from: number, numeral: Value | undefined): Value | undefined {
  let parts: Part[] = numeral ? [{ amount: numeral.amount, room: 0, next: numeral.next }] : [];
  let next =
    numeral?.next ?? (line.is(from, 'article') && line.is(from + 1, 'scale') && line.follows(from + 1) ? from + 1 : from);
  let isOrdinal = false;
  // An ordinal ends a number, but for "vigésimo primero".
  while ((!isOrdinal || line.is(next, 'ordinal')) && (next === from || line.follows(next))) {
    const scale = line.match(next, 'scale') ?? ordinalScale(line, next);
    const grown = scale ? scaled(parts, scale) : added(line, parts, next);
    if (!grown) {
      // In "one hundred and two hundred", the "two" began another number.
      if (scale && parts.length > 1 && line.is(parts[parts.length - 2].next, 'joiner')) parts.pop();
      break;
    }
    parts = grown;
    next = parts[parts.length - 1].next;
    isOrdinal = line.is(next - 1, 'ordinal') && !line.is(next - 1, 'cardinal');
  }
  if (parts.length === 0) return undefined;
  const sum = sumOf(parts);
  const amount = Number.isInteger(sum) && sum < 1e15 ? sum : Number(sum.toPrecision(15));
  const isWeak = !numeral && amount === 1;
  return makeValue(from, parts[parts.length - 1].next, {
    amount,
    isWeak,
    isExact: numeral?.isExact,
    manner: isOrdinal ? 'ordinal' : '',
  });
}

function ordinalScale(line: Line, index: number): Match | undefined {
  const ordinal = line.match(index, 'ordinal');
  return ordinal && Number(ordinal.meaning) >= 100 ? ordinal : undefined;
}

/** A scale multiplies all the smaller parts before it. */
function scaled(parts: Part[], { meaning, next }: Match): Part[] | undefined {
  const scale = Number(meaning);
  const kept = parts.filter((part) => part.room >= scale);
  const amount = (kept.length === parts.length ? 1 : sumOf(parts.slice(kept.length))) * scale;
  if (kept.length > 0 && amount >= kept[kept.length - 1].room) return undefined;
  return [...kept, { amount, room: scale === 12 ? 0 : scale, next }];
}

function added(line: Line, parts: Part[], index: number): Part[] | undefined {
  const room = parts.length === 0 ? Number.POSITIVE_INFINITY : parts[parts.length - 1].room;
  // "Twenty and five" is two numbers in English, but "treinta y cinco" is one.
  const canJoin = parts.length > 0 && (room >= 100 || line.lexicon.name !== 'english');
  const at = (canJoin ? line.match(index, 'joiner')?.next : undefined) ?? index;
  const word = numberWordAt(line, at, parts.length > 0);
  const amount = Number(word?.meaning);
  if (!word || amount >= room || (at > index && !line.follows(at)) || (amount === 0 && parts.length > 0)) return undefined;
  return [...parts, { amount, room: roomAfter(amount, line.is(at, 'ordinal'), line), next: word.next }];
}

function numberWordAt(line: Line, index: number, continues: boolean): Match | undefined {
  const { type, text, gap } = line.at(index);
  // 3万5000
  if (type === 'digits') return continues && gap === '' && /^\d+$/.test(text) ? { meaning: text, next: index + 1 } : undefined;
  const cardinal = line.match(index, 'cardinal');
  const ordinal = line.match(index, 'ordinal');
  // "A thirty-second delay" is no ordinal.
  if (continues && ordinal && line.is(index, 'unit') && line.isCounted(ordinal.next)) return undefined;
  return ordinal && ordinal.next > (cardinal?.next ?? 0) ? ordinal : cardinal;
}

function roomAfter(amount: number, isOrdinal: boolean, line: Line): number {
  if (amount >= 100 && amount % 100 === 0) return 100;
  if (amount < (isOrdinal ? 10 : 20) || amount % 10 !== 0) return 0;
  // soixante-douze, quatre-vingt-quinze
  return line.lexicon.name === 'french' && (amount === 60 || amount === 80) ? 20 : 10;
}

/** 二〇二五 */
function readDigitCharacters(line: Line, from: number): Value | undefined {
  let digits = '';
  for (let index = from; line.at(index).text.length === 1 && (index === from || line.at(index).gap === ''); index++) {
    const digit = line.match(index, 'cardinal');
    if (!digit) break;
    digits += digit.meaning;
  }
  if (digits.length < 3 && !digits.includes('0', 1)) return undefined;
  return makeValue(
    from,
    from + digits.length,
    digits.length > 9 || digits[0] === '0' ? { name: digits } : { amount: Number(digits) },
  );
}

/** "half", "a quarter", "die Hälfte" */
function readLoneFraction(line: Line, from: number): Value | undefined {
  const hasArticle = line.is(from, 'article');
  const value = readFraction(line, makeValue(from, hasArticle ? from + 1 : from, { amount: 1 }));
  if (!value || (!hasArticle && line.is(from, 'unit') && !line.is(value.next, 'preposition') && !line.is(value.next, 'article')))
    return undefined;
  const scale = line.is(value.next, 'article') ? line.match(value.next + 1, 'scale') : undefined;
  return scale ? makeValue(from, scale.next, { amount: value.amount * Number(scale.meaning) }) : value;
}

function readFraction(line: Line, { from, next, amount }: Value): Value | undefined {
  // 三分之一 and 3分の1 name the denominator first.
  if (line.at(next).text === '分' && /^[之の]$/.test(line.at(next + 1).text)) {
    const numerator = readWhole(line, next + 2, readNumeral(line, next + 2));
    const parts = numerator && readDecimals(line, numerator);
    return numerator && makeValue(from, (parts ?? numerator).next, { amount: (parts ?? numerator).amount / amount });
  }
  const denominator = next === from || line.follows(next) ? line.match(next, 'denominator') : undefined;
  if (!denominator || line.at(from).type === 'digits' || amount >= Number(denominator.meaning)) return undefined;
  // "A third attempt" is no fraction.
  if (line.is(next, 'ordinal') && line.at(next).gap !== '-' && line.isCounted(denominator.next)) return undefined;
  return makeValue(from, denominator.next, { amount: amount / Number(denominator.meaning) });
}

/** "two point five" */
function readDecimals(line: Line, whole: Value): Value | undefined {
  if (!line.is(whole.next, 'decimalPoint') || !Number.isInteger(whole.amount)) return undefined;
  let decimals = '';
  let next = whole.next + 1;
  for (; line.follows(next) && line.match(next, 'cardinal')?.meaning.length === 1; next++)
    decimals += line.match(next, 'cardinal')?.meaning;
  if (decimals === '' || line.is(next, 'scale')) return undefined;
  return makeValue(whole.from, next, { amount: Number(`${whole.amount}.${decimals}`) });
}
