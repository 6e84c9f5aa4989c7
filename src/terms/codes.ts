import { isYear } from '../language/dates.js';
import type { Line } from '../language/line.js';
import { makeValue, type Value } from '../language/value.js';
import { referenceTerm, type Term, valueTerm } from './term.js';

export const ROMAN_NUMERAL = /^(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})$/;
/** Letters that start a rating, a size or a standard, and so a value: IP67, M8, SHA-256. */
const STANDARDS =
  /^(?:ffp|ip|ipx|ipv|aes|sha|md|rsa|tls|tlsv|ssl|sslv|http|utf|iso|iec|en|din|cat|dn|pn|spf|usb|ddr|pcie|wpa|es|ecma|pkcs|fips|soc|raid|awg|sae|lr|cr|ral|merv|pm|python|java|jdk|node|php|oauth|html|utc|gmt|h|m|n|p|a)$/i;
const TIME_ZONE = /^(?:UTC|GMT|BST|CES?T|MES?Z|[ECMP][SD]?T|IST|JST|AE[SD]T)$/;
const LONGEST_CODE = 12;
const REQUIREMENT_REACH = 8;

export function isStandard(word: string): boolean {
  return STANDARDS.test(word);
}

/** The end of a run of letters and digits that holds both: FFP2, XR-200, 5b. */
export function endOfCode(line: Line, from: number): number | undefined {
  const isPart = (index: number): boolean =>
    line.at(index).type === 'digits' || (line.at(index).type === 'word' && line.at(index).text < '\u0370');
  const isCapitals = (index: number): boolean => line.at(index).text === line.at(index).text.toUpperCase();
  const continues = (index: number): boolean => {
    const { gap, type } = line.at(index);
    if (gap !== '-') return gap === '' || (gap === '.' && type === 'digits' && /^[A-Z]$/.test(line.at(index - 1).text));
    return isCapitals(index) && isCapitals(index - 1) && (line.at(from).type === 'word' || type === 'word');
  };
  if (!isPart(from)) return undefined;
  let next = from + 1;
  while (next < from + LONGEST_CODE && isPart(next) && continues(next)) next++;
  return next > from + 1 && /\d/.test(line.text(from, next)) ? next : undefined;
}

/** A word with digits in it is a value where the sentence asks for it ("meet class FFP2"), and otherwise names a product. */
export function readCode(line: Line, from: number): Term | undefined {
  const { word, text } = line.at(from);
  const next = word === 'x' && line.at(from - 1).type === 'digits' ? undefined : endOfCode(line, from);
  if (next === undefined) return readGrade(line, from);
  if (word === 'v' && line.at(from + 1).type === 'digits') return valueTerm(versionOf(line, from, from + 1, next));
  const name = line.text(from, next).toLowerCase().replaceAll('-', '');
  // "Q3: How do I …"
  if (from === 0 && text.length === 1 && /^[:.] /.test(line.at(next).gap)) return referenceTerm('label', line, from, next);
  if (/^(?:q[1-4]|fy\d+)$/.test(name)) return valueTerm(makeValue(from, next, { kind: 'date', name }));
  if (line.at(from).gap.endsWith('(') && !line.follows(next) && text.length === 1)
    return referenceTerm('label', line, from, next);
  if (/^[A-Z]{2,}-\d{3,}$/.test(line.text(from, next)) && !STANDARDS.test(word) && !line.is(from - 1, 'determiner')) {
    return referenceTerm('model', line, from, next);
  }
  const isValue =
    line.is(from - 1, 'grade') ||
    (word.length > 1 && STANDARDS.test(word)) ||
    (!isNamed(line, from) && isAskedFor(line, from, word));
  return isValue ? valueTerm(makeValue(from, next, { name, isExact: false })) : referenceTerm('model', line, from, next);
}

