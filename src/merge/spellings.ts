import { SPELLINGS } from '../language/data/spellings.js';
import { readDate } from '../language/dates.js';
import { likeliestLanguage, scoreLanguages } from '../language/detect.js';
import { Lexicon } from '../language/lexicon.js';
import { Line } from '../language/line.js';
import { readNumber } from '../language/number-words.js';
import { readUnit } from '../language/quantities.js';
import { readTime } from '../language/times.js';
import { tokenize } from '../language/tokens.js';
import { type Unit, unitOfSymbol } from '../language/units.js';
import type { Value } from '../language/value.js';
import { isWord, type Piece, type Pieces, startsSentence } from './pieces.js';

/** A run of pieces that may be spelled in other ways: "thirty minutes", "3 March 2025", "don't", "colour". */
export interface Spelling {
  /** Equal for the spellings of one value or word. */
  meaning: string;
  /** The piece after its last. */
  next: number;
  hasUnit?: boolean;
}

/** In Britain, the American spelling of these is another noun: a check is no cheque, and a meter no metre. */
const TWO_WORDS = /^(?:cheque|storey|programme|(?:micro)?metre|dialogue|kerb)s?$/;
const american = new Map(SPELLINGS.filter(([british]) => !TWO_WORDS.test(british)));
const AMERICAN_WORDS = new Set(american.values());
const AUXILIARY = /^(?:do|does|did|is|are|was|were|has|have|had|will|would|could|should|must|need)$/;
const CONTRACTION = /^(?:(\w+)n't|(i|you|we|they|it|that|there)'(s|re|ve|ll|m))$/;
const LONG_VERBS: Record<string, string> = { s: 'is', re: 'are', ve: 'have', ll: 'will', m: 'am' };
const ENGLISH = /^(?:the|and|with|you|your|this|that|from|must|should|which|when|before|after|until|not|have|they|each)$/i;

/** Units that convert without loss. A day isn't always 24 hours, a gigabyte has two sizes, and 5 °C may be a difference. */
const CONVERTIBLE = new Set('ms s min h mm cm m km ml cl dl l μg mg g kg mV V kV mA A W kW Hz kHz MHz GHz month year'.split(' '));
/** Other symbols that the report takes for one unit may be two: VAC and VDC, kb and kbit. */
const SAME_SYMBOLS = new Set('€ £ ₹ US$ L mL mcg lbs ºC ºF'.split(' '));

/** The report reads a text in no known language as English. That is a guess, and this is evidence. */
export function isEnglish(pieces: Piece[]): boolean {
  return pieces.some(({ form }) => ENGLISH.test(form));
}

/** By the number of its first piece. */
export function spellingsOf({ text, pieces }: Pieces): Map<number, Spelling> {
  const spellings = new Map<number, Spelling>();
  const tokens = tokenize(text);
  const line = new Line(tokens, Lexicon.of(likeliestLanguage(scoreLanguages(tokens))));
  const starts = new Map(pieces.map(({ start }, at) => [start, at]));
  const ends = new Map(pieces.map(({ end }, at) => [end, at + 1]));
  const knowsSeparators = line.lexicon.name !== 'english' || isEnglish(pieces);
  for (let index = 0; index < line.length; ) {
    const value = readValue(line, index, knowsSeparators);
    const [from, next] = [starts.get(line.at(index).start), value && ends.get(line.at(value.next - 1).end)];
    if (value?.meaning && from !== undefined && next !== undefined && standsAlone(pieces, from, next)) {
      spellings.set(from, { ...value, next: next + (endsInAbbreviation(pieces, next, value.meaning) ? 1 : 0) });
    }
    index = value?.next ?? index + 1;
  }
  for (const at of pieces.keys()) {
    const word = spellings.has(at) ? undefined : readWord(pieces, at);
    if (word && standsAlone(pieces, at, word.next)) spellings.set(at, word);
  }
  return spellings;
}

/** In prose, and not joined to more: "v1.10", "4k", "colour.css". */
function standsAlone(pieces: Piece[], from: number, next: number): boolean {
  const isJoined = (at: number): boolean => at > 0 && pieces[at]?.gap === '';
  const isOpen = !isJoined(from) || /^[-—(\u3000-\u9fff]/.test(pieces[from - 1].form);
  const isClosed =
    !isJoined(next) ||
    /^[-—)\u3000-\u9fff]/.test(pieces[next].form) ||
    (/^[.,;:!?]$/.test(pieces[next].form) && !isJoined(next + 1));
  return (
    isOpen &&
    isClosed &&
    pieces
      .slice(from, next)
      .every(({ within, gap }, at) => within === 'prose' && (at === 0 || (gap.trim() === '' && !gap.includes('\n'))))
  );
}

function endsInAbbreviation(pieces: Piece[], next: number, meaning: string): boolean {
  const isShort = /^(?:weekday|time)/.test(meaning) && pieces[next - 1].form.length <= 5;
  return isShort && pieces[next]?.form === '.' && /^\p{Ll}/u.test(pieces[next + 1]?.form ?? '');
}

