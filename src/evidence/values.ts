import { type Comparison, isInCode, textOf } from '../compare/comparison.js';
import { type Difference, FIT, isAboutValue } from '../compare/differences.js';
import type { Discrepancy } from '../compare/relate.js';
import { hasYear, isYear } from '../language/dates.js';
import type { Line } from '../language/line.js';
import { readUnit } from '../language/quantities.js';
import { inBaseUnit } from '../language/units.js';
import type { Value } from '../language/value.js';
import { isName } from '../terms/codes.js';
import { standsInAddress } from '../terms/contacts.js';
import { SIDES, type Term, weightOf } from '../terms/term.js';
import { mentions, standsUnder } from './mentions.js';
import { bestSurroundings } from './surroundings.js';

/** About the plainest change of a value. All are 0 where no value differs. */
export type ValueSignals = ReturnType<typeof signalsOf>;

const FAR = 16;
const MOST_WORDS_OF_A_STAMP = 3;
const OUTLINE_NUMBER = /^[A-Z]?\d{1,2}(?:[.-]\d{1,2})+[a-z]?$|^\d{1,3}[a-z]\d*[a-z]?$/;

let allZero: ValueSignals | undefined;

export function valueSignals({ comparison, differences }: Discrepancy): ValueSignals {
  const own = differences.filter(isAboutValue);
  if (own.length > 0) return signalsOf(comparison, own);
  allZero ??= signalsOf(comparison, []);
  return allZero;
}

function signalsOf(comparison: Comparison, own: Difference[]) {
  const best = bestSurroundings(comparison, own);
  const { passages, terms, lines } = comparison;
  const ends = SIDES.flatMap((side) => {
    const term = best?.difference.terms[side].find(({ value }) => value);
    return term ? [{ side, term, value: term.value as Value, line: lines[side], text: textOf(comparison, side, term) }] : [];
  });
  type End = (typeof ends)[number];
  const [a, b] = ends;
  const count = (test: (end: End) => unknown): number => (a && test(a) ? 1 : 0) + (b && test(b) ? 1 : 0);
  const counted = ends.map(({ side, term, line }) => (line.isCounted(term.next) ? terms[side][term.index + 1]?.key : undefined));
  const isBounded = ({ side, term }: End): boolean =>
    near(side, term).some(({ role }) => role === 'bound') || terms[side][term.index + 1]?.key === '+';
  const isRequired = ({ side, term }: End): boolean =>
    terms[side].slice(0, term.index).some(({ meaning }) => /must|need/.test(meaning));
  const near = (side: 0 | 1, { index }: Term): Term[] => terms[side].slice(Math.max(0, index - 3), index + 3);
  return {
    fit: best?.difference.fit ?? 0,
    changed: own.filter(({ fit }) => fit > FIT.unanswered).length,
    unanswered: own.filter(({ fit }) => fit === FIT.unanswered).length,
    sides: ends.length,
    shorterRun: best?.shorterRun ?? 0,
    run: best?.run ?? 0,
    window: best?.window ?? 0,
    clause: best?.clause ?? 0,
    /** The value that seems to have gone stands elsewhere in the other text. */
    standsInOther: count(({ side, term }) => terms[1 - side].some(({ key }) => key === term.key)),
    /** The two are the only list of each text, in another order: "Monday and Friday" / "Friday and Monday". */
    reordered: b ? count(({ side, term }) => isOnlyListWith(comparison, side, term, ends[1 - side].term)) : 0,
    units: count(({ value }) => value.unit),
    sameUnit: Number(b !== undefined && a.value.unit !== undefined && a.value.unit.family === b.value.unit?.family),
    sameCounted: Number(counted[0] !== undefined && counted[0] === counted[1]),
    money: count(({ value }) => value.unit?.family === 'money' || value.unit?.family === 'share'),
    bounded: count(isBounded),
    required: count(isRequired),
    /** A version that is asked for, unlike the one that a document describes. */
    requiredVersion: count((end) => end.value.manner === 'version' && (isBounded(end) || isRequired(end))),
    contact: count(({ value }) => value.manner === 'contact'),
    weak: count(({ value }) => value.isWeak),
    ordinal: count(({ value }) => value.manner === 'ordinal'),
    rate: count(({ value }) => value.manner === 'rate'),
    unlimited: count(({ value }) => value.amount === Number.POSITIVE_INFINITY),
    date: count(({ value }) => value.kind === 'date'),
    year: count(({ text }) => isYear(text) || /\b(?:19|20)\d\d$/.test(text)),
    version: count(({ value }) => value.manner === 'version'),
    named: count(({ value }) => value.kind === 'number' && value.name !== ''),
    spelled: count(({ text }) => !/\d/.test(text)),
    digits: Math.max(0, ...ends.map(({ value, text }) => (value.unit ? 0 : text.replace(/\D/g, '').length))),
    ratio: b ? ratioOf(a.value, b.value) : 0,
    outline: count(({ value, text }) => !value.unit && OUTLINE_NUMBER.test(text)),
    opens: count(({ term, value }) => term.index === 0 && !value.unit),
    closes: count(({ side, term, value }) => term.index === terms[side].length - 1 && !value.unit),
    bracketed: count(({ line, term }) => line.at(term.from).gap.includes('(') || line.at(term.from - 1).text === '['),
    glued: count(
      ({ line, term }) => term.from > 0 && /^[-.:]?$/.test(line.at(term.from).gap) && line.at(term.from).text < '\u3000',
    ),
    afterName: count(({ line, term }) => line.follows(term.from) && isName(line, term.from - 1)),
    /** How many terms before it the last label, or word for one, stands: "Sections 4.2 (Fees) and 8.4". */
    afterLabel: Math.max(0, ...ends.map(({ side, term, line }) => distanceFromLabel(terms[side], term, line))),
    /** The same figures, read in two ways: "10h00" / "10h", "256 KB" / "256 KiB". */
    sameFigures: Number(
      b !== undefined && figuresOf(a) === figuresOf(b) && (!a.value.unit || !b.value.unit || isNear(a.value, b.value)),
    ),
    /** They are parts of two names, as in "SHA1" and "MD5". */
    otherNames: Number(b !== undefined && lettersOf(a) !== '' && lettersOf(b) !== '' && lettersOf(a) !== lettersOf(b)),
    postal: count(({ side, term, line }) => standsInAddress(passages[side].text, line.at(term.from).start)),
    /** The statement, its lead-in, heading or columns name a limit, a default or a price. */
    ofFigure: count(({ side }) => mentions(comparison.ownReadings[side], 'figure')),
    underFigure: count(({ side }) => standsUnder(passages[side], 'figure')),
    boundSomewhere: count(({ side }) => terms[side].some(({ role }) => role === 'bound')),
    underBound: count(({ side }) => standsUnder(passages[side], 'bound') || standsUnder(passages[side], 'obligation')),
    /** One has no unit, but that of the other follows soon: "18 months" / "12 consecutive months". */
    unitNearby: b
      ? count(({ side, term, value }) => !value.unit && hasUnitNearby(comparison, side, term, ends[1 - side].term))
      : 0,
    afterCopula: count(({ line, term }) => line.is(term.from - 1, 'copula') || /[:=]/.test(line.at(term.from).gap)),
    counting: count(({ line, term, value }) => !value.unit && line.isCounted(term.next)),
    /** One is the other with a part more: "4.0" / "4.0.3", "July 2019" / "10 July 2019", an address with its floor. */
    extended: Number(b !== undefined && !a.value.unit && !b.value.unit && extendsOther(a.text, b.text)),
    /** A label or a release counts up by one, and a limit seldom does. */
    step: Number(b !== undefined && Math.abs(a.value.amount - b.value.amount) === 1),
    round: count(
      ({ value }) => value.amount % 5 === 0 || value.amount % 6 === 0 || Number.isInteger(Math.log2(value.amount / 4)),
    ),
    /** A date with hardly a word beside it is a stamp, in whatever language. */
    bareDate: count(
      ({ side, value }) =>
        value.kind === 'date' &&
        terms[side].some((term) => term.value && hasYear(term.value)) &&
        weightOf(terms[side]) <= MOST_WORDS_OF_A_STAMP,
    ),
    fiveDigits: count(({ value, text }) => !value.unit && /(?<![\d,.])\d{4,6}\b/.test(text) && !hasYear(value)),
    inCode: count(({ side, term }) => isInCode(comparison, side, term)),
  };
}

