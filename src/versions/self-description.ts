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
  /** Those that its sentences name, as in "For 2023 you may deduct…". */
  yearsInSentences: number[];
}

const OPENING = 12;
const CLOSING = 2;
const SAMPLED = 30;
/** A document's statements lie together, so a larger batch would save little reading, and fill the heap. */
const STATEMENTS_AT_ONCE = 1000;
const LONGEST_STAMP = 160;

export const wholeWords = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu');
const EFFECTIVE = wholeWords(
  'effective|(?:takes?|into|in|with) (?:effect|force)|valid from|appl(?:y|ies) from|gültig ab|gilt ab|tritt am|en vigueur|e[nm] vigor',
);
const UPDATED = /^\W*(?:(?:this \w+ was )?last (?:updated?|revised|modified|changed)|updated|revised|revision date|stand\b)/i;
const DATED = /^\W*(?:\w+ )?(?:dated?|datum|fecha|issued|held|published)\b/i;
const RELEASE = /^\W*(?:document )?((?:version|revision|edition):? \d[\w.]*)/i;
const YEARS = /\b(?:19|20)\d\d\b/g;
const COPYRIGHT = /©|copyright/i;

export const isStamp = (text: string): boolean => EFFECTIVE.test(text) || UPDATED.test(text) || COPYRIGHT.test(text);

/** By document. It reads the opening and the end. */
export function readSelfDescriptions(corpus: Corpus, documents: Iterable<number>): Map<number, SelfDescription> {
  const descriptions = new Map<number, SelfDescription>();
  const inOrder = [...documents].sort((a, b) => a - b);
  for (const [document, statements] of withStatements(
    corpus,
    inOrder,
    (index) => edgesOf(corpus.documents[index]),
    STATEMENTS_AT_ONCE,
  )) {
    descriptions.set(document, describe(statements));
  }
  return descriptions;
}

function edgesOf({ firstStatement, statementCount }: Document): number[] {
  const length = Math.min(statementCount, OPENING + CLOSING);
  return Array.from({ length }, (_, at) => firstStatement + (at < OPENING ? at : statementCount - length + at));
}

/** The opening, the end, and some statements from all over the rest. */
export function sampleOf({ firstStatement, statementCount }: Document): number[] {
  const stride = Math.ceil(statementCount / SAMPLED);
  const sample: number[] = [];
  for (let at = 0; at < statementCount; at++) {
    if (at < OPENING || at >= statementCount - CLOSING || at % stride === 0) sample.push(firstStatement + at);
  }
  return sample;
}

function describe(statements: Statement[]): SelfDescription {
  const lines = statements.filter(({ kind, text }) => kind !== 'code' && text.length <= LONGEST_STAMP).map(({ text }) => text);
  const datedLines = lines.filter(mayHoldDate);
  const dateAfter = (label: RegExp): Mark | undefined =>
    datedLines.map((line) => label.exec(line)).flatMap((found) => (found ? datesIn(found.input.slice(found.index)) : []))[0];
  const opening = statements.slice(0, OPENING).filter(({ kind }) => kind !== 'code');
  const withYear = opening.filter(({ text }) => text.search(YEARS) >= 0 && !isStamp(text));
  const yearsIn = (some: Statement[]): number[] => some.flatMap(({ text }) => text.match(YEARS) ?? []).map(Number);
  return {
    effective: dateAfter(EFFECTIVE),
    updated: dateAfter(UPDATED),
    dated: dateAfter(DATED),
    release: lines.flatMap((line) => readMarks(RELEASE.exec(line)?.[1].replace(':', '') ?? '').marks)[0],
    ...readNotices(opening, statements.slice(-CLOSING)),
    years: yearsIn(withYear),
    yearsInSentences: yearsIn(withYear.filter(({ kind, text }) => kind !== 'heading' && text.endsWith('.'))),
  };
}