/** Works out what a number without a unit is from the words around it: a version, a year, a model, or just a number. */
export function placeBareNumber(line: Line, value: Value): Term {
  const { from, next } = value;
  const { text, type } = line.at(from);
  if (type !== 'digits' || next > from + 1) return valueTerm(value);
  // 59x90 is two lengths, but 0x1F is one number.
  const isSize =
    text !== '0' &&
    [from - 1, from + 1].some(
      (at) => line.at(at).word === 'x' && line.at(at - 1).type === 'digits' && line.at(at + 1).type === 'digits',
    );
  const code = isSize ? undefined : endOfCode(line, from);
  if (code && line.text(from, code).includes('_')) return referenceTerm('model', line, from, code);
  if (code) return valueTerm(makeValue(from, code, { name: line.text(from, code), isExact: false }));
  const followsName = line.follows(from) && isName(line, from - 1);
  if (line.is(from - 1, 'version') && !isYear(text)) return valueTerm(versionOf(line, from, from, next));
  // Python 3.10 is not Python 3.1.
  const endsInZero = /^[1-9]\d*\.[1-9]+0$/.test(text) && (!line.isCounted(next) || line.is(next, 'bound'));
  const readsAsVersion = followsName || (endsInZero && (!line.entry(from - 1).isStop || line.is(next, 'bound')));
  if (/^\d+\.\d+$/.test(text) && readsAsVersion) return valueTerm(versionOf(line, from, from, next));
  if (endsInZero) return valueTerm({ ...value, isExact: false });
  if (text.split('.').length > 2 && value.name !== '') return valueTerm(versionOf(line, from, from, next));
  if (isYear(text) && (!line.isCounted(next) || !line.at(next).word.endsWith('s'))) return valueTerm({ ...value, kind: 'date' });
  return /^\d+$/.test(text) && isModelNumber(line, from) ? referenceTerm('model', line, from, next) : valueTerm(value);
}

/** Written as only a name is: BrewMaster, ISO, or with a capital inside a sentence. */
export function isName(line: Line, index: number): boolean {
  const { type, text, word } = line.at(index);
  if (type === 'flag' || word.includes('_')) return true;
  if (type !== 'word' || text === word || line.entry(index).isStop) return false;
  const isShouted = (at: number): boolean =>
    line.at(at).text.length > 1 && line.at(at).type === 'word' && !/[a-z]/.test(line.at(at).text);
  if (isShouted(index)) return !isShouted(index - 1) && !isShouted(index + 1);
  if (text.slice(1) !== word.slice(1)) return true;
  return !line.lexicon.language.capitalisesNouns && !line.startsSentence(index);
}

function versionOf(line: Line, from: number, digits: number, next: number): Value {
  const name = line.text(digits, next).replace(/(?:\.0)+$/, '');
  return makeValue(from, next, {
    ...(/^\d{1,9}$/.test(name) ? { amount: Number(name) } : { name }),
    manner: 'version',
    isExact: false,
  });
}

/** "class II", "level AA", "17:00 UTC" */
function readGrade(line: Line, from: number): Term | undefined {
  const { text, gap } = line.at(from);
  const followsTime = line.at(from - 1).text.includes(':') || line.is(from - 1, 'clock') || line.is(from - 1, 'namedTime');
  if ((followsTime || line.at(from + 1).text === '+') && TIME_ZONE.test(text))
    return valueTerm(makeValue(from, from + 1, { name: text, isExact: false }));
  const isGrade = gap === ' ' && line.is(from - 1, 'grade') && (ROMAN_NUMERAL.test(text) || /^([A-F])\1{0,2}$/.test(text));
  return isGrade ? valueTerm(makeValue(from, from + 1, { name: text, isExact: false })) : undefined;
}

/** "the XR200", "Orbit X2" */
function isNamed(line: Line, from: number): boolean {
  return (
    line.follows(from) && (isName(line, from - 1) || (line.is(from - 1, 'determiner') && !STANDARDS.test(line.at(from).word)))
  );
}

function isAskedFor(line: Line, from: number, letters: string): boolean {
  if (from > 0 && (STANDARDS.test(letters) || line.is(from - 1, 'copula'))) return true;
  for (let index = from - 1; index >= Math.max(0, from - REQUIREMENT_REACH); index--) {
    if (line.is(index, 'preposition') || line.is(index, 'determiner')) return false;
    if (line.is(index, 'obligation') || line.is(index, 'bound') || /^(?:use|uses|rated|fit)$/.test(line.at(index).word))
      return true;
  }
  return false;
}

/** "the Aurora 300", "BrewMaster 300", "the 4300 pump" */
function isModelNumber(line: Line, index: number): boolean {
  const { text } = line.at(index);
  const before = line.at(index - 1);
  if (!line.follows(index) || line.is(index + 1, 'bound') || line.is(index - 1, 'grade') || STANDARDS.test(before.word))
    return false;
  if (line.is(index - 1, 'determiner'))
    return text.length > 3 && !text.endsWith('000') && !(line.isCounted(index + 1) && line.at(index + 1).word.endsWith('s'));
  if (!isName(line, index - 1)) return false;
  const isBrand = /^[A-Z][a-z]+[A-Z][a-z]/.test(before.text);
  let first = index - 1;
  while (first > index - 4 && isName(line, first - 1)) first--;
  return (isBrand && text.length > 2) || (line.is(first - 1, 'determiner') && !line.lexicon.language.capitalisesNouns);
}