function isOnlyListWith({ terms, lines }: Comparison, side: 0 | 1, { index }: Term, other: Term): boolean {
  const [joiner, ...more] = terms[side].filter(({ from }) => lines[side].is(from, 'conjunction'));
  if (!joiner || more.length > 0) return false;
  return Math.abs(joiner.index - index) === 1 && terms[side][2 * joiner.index - index]?.key === other.key;
}

function hasUnitNearby({ lines }: Comparison, side: 0 | 1, { next }: Term, other: Term): boolean {
  const family = other.value?.unit?.family;
  return family !== undefined && [0, 1, 2].some((step) => readUnit(lines[side], next + step)?.unit.family === family);
}

function extendsOther(...texts: string[]): boolean {
  const [fewer, more] = texts.map((text): string[] => text.match(/\d+/g) ?? []).sort((a, b) => a.length - b.length);
  return fewer.length > 0 && fewer.length < more.length && fewer.every((digits) => more.includes(digits));
}

/** How many powers of ten lie between two amounts. */
function ratioOf(a: Value, b: Value): number {
  const ratio = Math.abs(Math.log10(Math.abs(inBaseUnit(a.amount, a.unit) / inBaseUnit(b.amount, b.unit))));
  return Number.isFinite(ratio) ? ratio : 0;
}

function distanceFromLabel(terms: Term[], { index, value }: Term, line: Line): number {
  const label = value?.unit
    ? undefined
    : terms.slice(0, index).findLast(({ role, from }) => role === 'label' || line.is(from, 'label'));
  return Math.min(FAR, label ? index - label.index : FAR);
}

function figuresOf({ text, value }: { text: string; value: Value }): string {
  return /[1-9]/.test(text) ? text.replace(/(?<=\d\D)00\b|[^\d.,/-]/g, '') : `${value.amount} ${text}`;
}

function isNear(a: Value, b: Value): boolean {
  return a.unit?.dimension === b.unit?.dimension && ratioOf(a, b) < 0.05;
}

function lettersOf({ value }: { value: Value }): string {
  return value.kind === 'number' && !value.unit ? value.name.replace(/\P{L}/gu, '') : '';
}
