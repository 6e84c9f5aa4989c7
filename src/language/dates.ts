import type { Line, Match } from './line.js';
import { readNumber } from './number-words.js';
import { readUnit } from './quantities.js';
import { makeValue, type Value } from './value.js';

interface Part {
  amount: number;
  next: number;
}

const UNKNOWN = '?';
const INSIDE_DATE = /^[.,-]{0,2} ?$/;
/** These are dates only with a capital, as in "Sat" or "March". */
const ALSO_WORDS = /^(?:may|march|august|mar|jan|dec|sep|oct|sat|sun|wed|weds|mon)$/;

/** A date, a month or a weekday. */
export function readDate(line: Line, from: number): Value | undefined {
  const weekday = line.match(from, 'weekday');
  if (weekday && isWrittenAsName(line, from)) {
    // "Closed on Mondays" is not "closed on Monday".
    const manner = /(?:day|tag|di|che|do|go|feira)s$/.test(line.at(weekday.next - 1).word) ? 'rate' : '';
    return makeValue(from, weekday.next, { kind: 'date', name: `weekday ${weekday.meaning}`, manner });
  }
  return readNumericDate(line, from) ?? readMonthFirst(line, from) ?? readDayFirst(line, from) ?? readUnspacedDate(line, from);
}

export function hasYear({ kind, name, amount }: Value): boolean {
  return kind === 'date' && (/^\d{2,4}-/.test(name) || amount > 0);
}

export function isYear(digits: string): boolean {
  return /^(?:19|20)\d\d$/.test(digits);
}

function dateOf(from: number, next: number, year: number | undefined, month: number, day: number | undefined): Value {
  return makeValue(from, next, { kind: 'date', name: `${year ?? UNKNOWN}-${month}-${day ?? UNKNOWN}` });
}

function readNumericDate(line: Line, from: number): Value | undefined {
  const { type, text } = line.at(from);
  const parts =
    type === 'digits' && /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d\d?)(?:[-/.](\d\d?)[-/.](\d{4})|\/(\d\d?)\/(\d\d))$/.exec(text);
  if (!parts) return undefined;
  const [first, second, third] = parts.slice(1).filter(Boolean).map(Number);
  if (parts[1]) return second <= 12 && third <= 31 ? dateOf(from, from + 1, first, second, third) : undefined;
  if (Math.min(first, second) > 12 || Math.min(first, second) === 0 || Math.max(first, second) > 31) return undefined;
  const [dayFirst, monthFirst] = [dateOf(from, from + 1, third, second, first), dateOf(from, from + 1, third, first, second)];
  const date = second > 12 ? monthFirst : dayFirst;
  if (first > 12 || second > 12 || first === second) return { ...date, isExact: third > 99 };
  return { ...date, otherName: monthFirst.name, isExact: false };
}

/** "March 3, 2025", "March 2025", "March" */
function readMonthFirst(line: Line, from: number): Value | undefined {
  const month = line.match(from, 'month');
  if (!month || !isWrittenAsName(line, from)) return undefined;
  const day = /^\.? $/.test(line.at(month.next).gap) ? readDay(line, month.next) : undefined;
  const ownDay =
    day && !readUnit(line, day.next) && !line.is(day.next, 'month') && line.lexicon.name === 'english' ? day : undefined;
  const year = readYear(line, (ownDay ?? month).next);
  const isModal =
    line.is(from, 'obligation') && (line.at(from).text !== 'May' || (line.startsSentence(from) && line.follows(month.next)));
  if (isModal && !year && !ownDay) return undefined;
  return dateOf(from, (year ?? ownDay ?? month).next, year?.amount, Number(month.meaning), ownDay?.amount);
}

/** "3 March 2025", "3rd of March", "3. März", "17-Mar-2017" */
function readDayFirst(line: Line, from: number): Value | undefined {
  const day = readDay(line, line.at(from).word === 'the' ? from + 1 : from);
  if (!day) return undefined;
  const at = line.match(day.next, 'dateJoiner')?.next ?? day.next;
  const month: Match | undefined = /^\.?[ -]?$/.test(line.at(at).gap) ? line.match(at, 'month') : undefined;
  if (!month) return undefined;
  const year = readYear(line, month.next);
  if (!year && (!isWrittenAsName(line, at) || line.at(at).text === 'MAY')) return undefined;
  return dateOf(from, (year ?? month).next, year?.amount, Number(month.meaning), day.amount);
}

/** 2025年3月3日, 3月3日, 2025年 */
function readUnspacedDate(line: Line, from: number): Value | undefined {
  if (line.lexicon.name !== 'chinese' && line.lexicon.name !== 'japanese') return undefined;
  const partAt = (index: number, marks: string): Part | undefined => {
    const number = readNumber(line, index);
    return number && marks.includes(line.at(number.next).text || ' ')
      ? { amount: number.amount, next: number.next + 1 }
      : undefined;
  };
  const year = partAt(from, '年');
  const month = partAt(year?.next ?? from, '月');
  if (!month) return year && year.amount > 1000 ? makeValue(from, year.next, { kind: 'date', amount: year.amount }) : undefined;
  const day = partAt(month.next, '日号號');
  return dateOf(from, (day ?? month).next, year?.amount, month.amount, day?.amount);
}

function readDay(line: Line, from: number): Part | undefined {
  const { type, text } = line.at(from);
  if (type === 'digits' ? !/^\d\d?$/.test(text) : line.is(from, 'article')) return undefined;
  const number = readNumber(line, from);
  return number && Number.isInteger(number.amount) && number.amount >= 1 && number.amount <= 31 ? number : undefined;
}

function readYear(line: Line, from: number): Part | undefined {
  const at = line.match(from, 'dateJoiner')?.next ?? from;
  const { text, gap } = line.at(at);
  if (!/^[12]\d{3}$/.test(text) || !INSIDE_DATE.test(gap)) return undefined;
  return isYear(text) || !line.isCounted(at + 1) ? { amount: Number(text), next: at + 1 } : undefined;
}

function isWrittenAsName(line: Line, index: number): boolean {
  return line.lexicon.name !== 'english' || line.isCapitalised(index) || !ALSO_WORDS.test(line.at(index).word);
}
