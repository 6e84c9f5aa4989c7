import { textOf } from '../compare/comparison.js';
import { isAboutValue } from '../compare/differences.js';
import type { Discrepancy } from '../compare/relate.js';
import type { Word } from '../language/vocabulary.js';
import { headingWords, ownHeading, scanWords, shareInCommon, wordsBeyond, wordsOf } from '../language/wording.js';
import type { Corpus, Document, Statement } from '../model/corpus.js';
import { mapPair, type Pair, SIDES } from '../terms/term.js';
import { firstIndex } from '../text/search.js';
import { mentionedIn } from './mentions.js';
import { changeOf, type Revision } from './revision.js';

/** What the rest of the two documents says about the pair. */
export type DocumentSignals = typeof NOTHING_KNOWN;

export const NOTHING_KNOWN = {
  /** In how many of the two documents the other's text stands too. Between unrelated ones, it has to stand under the same heading. */
  together: 0,
  /** How many other statements of its own document have the same words around other values: the fewer, and the more. */
  fewerSiblings: 0,
  moreSiblings: 0,
  /** How many of those stand close to it, in the document that has more. */
  nearSiblings: 0,
  /** How often the same two values trade places elsewhere in a revision. */
  sameChange: 0,
  /** The same two numbers trade places there as labels or stamps. */
  renumbered: 0,
  /** The share of the revision's changed statements that open with a mark of this shape, where the change lies in that mark. */
  numbering: 0,
  /** In how many of the two the changed value is the number of a heading or line that changed too. */
  marksALine: 0,
  /** In how many of the two the changed value stands in the document's own path or title. */
  inOwnName: 0,
  /** In how many the word before it does. */
  afterOwnName: 0,
  /** How many statements from the start or end of its document it stands, up to a few. Stamps stand at the edge. */
  fromEdge: 0,
  /** They stand under two headings, of which so many are in both versions. */
  standingHeadings: 0,
  /** For how many of the two the changed words stand in a statement beside the other. */
  keptNearby: 0,
  /** The share of the documents' statements that are the same. */
  overlap: 0,
  /** Where a passage may have moved: how many of the two documents have another version of their own. */
  ownVersions: 0,
  /** Across documents: of their titles and file names, how many follow one pattern: "Basic plan" and "Pro plan". */
  namedAlike: 0,
  /** Where they are named alike: how many other statements they share but for their values, as two filled-in forms do. */
  filledAlike: 0,
  titles: 0,
  /** How many have a title or file name such as "Help" or "Terms", under which anything may be restated. */
  generalTitles: 0,
  /** In how many a word of the title stands in both statements. */
  titleInTexts: 0,
  /** In how many a word that the other lacks stands in its own title or heading. */
  ownSubject: 0,
  /** How often each names something that the other never does, as two companies' terms do. */
  ownNames: 0,
  /** How many lie in a folder that is named for something which only they mention. */
  ownFolders: 0,
};

const MOST_COUNTED = 20;
/** An export without sources is one long document, so a search ends so many statements away. */
const SEARCHED = 3000;
const NEAR = 4;

/** The signals that two versions and two unrelated documents have alike. */
export function documentSignals(
  corpus: Corpus,
  ends: Pair<Statement>,
  discrepancy: Discrepancy,
  revision?: Revision,
): DocumentSignals {
  const documents = mapPair(ends, ({ place }) => corpus.documents[place.documentIndex]);
  const siblings = SIDES.map((side) => countSiblings(corpus, documents[side], ends[side].index, SEARCHED));
  const { comparison, differences } = discrepancy;
  const changed = differences.find(isAboutValue)?.terms;
  const nameOf = (side: 0 | 1): string => `${documents[side].name} ${documents[side].title ?? ''}`.toLowerCase();
  const isInOwnName = (side: 0 | 1): boolean => {
    const number =
      changed?.[side][0] && /\d+(?:\.\d+)*/.exec(textOf(comparison, side, changed[side][0]).replace(/.*(?=\b\d{4}$)/, ''))?.[0];
    if (!number || changed?.[side][0].value?.unit) return false;
    const own: string[] = nameOf(side).match(/\d+(?:\.\d+)*/g) ?? [];
    return own.some((one) => `${one}.`.startsWith(`${number}.`) || number.startsWith(`${one}.`));
  };
  const followsOwnName = (side: 0 | 1): boolean => {
    const before = changed?.[side][0] && comparison.terms[side][changed[side][0].index - 1];
    return !!before && before.weight > 0 && wordsOf(nameOf(side)).includes(before.form);
  };
  const change = revision ? changeOf(discrepancy) : '';
  return {
    ...NOTHING_KNOWN,
    together: revision ? countTogether(corpus, ends) : countUnderBothHeadings(corpus, ends),
    fewerSiblings: Math.min(...siblings),
    moreSiblings: Math.max(...siblings),
    nearSiblings: Math.max(...SIDES.map((side) => countSiblings(corpus, documents[side], ends[side].index, NEAR))),
    sameChange: Math.min(MOST_COUNTED, (revision?.changes.get(change) ?? 1) - 1),
    renumbered: Number(revision?.renumbered.has(change) ?? false),
    numbering: revision?.shareNumberedLike(discrepancy) ?? 0,
    marksALine: SIDES.filter((side) =>
      changed?.[side].some((term) => revision?.marksALine(textOf(comparison, side, term).replace(/^\D+/, ''))),
    ).length,
    inOwnName: SIDES.filter(isInOwnName).length,
    afterOwnName: SIDES.filter(followsOwnName).length,
    fromEdge: Math.max(...SIDES.map((side) => distanceFromEdge(documents[side], ends[side].index))),
    standingHeadings: revision?.countStandingHeadings(ends) ?? 0,
    keptNearby: revision?.countKeptNearby(discrepancy, ends) ?? 0,
    overlap: revision?.overlap ?? 0,
    titles: shareInCommon(...mapPair(documents, ({ title = '' }) => scanWords(title))),
    ...(revision ? {} : subjectSignals(documents, ends)),
  };
}

