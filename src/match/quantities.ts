import { lexiconOf } from '../language/detect.js';
import type { Lexicon } from '../language/lexicon.js';
import { entriesOf } from '../language/phrases.js';
import { unitNamed, unitOfSymbol } from '../language/units.js';
import { isTopicWord, ownHeading, startsWithDigit, wordsOf } from '../language/wording.js';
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
    const words = ofDocument.map(({ text }) => wordsOf(text));
    const lexicon = lexiconOf(words);
    ofDocument.forEach((statement, at) => {
      const measures = statement.kind === 'code' ? [] : measuresOf(statement.text, words[at], lexicon);
      if (measures.length === 0) return;
      // A short answer takes its subject from the question above it.
      const context = words[at].length < 12 ? wordsOf(`${ownHeading(statement)} ${statement.lead ?? ''}`) : [];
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

function withoutNumbers(words: string[]): string[] {
  return words.filter((word) => !startsWithDigit(word));
}

function haveOtherAmounts(a: Measure[], b: Measure[]): boolean {
  return a.some((one) => b.some((other) => one.kind === other.kind && one.amounts !== other.amounts));
}

function mayRestate({ shared, shorter, longer }: ReturnType<WordVectors['overlap']>): boolean {
  return longer - shared <= MOST_UNSHARED && (shorter < LONG_STATEMENT || 2 * shared > longer);
}

function measuresOf(text: string, words: string[], lexicon: Lexicon): Measure[] {
  const measures: Measure[] = [];
  const note = (kind: string, amounts: string): void => {
    const known = measures.find((measure) => measure.kind === kind);
    if (known) known.amounts += ` ${amounts}`;
    else measures.push({ kind, amounts });
  };
  if (MAY_HOLD_SIGN.test(text)) {
    for (const { sign, kind } of SIGNS) if (sign.test(text)) note(kind, words.filter(startsWithDigit).join());
  }
  const numberWords = numberWordsOf(lexicon);
  words.forEach((word, at) => {
    if (!startsWithDigit(word) && !numberWords.has(word)) return;
    if (lexicon.has(words[at - 1] ?? '', 'label')) return;
    const next = words[at + 1] ?? '';
    const family = familyOf(next, lexicon) ?? familyOf(words[at + 2] ?? '', lexicon);
    if (family) note(family, `${word} ${next}`);
    else if (lexicon.has(next, 'month') || lexicon.has(words[at - 1] ?? '', 'month')) note('day', `${word} ${next}`);
    else if (next.length > 2 && isTopicWord(next)) note('count', word);
    else if (words.slice(Math.max(0, at - 2), at + 3).some((near) => startsBound(near, lexicon))) note('count', word);
  });
  return measures;
}

const numberWordsByLexicon = new Map<Lexicon, Set<string>>();

/** Without "one" and the articles, which seldom count. Every word is looked up, and the lexicon would work out its stem. */
function numberWordsOf(lexicon: Lexicon): Set<string> {
  let words = numberWordsByLexicon.get(lexicon);
  if (!words) {
    const listed = entriesOf(lexicon.language.phrases.cardinal).map(([phrase]) => phrase);
    words = new Set(listed.filter((word) => lexicon.has(word, 'cardinal') && !lexicon.has(word, 'article') && word !== 'one'));
    numberWordsByLexicon.set(lexicon, words);
  }
  return words;
}

function familyOf(word: string, lexicon: Lexicon): string | undefined {
  const named = lexicon.entry(word).phrases.find(({ category, words }) => category === 'unit' && words.length === 1);
  if (named) return unitNamed(named.meaning).family;
  return word.length > 1 && word.length < 4 ? (unitOfSymbol(word) ?? unitOfSymbol(word.toUpperCase()))?.family : undefined;
}

function startsBound(word: string, lexicon: Lexicon): boolean {
  return lexicon.entry(word).phrases.some(({ category }) => category === 'bound');
}
