import type { Line, Match } from './line.js';
import { readNumber } from './number-words.js';
import { makeValue, type Value } from './value.js';

interface Clock {
  hour: number;
  minute: number;
  next: number;
  /** Written so that it can only be a time. */
  isPlain: boolean;
}

const nameOf = (hour: number, minute: number): string => `${hour % 24}:${minute}`;

/** A time of day: 14:30, 2.30 pm, ten o'clock, noon, 14 Uhr, 14h30, 午後2時30分. */
export function readTime(line: Line, from: number): Value | undefined {
  const named = line.match(from, 'namedTime');
  if (named) return makeValue(from, named.next, { name: nameOf(Number(named.meaning), 0) });

  const spoken = readSpokenTime(line, from);
  if (spoken) return spoken;

  // In Chinese and Japanese, the half of the day comes first.
  const before = line.at(from).text >= '\u3000' ? line.match(from, 'clock') : undefined;
  const clock = readClock(line, before && before.meaning !== 'clock' ? before.next : from);
  if (!clock || clock.hour > 24 || clock.minute > 59) return undefined;
  const after = markAfter(line, clock.next);
  if (!after && !clock.isPlain) return undefined;

  const { hour, minute } = clock;
  const half = (before ?? after)?.meaning;
  const next = after?.next ?? clock.next;
  if (hour <= 12 && (half === 'am' || half === 'pm'))
    return makeValue(from, next, { name: nameOf((hour % 12) + (half === 'pm' ? 12 : 0), minute) });
  const isClear = hour > 12 || line.at(from).text[0] === '0';
  return makeValue(from, next, {
    name: nameOf(hour, minute),
    otherName: isClear ? undefined : nameOf(hour + 12, minute),
    isExact: isClear && hour < 24,
  });
}

/** "a quarter to nine", "halb acht" */
function readSpokenTime(line: Line, from: number): Value | undefined {
  const offset = line.match(from, 'clockOffset');
  const number = offset && readNumber(line, offset.next);
  if (!number || !Number.isInteger(number.amount) || number.amount < 1 || number.amount > 12 || number.manner !== '')
    return undefined;
  const mark = markAfter(line, number.next);
  // "from a quarter to one third", "from a quarter to two cups"
  if (!mark && (line.is(number.next, 'denominator') || line.is(number.next, 'unit'))) return undefined;
  const minutes = ((number.amount % 12) * 60 + Number(offset.meaning) + 720) % 720;
  const [early, late] = [0, 12].map((hours) => nameOf(Math.floor(minutes / 60) + hours, minutes % 60));
  const isTold = mark?.meaning === 'am' || mark?.meaning === 'pm';
  return makeValue(from, mark?.next ?? number.next, {
    name: mark?.meaning === 'pm' ? late : early,
    otherName: isTold ? undefined : late,
    isExact: false,
  });
}

function markAfter(line: Line, index: number): Match | undefined {
  const mark = line.follows(index) ? line.match(index, 'clock') : undefined;
  // The 時 of 時間 is an hour's length.
  if (!mark || (line.match(index, 'unit')?.next ?? 0) > mark.next) return undefined;
  return line.at(index).text >= '\u3000' && mark.meaning !== 'clock' ? undefined : mark;
}

function readClock(line: Line, from: number): Clock | undefined {
  const digits = /^(\d\d?)([:.])(\d\d)$/.exec(line.at(from).text);
  if (digits) return { hour: Number(digits[1]), minute: Number(digits[3]), next: from + 1, isPlain: digits[2] === ':' };
  const number = readNumber(line, from);
  if (!number || !Number.isInteger(number.amount) || number.manner !== '') return undefined;
  const { amount: hour, next } = number;
  const mark = line.at(next).text;
  if (mark === 'h' && /^\d\d$/.test(line.at(next + 1).text) && line.lexicon.name !== 'english' && line.follows(next + 1)) {
    return { hour, minute: Number(line.at(next + 1).text), next: next + 2, isPlain: true };
  }
  if (/^[点點时時]$/.test(mark)) {
    if (line.at(next + 1).text === '半') return { hour, minute: 30, next: next + 2, isPlain: true };
    const minutes = readNumber(line, next + 1);
    if (minutes && line.at(minutes.next).text === '分')
      return { hour, minute: minutes.amount, next: minutes.next + 1, isPlain: true };
    // 一点 is "a little", and 三点五 is 3.5.
    if (number.isWeak || minutes) return undefined;
  }
  return { hour, minute: 0, next, isPlain: false };
}