function subjectSignals(documents: Pair<Document>, ends: Pair<Statement>): Partial<DocumentSignals> {
  const titles = mapPair(
    documents,
    ({ name, title = '' }) => `${title} ${name.replace(/^.*\/|\.\w+$/g, '').replace(/[-_]/g, ' ')}`,
  );
  const words = mapPair(ends, ({ text }) => scanWords(text));
  const own = mapPair(words, (all, side) => wordsBeyond(all, words[1 - side]));
  const sharedTopics = wordsBeyond(words[0], own[0]).filter(({ isTopic }) => isTopic);
  return {
    generalTitles: titles.filter((title) => mentionedIn(title).includes('generalTitle')).length,
    titleInTexts: titles.filter((title) => shareAWord(scanWords(title), sharedTopics)).length,
    ownSubject: SIDES.filter((side) => namesOwnSubject(documents[side], ends[side], own[side])).length,
  };
}

const shareAWord = (a: Word[], b: Word[]): boolean => wordsBeyond(a, b).length < a.length;

/** In how many of the two documents the other's text stands too. */
export function countTogether(corpus: Corpus, ends: Pair<Statement>): number {
  return SIDES.filter((side) => copiesIn(corpus, ends[side], ends[1 - side]).length > 0).length;
}

/** The same, but only where the two have different headings, and the copy has that of its original. A mere quotation has not. */
export function countUnderBothHeadings(corpus: Corpus, ends: Pair<Statement>): number {
  const headingOf = (statement: Statement): string => headingWords(ownHeading(statement)).join(' ');
  if (countTogether(corpus, ends) === 0 || ends.some((end) => !headingOf(end)) || headingOf(ends[0]) === headingOf(ends[1]))
    return 0;
  return SIDES.filter((side) => {
    const copies = corpus.load(copiesIn(corpus, ends[side], ends[1 - side]).subarray(0, MOST_COUNTED));
    return [...copies.values()].some((copy) => headingOf(copy) === headingOf(ends[1 - side]));
  }).length;
}

/** The statements of the host's document that have the text of `original`. */
function copiesIn({ documents, occurrences, textOf }: Corpus, host: Statement, original: Statement): Uint32Array {
  const { firstStatement, statementCount } = documents[host.place.documentIndex];
  const places = occurrences(textOf[original.index]);
  const from = (statement: number): number => firstIndex(places.length, (at) => places[at] >= statement);
  return places.subarray(from(firstStatement), from(firstStatement + statementCount));
}

function countSiblings(
  { frameOf, textOf }: Corpus,
  { firstStatement, statementCount }: Document,
  statement: number,
  reach: number,
): number {
  const from = Math.max(firstStatement, statement - reach);
  const frames = frameOf.subarray(from, Math.min(firstStatement + statementCount, statement + reach));
  const texts = new Set([textOf[statement]]);
  for (
    let at = frames.indexOf(frameOf[statement]);
    at >= 0 && texts.size <= MOST_COUNTED;
    at = frames.indexOf(frames[at], at + 1)
  )
    texts.add(textOf[from + at]);
  return texts.size - 1;
}

function distanceFromEdge({ firstStatement, statementCount }: Document, statement: number): number {
  return Math.min(NEAR, statement - firstStatement, firstStatement + statementCount - 1 - statement);
}

/** "GRANT gives…" on the page about GRANT, where the other text says "REVOKE gives…". */
function namesOwnSubject({ title = '' }: Document, statement: Statement, ownWords: Word[]): boolean {
  const telling = ownWords.filter(({ isTopic, text }) => isTopic || text.length > 3);
  return shareAWord(telling, scanWords(`${title} ${ownHeading(statement)}`));
}
