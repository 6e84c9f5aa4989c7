import { codeAt } from '../language/char-codes.js';
import { readDate } from '../language/dates.js';
import { likeliestLanguage, type Scores, scoreLanguages } from '../language/detect.js';
import type { LanguageName } from '../language/languages.js';
import { Lexicon, VALUE_STARTS } from '../language/lexicon.js';
import { Line } from '../language/line.js';
import { rateWithin, readQuantity } from '../language/quantities.js';
import { readTime } from '../language/times.js';
import { tokenize } from '../language/tokens.js';
import { rememberRecent } from '../text/recent.js';
import { placeBareNumber, readCode } from './codes.js';
import { joinTerms, nameValue } from './compound-values.js';
import { readContact } from './contacts.js';
import { readLabel } from './labels.js';
import { POLAR_CATEGORIES, readPolarity, settlePolarity } from './polarity-terms.js';
import { markStamps } from './stamps.js';
import { mapPair, type Pair, type Term, valueTerm, wordTerm } from './term.js';

/** A text read into terms. */
export interface Reading {
  text: string;
  line: Line;
  terms: Term[];
  scores: Scores;
}

/** In characters. Each text is compared with a few others at about the same time, so a small cache serves. */
const CACHE_SIZE = 10_000;

const TERM_STARTS = new Set([...VALUE_STARTS, ...POLAR_CATEGORIES, 'label', 'looseLabel', 'model']);

export const read = rememberRecent(CACHE_SIZE, (text) => readAs(text, undefined));

/** Both readings in one language, so that equal words are read alike. */
export function inOneLanguage(readings: Pair<Reading>): Pair<Reading> {
  const [first, second] = readings;
  if (first.line.lexicon === second.line.lexicon) return readings;
  const language = likeliestLanguage(first.scores.map((score, index) => score + second.scores[index]));
  return mapPair(readings, (reading) => (reading.line.lexicon.name === language ? reading : readAs(reading.text, language)));
}

function readAs(text: string, language: LanguageName | undefined): Reading {
  const tokens = tokenize(text);
  const scores = scoreLanguages(tokens);
  const line = new Line(tokens, Lexicon.of(language ?? likeliestLanguage(scores)));
  const terms = markStamps(line, joinTerms(line, readTerms(line)));
  let clause = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    if (startsClause(line, term)) clause++;
    term.index = index;
    term.clause = clause;
    if (term.value) nameValue(line, term, term.value);
  }
  settlePolarity(line, terms);
  return { text, line, terms, scores };
}

function readTerms(line: Line): Term[] {
  const terms: Term[] = [];
  for (let index = 0; index < line.length; ) {
    const term = isPlainWord(line, index) ? wordTerm(line, index) : readTerm(line, index);
    terms.push(term);
    const rate = term.value && rateWithin(line, term.value);
    if (rate) terms.push(valueTerm(rate));
    index = term.next;
  }
  return terms;
}

/** Most words start no phrase that makes a term, and stand so that they are no currency, grade or list mark. */
function isPlainWord(line: Line, index: number): boolean {
  const { type, word } = line.at(index);
  if (word === 'the')
    return line.at(index + 1).type === 'word' && !line.is(index + 1, 'ordinal') && !line.is(index + 1, 'cardinal');
  if (type !== 'word' || !(standsApart(line, index) || leadsToWord(line, index))) return false;
  for (const phrase of line.entry(index).phrases) {
    if (!line.holds(index, phrase) || !TERM_STARTS.has(phrase.category)) continue;
    // An article is a value only with the word behind it, as in "an hour".
    if (phrase.category !== 'article' || mayBeUnit(line, index + 1)) return false;
  }
  return true;
}

/** It is too long for a mark, or in lower case among other words, and nothing is joined to it. */
function standsApart(line: Line, index: number): boolean {
  const { text, word, gap } = line.at(index);
  if (word.length <= 4 && (text !== word || gap !== ' ' || word[0] === 'n' || line.entry(index).startsValue)) return false;
  const next = line.at(index + 1);
  return next.gap !== '' && (next.gap !== '-' || (text === word && next.type !== 'digits'));
}

/** A word follows, and the two are nothing like "nº X", "class II", "USD five" or "第 三". */
function leadsToWord(line: Line, index: number): boolean {
  const { text, word } = line.at(index);
  const next = line.at(index + 1);
  if (next.type !== 'word' || next.gap !== ' ' || word === 'n' || word === 'nº' || codeAt(word, 0) >= 0x3000) return false;
  const isInCapitals = text !== word && (text.length === 1 || text[1] !== word[1]);
  return !isInCapitals && (text.length > 3 || !line.entry(index + 1).startsValue);
}

function mayBeUnit(line: Line, index: number): boolean {
  return line.entry(index).phrases.length > 0 || line.at(index).text === '分';
}

function readTerm(line: Line, from: number): Term {
  const contact = line.at(from).type === 'word' ? undefined : readContact(line, from);
  if (contact) return valueTerm(contact);
  const label = readLabel(line, from);
  if (label) return label;
  const phrase = readPolarity(line, from);
  const value = mayStartValue(line, from)
    ? (readDate(line, from) ?? readTime(line, from) ?? readQuantity(line, from))
    : undefined;
  if (phrase && phrase.next >= (value?.next ?? 0) + (value?.kind === 'date' ? 1 : 0)) return phrase;
  if (!value) return readCode(line, from) ?? wordTerm(line, from);
  return value.unit || value.kind === 'date' ? valueTerm(value) : placeBareNumber(line, value);
}

/** Of the words that no list holds, only a currency code does, or the "the" of "the 1st of June". */
function mayStartValue(line: Line, index: number): boolean {
  const { type, text, word } = line.at(index);
  return type !== 'word' || line.entry(index).startsValue || word === 'the' || (word.length <= 3 && text !== word);
}

function startsClause(line: Line, { from, role }: Term): boolean {
  const { gap, text } = line.at(from);
  return (
    (gap !== ' ' && /[.,;:()—、。]/.test(gap.replace('()', ''))) ||
    text === '|' ||
    (role === 'word' && line.is(from, 'conjunction'))
  );
}
