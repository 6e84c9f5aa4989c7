import { lexiconOf } from '../language/detect.js';
import type { Category, Lexicon } from '../language/lexicon.js';
import { unitNamed, unitOfSymbol } from '../language/units.js';
import { type Word, wordOf } from '../language/vocabulary.js';
import { ownHeading, scanWords } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { WordVectors } from './word-vectors.js';

const PARTNERS = 2;
const LEAST_COSINE = 0.25;
/** No pair with more words of its own than these has scored as a conflict. */
const MOST_UNSHARED = 7;
/** From so many topic words on, a statement that restates another shares at least half of them. */
const LONG_STATEMENT = 7;
const SIGNS = [
  { sign: /[$€£¥]/, kind: 'money' },
  { sign: /%/, kind: 'share' },
  { sign: /°/, kind: 'temperature' },
  { sign: /\p{Lu}[\w.]* v?\d+\.\d/u, kind: 'version' },
  { sign: /\d:\d\d|\d ?[ap]\.?m\b/, kind: 'clock' },
  { sign: /\d(?:st|nd|rd|th)\b/, kind: 'day' },
];
/** Most statements have no sign, and are searched only once. */
const MAY_HOLD_SIGN = /[$€£¥%°]|\d(?:[.:]\d| ?[ap]\.?m|st|nd|rd|th)/;
const NO_WORD = wordOf('');

/** What some of a statement's numbers measure or count, with those numbers as they are written: time "30 days", count "4". */
interface Measure {
  kind: string;
  amounts: string;
}

/**
 * Pairs statements that measure the same kind of thing and share their rarer words, however else they are worded, so that an
 * FAQ is set against the handbook that it restates. `mayPair` keeps a document from being set against itself.
 */
export function pairQuantities(
  statements: Statement[],
  mayPair: (a: Statement, b: Statement) => boolean,
): [Statement, Statement][] {
  const vectors = new WordVectors();
  const held: { statement: Statement; measures: Measure[] }[] = [];
  for (const ofDocument of groupBy(statements, ({ place }) => place.documentIndex).values()) {
    const words = ofDocument.map(({ text }) => scanWords(text));
    const lexicon = lexiconOf(words);
    ofDocument.forEach((statement, at) => {
      const measures = statement.kind === 'code' ? [] : measuresOf(statement.text, words[at], lexicon);
      if (measures.length === 0) return;
      // A short answer takes its subject from the question above it.
      const context = words[at].length < 12 ? scanWords(`${ownHeading(statement)} ${statement.lead ?? ''}`) : [];
      vectors.add(withoutNumbers(words[at]).concat(withoutNumbers(context)), lexicon, true);
      held.push({ statement, measures });
    });
  }
  vectors.weigh();
  return held.flatMap(({ statement, measures }, vector) => {
    const mayDisagree = (other: number): boolean =>
      haveOtherAmounts(measures, held[other].measures) && mayPair(statement, held[other].statement);
    return vectors
      .nearest(vector, PARTNERS, mayDisagree)
      .filter((other) => vectors.cosine(vector, other) >= LEAST_COSINE && mayRestate(vectors.overlap(vector, other)))
      .map((other): [Statement, Statement] => [statement, held[other].statement]);
  });
}

function withoutNumbers(words: Word[]): Word[] {
  return words.filter((word) => !word.startsWithDigit);
}

function haveOtherAmounts(a: Measure[], b: Measure[]): boolean {
  return a.some((one) => b.some((other) => one.kind === other.kind && one.amounts !== other.amounts));
}

function mayRestate({ shared, shorter, longer }: ReturnType<WordVectors['overlap']>): boolean {
  return longer - shared <= MOST_UNSHARED && (shorter < LONG_STATEMENT || 2 * shared > longer);
}

function measuresOf(text: string, words: Word[], lexicon: Lexicon): Measure[] {
  const measures: Measure[] = [];
  const note = (kind: string, amounts: string): void => {
    const known = measures.find((measure) => measure.kind === kind);
    if (known) known.amounts += ` ${amounts}`;
    else measures.push({ kind, amounts });
  };
  if (MAY_HOLD_SIGN.test(text)) {
    const numbers = words.filter((word) => word.startsWithDigit).map((word) => word.text);
    for (const { sign, kind } of SIGNS) if (sign.test(text)) note(kind, numbers.join());
  }
  const is = (word: Word, category: Category): boolean => lexicon.has(word.text, category);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (!word.startsWithDigit && !isNumberWord(word, lexicon)) continue;
    const [previous, next] = [words[at - 1] ?? NO_WORD, words[at + 1] ?? NO_WORD];
    if (is(previous, 'label')) continue;
    const family = familyOf(next, lexicon) ?? familyOf(words[at + 2] ?? NO_WORD, lexicon);
    if (family) note(family, `${word.text} ${next.text}`);
    else if (is(next, 'month') || is(previous, 'month')) note('day', `${word.text} ${next.text}`);
    else if (next.text.length > 2 && next.isTopic) note('count', word.text);
    else if (words.slice(Math.max(0, at - 2), at + 3).some((near) => startsBound(near, lexicon))) note('count', word.text);
  }
  return measures;
}

/** Not "one" and the articles, which seldom count. */
function isNumberWord(word: Word, lexicon: Lexicon): boolean {
  const { text } = word;
  return (
    lexicon.entryOfScanned(word).startsValue && lexicon.has(text, 'cardinal') && !lexicon.has(text, 'article') && text !== 'one'
  );
}

function familyOf(word: Word, lexicon: Lexicon): string | undefined {
  const named = lexicon.entryOfScanned(word).phrases.find(({ category, words }) => category === 'unit' && words.length === 1);
  if (named) return unitNamed(named.meaning).family;
  const { text } = word;
  return text.length > 1 && text.length < 4 ? (unitOfSymbol(text) ?? unitOfSymbol(text.toUpperCase()))?.family : undefined;
}

function startsBound(word: Word, lexicon: Lexicon): boolean {
  return lexicon.entryOfScanned(word).phrases.some(({ category }) => category === 'bound');
}
