import { isTopicWord, ownHeading, wordsOf } from '../language/wording.js';
import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import type { Judgement } from '../model/judgement.js';
import { areOfOneSeries } from '../versions/find-versions.js';
import { PARALLEL } from './links.js';
import { areOfOtherReleases } from './releases.js';
import type { Survey } from './survey.js';

/** A lead-in of at most this many words is a term that is being defined, such as a function's name. */
const LONGEST_TERM = 2;

type Ends = [Statement, Statement];

/** Why two statements that no alignment pairs are about different things, though their words conflict. */
export function doubtAcrossDocuments(survey: Survey, ends: Ends, judgement: Judgement): string | undefined {
  if (ends.every((statement, end) => changesOwnTitle(survey, statement, judgement.changed[end]))) return PARALLEL.ownTitle;
  if (standOnlyInOneSeries(survey, ends)) return PARALLEL.series;
  if (areOfOtherReleases(survey.corpus, ends)) return PARALLEL.series;
  if (fillOneForm(survey, ends, judgement)) return PARALLEL.otherSubject;
  return defineOtherTerms(ends) || isPolarityAmongOtherWords(ends, judgement) ? PARALLEL.otherSubject : undefined;
}

/** Wherever the two texts stand, since a policy may have the same sentence as a meeting's minutes. */
function standOnlyInOneSeries({ corpus, versions }: Survey, ends: Ends): boolean {
  if (!ends.every(({ place }) => versions.records.has(place.documentIndex))) return false;
  const [inA, inB] = ends.map(({ index }) => Array.from(corpus.occurrences(corpus.textOf[index]), (at) => corpus.documentOf[at]));
  return inA.every((a) => inB.every((b) => areOfOneSeries(versions, a, b)));
}

/** "GRANT gives…" on the page about GRANT, and "REVOKE gives…" on the page about REVOKE. */
function changesOwnTitle({ corpus }: Survey, { text, place }: Statement, spans: Span[]): boolean {
  const { title = '' } = corpus.documents[place.documentIndex];
  if (text === title) return true;
  const inTitle = new Set(wordsOf(title));
  const changed = spans.flatMap((span) => wordsOf(text.slice(...span)));
  return changed.length > 0 && changed.every((word) => inTitle.has(word) && !/^\d{1,3}$/.test(word));
}

/** Data sheets of two products: other titles, the same heading, and several other values in one line. */
function fillOneForm({ corpus }: Survey, ends: Ends, { changed }: Judgement): boolean {
  const [titleA, titleB] = ends.map(({ place }) => corpus.documents[place.documentIndex].title);
  const [headingA, headingB] = ends.map(ownHeading);
  const isEntry = ends.every(({ kind, text }) => kind === 'row' || /^[^.]{1,60}: /.test(text));
  return isEntry && titleA !== titleB && headingA === headingB && headingA !== '' && changed[0].length > 1;
}

function defineOtherTerms([a, b]: Ends): boolean {
  const isTerm = (lead: string | undefined): boolean =>
    lead !== undefined && !/[.:：。]$/.test(lead) && lead.split(' ').length <= LONGEST_TERM;
  return isTerm(a.lead) && isTerm(b.lead) && a.lead?.toLowerCase() !== b.lead?.toLowerCase();
}

/** A "not" or a "must" is so common that, under different headings, it takes nearly equal sentences to make a conflict. */
function isPolarityAmongOtherWords([a, b]: Ends, judgement: Judgement): boolean {
  const hasValue = judgement.verdict === 'conflict' && judgement.kinds.some((kind) => kind === 'number' || kind === 'date');
  if (hasValue || !a.place.heading || !b.place.heading || ownHeading(a) === ownHeading(b)) return false;
  const [wordsA, wordsB] = [a, b].map(({ text }) => new Set(wordsOf(text).filter(isTopicWord)));
  const shared = [...wordsA].filter((word) => wordsB.has(word)).length;
  return wordsA.size + wordsB.size - 2 * shared > 2;
}
