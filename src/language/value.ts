import { areRoughlyEqual, inBaseUnit, type Unit } from './units.js';

/** A number, quantity, date or time, read from a run of tokens. */
export interface Value {
  kind: 'number' | 'date';
  /** NaN where it is no amount, and `name` says what it is. */
  amount: number;
  /** "2025-03-03", "14:30", "3.10.2". */
  name: string;
  /** The name that it would have if read the other way, as for 03/04/2025. */
  otherName?: string;
  unit?: Unit;
  /** Sets apart spellings that have one meaning but may not replace each other: "third" and "3", "daily" and "one day". */
  manner: '' | 'ordinal' | 'rate' | 'version' | 'contact' | `${number} times`;
  /** False where it can be read two ways. It then never makes a variant. */
  isExact: boolean;
  /** It may be no number at all: "one", "first", "an hour". */
  isWeak: boolean;
  /** Token indexes: the whole of it, and the number without its unit. */
  from: number;
  next: number;
  numberFrom: number;
  numberNext: number;
}

export function makeValue(from: number, next: number, details: Partial<Value>): Value {
  return {
    kind: details.kind ?? 'number',
    amount: details.amount ?? Number.NaN,
    name: details.name ?? '',
    otherName: details.otherName,
    unit: details.unit,
    manner: details.manner ?? '',
    isExact: details.isExact ?? true,
    isWeak: details.isWeak ?? false,
    from,
    next,
    numberFrom: from,
    numberNext: next,
  };
}

/** Equal for 1 hour and sixty minutes. */
export function meaningOf({ amount, name, unit }: Value): string {
  const size = Number.isNaN(amount) ? name : rounded(inBaseUnit(amount, unit));
  if (!unit) return `${size}`;
  return `${size} ${Number.isNaN(amount) ? unit.symbol : unit.dimension}`;
}

/** Whether two values of different meaning may still be one: rounded, converted, or with the unit left out. */
export function mayBeEqual(a: Value, b: Value): boolean {
  if (isSameMonth(a, b) || isSameMonth(b, a)) return true;
  if (a.name !== '' || b.name !== '') return (a.otherName === b.name) !== (b.otherName === a.name);
  if (a.unit && b.unit) return areRoughlyEqual(a.amount, a.unit, b.amount, b.unit);
  const [bare, measured] = a.unit ? [b, a] : [a, b];
  if (measured.unit?.dimension === 'share')
    return Math.abs(bare.amount * 100 - inBaseUnit(measured.amount, measured.unit)) < 0.5 && bare.amount < 1;
  return bare.amount === measured.amount;
}

/** "July 2021" and "1 July 2021" */
function isSameMonth(month: Value, day: Value): boolean {
  return month.kind === 'date' && month.name.endsWith('-?') && day.name === month.name.replace(/\?$/, '1');
}

/** Drops the error of floating point, by which 0.07 m would not be 7 cm. */
function rounded(amount: number): number {
  return Number.isInteger(amount) ? amount : Number(amount.toPrecision(14));
}
