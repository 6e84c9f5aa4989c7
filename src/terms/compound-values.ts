import type { Line } from '../language/line.js';
import { inBaseUnit } from '../language/units.js';
import { meaningOf, type Value } from '../language/value.js';
import { referenceTerm, type Term, termOf, valueTerm } from './term.js';

/** Joins neighbouring terms that are one value or one reference, and gives both ends of a range their unit. */
export function joinTerms(line: Line, terms: Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    const value = last?.value && term.value && joinValues(line, last.value, term.value);
    const chainStart = term.role === 'label' ? startOfChain(line, joined) : undefined;
    if (value) {
      joined[joined.length - 1] = valueTerm(value);
    } else if (chainStart !== undefined) {
      joined.splice(chainStart, 2, referenceTerm('label', line, joined[chainStart].from, term.next));
    } else {
      // So that "2-5" is aligned with "2 to 5".
      if (last?.value && term.value && /^ ?- ?$/.test(line.at(term.from).gap) && last.next === term.from) {
        const [through] = line.lexicon.language.phrases.through.split(' ');
        joined.push(termOf('word', term.from, term.from, through, through));
      }
      joined.push(term);
    }
  }
  shareUnits(line, joined);
  return joined;
}

/** "§ 3 Absatz 1 und Absatz 2" is one reference, however many parts it has. */
function startOfChain(line: Line, terms: Term[]): number | undefined {
  const last = terms.length - 1;
  const isLink = last >= 1 && terms[last].role === 'word' && line.is(terms[last].from, 'conjunction');
  const start = isLink ? last - 1 : last;
  return terms[start]?.role === 'label' && terms[start].next - terms[start].from < 40 ? start : undefined;
}

function joinValues(line: Line, first: Value, second: Value): Value | undefined {
  const whole = { from: first.from, next: second.next, numberFrom: first.from, numberNext: second.next };
  const { gap } = line.at(second.from);
  // forty-five (45) days
  const isSpelledTwice = (line.at(first.numberNext - 1).type === 'digits') !== (line.at(second.numberNext - 1).type === 'digits');
  if (
    gap.trim() === '(' &&
    isSpelledTwice &&
    first.amount === second.amount &&
    (!first.unit || !second.unit || first.unit.symbol === second.unit.symbol || second.unit.family === 'money')
  ) {
    return { ...first, ...whole, numberNext: second.numberNext, unit: second.unit ?? first.unit, isWeak: false };
  }
  if (!first.unit || !second.unit || !line.follows(second.from)) return undefined;
  // twice a day
  if (
    first.unit.symbol === 'times' &&
    second.unit.family === 'time' &&
    (second.manner === 'rate' || line.is(second.from, 'article'))
  ) {
    const manner = first.amount === 1 ? 'rate' : (`${first.amount} times` as const);
    return {
      ...second,
      ...whole,
      numberNext: first.next,
      amount: second.amount / first.amount,
      manner,
      isExact: first.isExact,
      isWeak: false,
    };
  }
  // 1 hour 30 minutes
  const size = inBaseUnit(second.amount, second.unit);
  const isRemainder =
    first.unit.dimension === second.unit.dimension &&
    size > 0 &&
    size < first.unit.factor &&
    second.unit.factor < first.unit.factor;
  if (
    !isRemainder ||
    gap === '-' ||
    first.manner !== '' ||
    second.manner !== '' ||
    !/^(?:h|min|year|ft|lb)$/.test(first.unit.symbol)
  )
    return undefined;
  return { ...first, ...whole, amount: first.amount + size / first.unit.factor, isExact: first.isExact && second.isExact };
}

/** In "1 to 2 hours" the 1 is an hour too, and so differs from the 1 in "1 to 120 minutes". */
function shareUnits(line: Line, terms: Term[]): void {
  for (let index = terms.length - 2; index >= 0; index--) {
    const { value } = terms[index];
    if (!value || value.unit || value.kind === 'date' || value.name !== '' || value.manner !== '') continue;
    const link = terms[index + 1];
    const isLinked =
      link.from === link.next ||
      /^[x×~〜]$/.test(link.form) ||
      line.is(link.from, 'through') ||
      line.is(link.from, 'conjunction');
    const other = link.value ?? (isLinked ? terms[index + 2]?.value : undefined);
    if (other?.unit && other.manner === '' && !other.isWeak && (!link.value || line.at(link.from).gap === ', '))
      value.unit = other.unit;
  }
}

export function nameValue(line: Line, term: Term, value: Value): void {
  term.key = `=${meaningOf(value)}`;
  // Counters share a unit so that their numbers compare, but 3人 is not 3台.
  const isCounter =
    line.at(value.next - 1).text >= '\u3000' && (value.unit?.symbol === 'piece' || value.unit?.symbol === 'times');
  const manner = isCounter ? line.at(value.next - 1).text : value.manner;
  const spelling = value.isExact ? '' : line.text(value.numberFrom, value.numberNext).toLowerCase();
  term.form = `${term.key} ${manner} ${spelling}`;
}
