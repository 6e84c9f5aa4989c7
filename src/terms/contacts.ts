import type { Line } from '../language/line.js';
import { readUnit } from '../language/quantities.js';
import { makeValue, type Value } from '../language/value.js';

const [FEWEST_DIGITS, MOST_DIGITS] = [7, 15];
const LONGEST_STREET_NAME = 5;
const LONGEST_TOWN = 9;
/** How many words may stand between "telephone" and its number. */
const CUE_REACH = 4;

/** Postcodes of several countries, and the parts of a building. */
const POSTAL =
  /\b[A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[\dA-Z]? [\dA-Z]{3,4}\b|(?:^|[,–-] ?)\d{4,5} \p{Lu}|\p{Ll},? \d{3}-\d{4}\b|\b(?:Suite|Floor|Box|Street|Road|Avenue|Ave|Blvd)\b/u;
const POSTAL_REACH = 50;

/** Whether the text around a place looks like a postal address, in whatever order its parts come. */
export function standsInAddress(text: string, at: number): boolean {
  return POSTAL.test(text.slice(Math.max(0, at - POSTAL_REACH), at + POSTAL_REACH));
}

/** A telephone number, a street address or a registration number, as one value. */
export function readContact(line: Line, from: number): Value | undefined {
  if (line.at(from).type === 'symbol' && line.at(from).text !== '+') return undefined;
  const next = endOfTelephone(line, from) ?? endOfAddress(line, from) ?? endOfRegistration(line, from);
  if (next === undefined) return undefined;
  // The digits alone, so that "12 Mill Rd" is "12 Mill Road", and one number is the same in any grouping.
  const name = `@${line
    .text(from, next)
    .replace(/\D/g, '')
    .replace(/^(?:1(?=\d{10}$)|00)/, '')}`;
  return makeValue(from, next, { name, manner: 'contact', isExact: false });
}

function endOfTelephone(line: Line, from: number): number | undefined {
  const isInternational = line.at(from).text === '+' && line.at(from + 1).gap === '';
  const first = isInternational ? from + 1 : from;
  const groups: string[] = [];
  let next = first;
  for (; /^[\d.]+$/.test(line.at(next).text) && (next === first || /^[ ()-]{1,2}$/.test(line.at(next).gap)); next++)
    groups.push(...line.at(next).text.split('.'));
  const digits = groups.join('').length;
  if (digits < FEWEST_DIGITS || digits > MOST_DIGITS) return undefined;
  const isAmerican = /^(?:1,)?3,3,4$/.test(groups.map(({ length }) => length).join());
  const hasAreaCode = /^0\d/.test(groups[0]) && groups.length > 1 && digits > 8 && groups.every(({ length }) => length > 1);
  return isInternational || isAmerican || hasAreaCode || followsCue(line, from, 'telephone') ? next : undefined;
}

/** "12 Mill Road, Leeds" and "Mühlenweg 12, 04109 Leipzig" */
function endOfAddress(line: Line, from: number): number | undefined {
  if (!/^\d{1,5}$/.test(line.at(from).text)) return undefined;
  if (line.lexicon.language.streetEnding?.test(line.at(from - 1).word) && line.isCapitalised(from - 1))
    return endOfNames(line, from + 1, LONGEST_TOWN);
  for (let at = from + 1; at <= from + LONGEST_STREET_NAME; at++) {
    const isNamed = at > from + 1 ? line.isCapitalised(at) : line.lexicon.name !== 'english';
    if (isNamed && line.is(at, 'street')) return endOfNames(line, at + 1, LONGEST_TOWN);
    if (!isPartOfName(line, at)) break;
  }
  // "2400 Broadway, Suite 210" has no word for a street, and is known by what follows.
  if (!line.follows(from + 1) || !line.isCapitalised(from + 1) || readUnit(line, from + 1)) return undefined;
  const next = endOfNames(line, from + 1, LONGEST_STREET_NAME + LONGEST_TOWN);
  return next > from + 2 && POSTAL.test(line.text(from + 1, next).replace(/^[^,]*/, '')) ? next : undefined;
}

function endOfNames(line: Line, from: number, most: number): number {
  let next = from;
  while (next < from + most && isPartOfName(line, next)) next++;
  return next;
}

function isPartOfName(line: Line, index: number): boolean {
  const { type, gap, word } = line.at(index);
  const goesOn = /^(?:\.?,? ?|-)$/.test(gap) && (gap !== '. ' || line.at(index - 1).text.length < 4);
  return goesOn && (type === 'digits' || line.isCapitalised(index) || /^(?:#|st|nd|rd|th)$/.test(word));
}

function endOfRegistration(line: Line, from: number): number | undefined {
  if (line.at(from).type !== 'digits' || !followsCue(line, from, 'registration')) return undefined;
  let next = from + 1;
  while (line.at(next).type === 'digits' && line.follows(next)) next++;
  return /^[\d -]{5,}$/.test(line.text(from, next)) ? next : undefined;
}

function followsCue(line: Line, index: number, cue: 'telephone' | 'registration'): boolean {
  for (let at = index - 1; at >= Math.max(0, index - CUE_REACH); at--) if (line.is(at, cue)) return true;
  return false;
}
