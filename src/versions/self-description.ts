import type { Corpus, Document, Statement } from '../model/corpus.js';
import { withStatements } from './batches.js';
import { type Mark, readMarks } from './marks.js';
import { type Notices, readNotices } from './notices.js';
import { datesIn, mayHoldDate } from './written-dates.js';

/** What a document's own text says about it. */
export interface SelfDescription extends Notices {
  /** "Effective 1 March 2024" */
  effective?: Mark;
  /** "Last updated: March 2024" */
  updated?: Mark;
  /** "Date: 3 March 2024", "Issued on 3 March 2024" */
  dated?: Mark;
  /** "Version 2.1" */
  release?: Mark;
  /** Those that its opening names, outside stamps and copyright lines. */
  years: number[];
  /** Whether it mostly says what holds, or mostly what happened. Neither, for a table or in an unknown language. */
  voice?: 'rules' | 'events';
  /** Most of its figures stand in rules. A bank statement has rules too, but its balance is none. */
  hasFiguresInRules: boolean;
  /** Those that its sentences name, as in "For 2023 you may deduct…". */
  yearsInSentences: number[];
}

const OPENING = 12;
const CLOSING = 2;
const SAMPLED = 30;
/** A document's statements lie together, so a larger batch would save little reading, and fill the heap. */
const STATEMENTS_AT_ONCE = 1000;
const LONGEST_STAMP = 160;
/** Four or more. */
const SEVERAL_WORDS = /^(?:[^ ]* ){3}/;
/** Of its sentences. Most sentences of any text are neither. */
const LEAST_IN_VOICE = 0.25;

const wholeWords = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
const EFFECTIVE = wholeWords(
  'effective|(?:takes?|into|in|with) (?:effect|force)|valid from|appl(?:y|ies) from|gültig ab|gilt ab|tritt am|en vigueur|e[nm] vigor',
);
const UPDATED = /^\W*(?:(?:this \w+ was )?last (?:updated?|revised|modified|changed)|updated|revised|revision date|stand\b)/i;
const DATED = /^\W*(?:\w+ )?(?:dated?|datum|fecha|issued|held|published)\b/i;
const RELEASE = /^\W*(?:document )?((?:version|revision|edition):? \d[\w.]*)/i;
const YEARS = /\b(?:19|20)\d\d\b/g;
const COPYRIGHT = /©|copyright/i;
const RULE = wholeWords(
  'must|shall|may(?! \\d)|should|can|cannot|you|within|up to|at (?:least|most)|every|each|always|never|' +
    '(?:is|are) (?:not )?(?:\\w+ed|paid|kept|sent|given)|(?:per|an?) (?:hour|day|night|week|month|year)|' +
    'costs?|takes|lasts|applies|expires?|requires?|receives?|' +
    'muss|müssen|darf|dürfen|kann|können|innerhalb|doit|doivent|peut|peuvent|debe|deben|puede|pueden|deve|devem|pode|podem',
);
const PAST = wholeWords(
  'was|were|had|did|rose|fell|grew|took|went|came|ran|began|wurden?|waren|betrug|hatten?|était|été|fue|fueron|foi|foram',
);
/** "The team closed 12 tickets", but not "approved vendors". */
const PAST_VERB =
  /\p{L} (?:\p{Ll}{2,}[^e\s]ed|agreed|met|made|found|held|spent|sold|won|lost) (?:(?:by|to|from|at|for) )?(?:\W?\d|(?:the|an?|that|our|its|no)\b)/u;

/** By document. It reads the opening, the end, and a sample of the rest. */
export function readSelfDescriptions(corpus: Corpus, documents: Iterable<number>): Map<number, SelfDescription> {
  const descriptions = new Map<number, SelfDescription>();
  const inOrder = [...documents].sort((a, b) => a - b);
  for (const [document, statements] of withStatements(
    corpus,
    inOrder,
    (index) => sampleOf(corpus.documents[index]),
    STATEMENTS_AT_ONCE,
  )) {
    descriptions.set(document, describe(statements));
  }
  return descriptions;
}

export function sampleOf({ firstStatement, statementCount }: Document): number[] {
  const stride = Math.ceil(statementCount / SAMPLED);
  const sample: number[] = [];
  for (let at = 0; at < statementCount; at++) {
    if (at < OPENING || at >= statementCount - CLOSING || at % stride === 0) sample.push(firstStatement + at);
  }
  return sample;
}

function describe(statements: Statement[]): SelfDescription {
  const edges = statements.filter(({ kind }, at) => kind !== 'code' && (at < OPENING || at >= statements.length - CLOSING));
  const lines = edges.map(({ text }) => text).filter((text) => text.length <= LONGEST_STAMP);
  const datedLines = lines.filter(mayHoldDate);
  const dateAfter = (label: RegExp): Mark | undefined =>
    datedLines.map((line) => label.exec(line)).flatMap((found) => (found ? datesIn(found.input.slice(found.index)) : []))[0];
  const isStamp = (text: string): boolean => [EFFECTIVE, UPDATED, COPYRIGHT].some((label) => label.test(text));
  const opening = statements.slice(0, OPENING).filter(({ kind }) => kind !== 'code');
  const withYear = opening.filter(({ text }) => text.search(YEARS) >= 0 && !isStamp(text));
  const yearsIn = (some: Statement[]): number[] => some.flatMap(({ text }) => text.match(YEARS) ?? []).map(Number);
  const figures = statements.filter(({ kind, text }) => kind !== 'heading' && /\d/.test(text) && !isStamp(text));
  return {
    effective: dateAfter(EFFECTIVE),
    updated: dateAfter(UPDATED),
    dated: dateAfter(DATED),
    release: lines.flatMap((line) => readMarks(RELEASE.exec(line)?.[1].replace(':', '') ?? '').marks)[0],
    ...readNotices(opening, statements.slice(-CLOSING)),
    years: yearsIn(withYear),
    voice: voiceOf(statements),
    hasFiguresInRules: figures.length === 0 || 2 * figures.filter(({ text }) => RULE.test(text)).length > figures.length,
    yearsInSentences: yearsIn(withYear.filter(({ kind, text }) => kind !== 'heading' && text.endsWith('.'))),
  };
}

function voiceOf(statements: Statement[]): SelfDescription['voice'] {
  const sentences = statements.filter(({ kind, text }) => kind !== 'heading' && kind !== 'code' && SEVERAL_WORDS.test(text));
  const voices = sentences.map(({ text }) => voiceOfSentence(text));
  const events = voices.filter((voice) => voice === 'events').length;
  const rules = voices.filter((voice) => voice === 'rules').length;
  const least = LEAST_IN_VOICE * sentences.length;
  if (events > rules && events >= least) return 'events';
  return rules > 2 * events && rules >= least ? 'rules' : undefined;
}

function voiceOfSentence(text: string): SelfDescription['voice'] {
  if (PAST.test(text)) return 'events';
  if (RULE.test(text)) return 'rules';
  return PAST_VERB.test(text) ? 'events' : undefined;
}
