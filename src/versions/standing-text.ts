import type { Corpus } from '../model/corpus.js';
import { type Edition, kindOf, mannerOf } from './editions.js';
import { marksOfPath } from './paths.js';
import { sharedText } from './shared-text.js';

const SOME_TEXT = 0.15;
const FOUR_WEEKS = 28 * 24 * 60 * 60 * 1000;

/** They call themselves a policy or the like, or they share text that lays down rules for no named period. */
export function readAsStandingTexts(older: Edition, newer: Edition, corpus: Corpus): boolean {
  const kinds = [older, newer].map(kindOf).filter(Boolean);
  if (kinds.length > 0) return kinds.every((kind) => kind === 'standing');
  const statesRules = (edition: Edition): boolean =>
    edition.text !== undefined &&
    !edition.text.dated &&
    !edition.title.marks.some(({ kind }) => kind === 'date') &&
    mannerOf(edition, corpus).voice === 'rules';
  return statesRules(older) && statesRules(newer) && sharedText(corpus, older.document, newer.document).ofShorter >= SOME_TEXT;
}

/** The stricter test, for two documents that have nothing else to vouch for them. */
export function areStandingTexts(older: Edition, newer: Edition, corpus: Corpus): boolean {
  const both = [older, newer];
  const isNamedOne = both.some((edition) => kindOf(edition) === 'standing');
  const seemsOne = (): boolean =>
    !areDaysApart(older, newer) &&
    !both.some(isOfAQuarter) &&
    both.every((edition) => mannerOf(edition, corpus).hasFiguresInRules);
  if (both.every(speaksOfItsYear) || !(isNamedOne || seemsOne())) return false;
  return readAsStandingTexts(older, newer, corpus);
}

const isOfAQuarter = ({ path }: Edition): boolean => marksOfPath(path).some(({ text }) => /(?<![a-z])[qh][1-4]/.test(text));

function speaksOfItsYear({ path, text }: Edition): boolean {
  return marksOfPath(path).some(({ kind, rank: [year] }) => kind === 'date' && text?.yearsInSentences.includes(year));
}

/** What appears every day or week, such as a menu or a rota, is rather a series. */
function areDaysApart(older: Edition, newer: Edition): boolean {
  const [from, to] = [older, newer].map(({ path }) => {
    const day = marksOfPath(path).find(({ kind, rank }) => kind === 'date' && rank.length === 3)?.rank;
    return day && Date.UTC(day[0], day[1] - 1, day[2]);
  });
  return from !== undefined && to !== undefined && to - from < FOUR_WEEKS;
}