/** A capital inside a sentence makes a name, and the Labour Party is not the Labor Party. */
function readWord(pieces: Piece[], at: number): Spelling | undefined {
  const [{ form }, following] = [pieces[at], pieces[at + 1]?.form ?? ''];
  if (!isWord(pieces[at])) return undefined;
  const opensSentence = startsSentence(pieces, at) && !/^\p{Lu}/u.test(following);
  const word = opensSentence || /^I\b/.test(form) ? form[0].toLowerCase() + form.slice(1) : form;
  if (american.has(word) || AMERICAN_WORDS.has(word)) return { meaning: american.get(word) ?? word, next: at + 1 };
  if (word === 'cannot' || word === "can't") return { meaning: 'cannot', next: at + 1 };
  const [, negated, pronoun, verb] = CONTRACTION.exec(word) ?? [];
  if (negated) return { meaning: `${negated === 'wo' ? 'will' : negated} not`, next: at + 1 };
  if (pronoun) return { meaning: `${pronoun} ${LONG_VERBS[verb]}`, next: at + 1 };
  const isLongForm =
    (AUXILIARY.test(word) && following === 'not') ||
    (CONTRACTION.test(`${word}'s`) && /^(?:is|are|have|will|am)$/.test(following));
  return isLongForm ? { meaning: `${word} ${following}`, next: at + 2 } : undefined;
}

/** Here `next` counts tokens. A value that can be read in two ways has an empty meaning. */
function readValue(line: Line, from: number, knowsSeparators: boolean): Spelling | undefined {
  const moment = readDate(line, from) ?? readTime(line, from);
  if (moment) return { meaning: meaningOfMoment(line, moment), next: moment.next };
  const currency = line.at(from + 1).type === 'digits' ? unitOfSymbol(line.at(from).text) : undefined;
  const isPrice = currency?.family === 'money' && line.follows(from + 1) && line.at(from + 1).gap !== '-';
  const number = readNumber(line, isPrice ? from + 1 : from);
  if (!number) return undefined;
  const measure = isPrice || number.manner === 'ordinal' ? undefined : readUnit(line, number.next);
  const unit = isPrice ? currency : measure?.unit;
  const next = measure?.next ?? number.next;
  if (!isPlainNumber(line, number, unit !== undefined, knowsSeparators) || line.text(from, next).includes(')'))
    return { meaning: '', next, hasUnit: unit !== undefined };
  if (!unit) return { meaning: `${number.amount} ${number.manner}`, next };

  const written = isPrice ? line.at(from).text : line.text(number.next, next);
  const isSpelledOut =
    line.match(number.next, 'unit')?.next === next && (written === written.toLowerCase() || written.length > 3);
  const isKnown = written === unit.symbol || SAME_SYMBOLS.has(written) || (!isPrice && isSpelledOut);
  return { meaning: isKnown ? meaningOfQuantity(line, number, unit) : `${number.amount} "${written}"`, next, hasUnit: true };
}

function isPlainNumber(line: Line, number: Value, hasUnit: boolean, knowsSeparators: boolean): boolean {
  const written = line.text(number.from, number.next);
  // Without a unit, 1.10 may be a release, 1/2 a page, and 80,443 two ports.
  const isCount = Number.isInteger(number.amount) && !/[./]\d\d?$|,\d\d?$/.test(written);
  if (!number.isExact || Number.isNaN(number.amount) || !(hasUnit || isCount)) return false;
  // "12 500 mg tablets" may be twelve of them, and "twenty five-euro notes" twenty.
  if (/\d [1-9]/.test(written) && line.lexicon.name === 'english') return false;
  if (/\D \D/.test(written) && line.at(number.next).gap === '-') return false;
  if (!/\d[.,]\d{3}$/.test(written) || written.endsWith('000')) return true;
  return knowsSeparators && (hasUnit || line.isCounted(number.next));
}

/** The unit of "5 to 1000 mg" is also that of the 5, so it can't be converted. */
function meaningOfQuantity(line: Line, { amount, from }: Value, unit: Unit): string {
  const followsNumber = [1, 2, 3].some((back) => readNumber(line, from - back) && !readUnit(line, from - back + 1));
  if (followsNumber || !CONVERTIBLE.has(unit.symbol)) return `${amount} ${unit.symbol}`;
  return `${Number((amount * unit.factor).toPrecision(14))} ${unit.dimension}`;
}

function meaningOfMoment(line: Line, { kind, name, manner, isExact, from, next }: Value): string {
  const written = line.text(from, next);
  if (!isExact || name === '') return '';
  if (kind !== 'date') return `time ${name}`;
  // Jan and Sun are names too, and 2024.10.1 may be a release.
  if (name.startsWith('weekday')) return written.length > 3 || line.at(next).gap === '. ' ? `${name} ${manner}` : '';
  return next - from > 1 || /[-/]/.test(written) ? `date ${name}` : '';
}
