import type { Corpus } from '../model/corpus.js';
import type { Edition } from './editions.js';
import { kindNamedBy } from './kinds.js';
import { STAGE } from './marks.js';
import { marksOfPath } from './paths.js';
import { sampleOf } from './self-description.js';
import { sharedText } from './shared-text.js';
import { titleWords } from './siblings.js';
import { stageMark } from './stages.js';
import { stemsOf } from './stems.js';

/** Of the shorter one's statements, or else of its words. */
const LEAST_SHARED = 0.3;
/** A title and one line of boilerplate are too little to go by. */
const LEAST_SHARED_STATEMENTS = 3;
/** Of the earlier one's statements. Less is rather an excerpt, an amendment or a placeholder. */
const LEAST_LENGTH = 0.25;

/** Why the later document may not be the earlier one carried on, whatever their names say. Undefined where it is. */
export function breakBetween(older: Edition, newer: Edition, corpus: Corpus): string | undefined {
  const [lengthBefore, lengthNow] = [older, newer].map(({ document }) => document.statementCount);
  if (lengthNow < LEAST_LENGTH * lengthBefore && !stageMark(older, STAGE.retired)) {
    return 'the later one is much shorter, and may hold only a part';
  }
  const { ofShorter } = sharedText(corpus, older.document, newer.document);
  const sharesText = ofShorter >= LEAST_SHARED && ofShorter * Math.min(lengthBefore, lengthNow) >= LEAST_SHARED_STATEMENTS;
  if (sharesText && older.title.stem === newer.title.stem) return undefined;

  const [before, now] = [older, newer].map((edition) => wordingOf(edition, corpus));
  const foreign = [...foreignTitleWords(older, newer, now), ...foreignTitleWords(newer, older, before)];
  if (foreign.length > 0) return `they may be about different things (${foreign.join(' ')})`;
  const sharedWords = [...before].filter((stem) => now.has(stem)).length;
  const sharesWords = sharedWords >= LEAST_SHARED * Math.min(before.size, now.size);
  const isRewrite = areNumberedNamesakes(older, newer) && 2 * now.size >= before.size;
  return sharesText || sharesWords || isRewrite ? undefined : 'their texts have little in common';
}

function wordingOf({ document }: Edition, corpus: Corpus): Set<string> {
  const statements = [...corpus.load(sampleOf(document)).values()];
  return stemsOf(statements.flatMap(({ text }) => (text === document.title ? [] : text)).join(' '));
}

/** "Pro" in "Kettle Pro manual" beside "Kettle manual": a word of one title that the other document has nowhere. */
function foreignTitleWords(edition: Edition, other: Edition, otherWording: Set<string>): string[] {
  if (!other.title.stem) return [];
  const known = stemsOf(`${other.document.name} ${other.document.title}`);
  return titleWords(edition).filter(
    (word) => kindNamedBy(word) !== 'standing' && [...stemsOf(word)].some((stem) => !known.has(stem) && !otherWording.has(stem)),
  );
}

/** One title, and v1 and v2 in the paths. A bare 3.1 may be a section's number. */
function areNumberedNamesakes(older: Edition, newer: Edition): boolean {
  const isNumbered = ({ path }: Edition): boolean =>
    marksOfPath(path).some(({ kind, text }) => (kind === 'release' || kind === 'revision') && /[a-w]/.test(text));
  return older.title.stem !== '' && older.title.stem === newer.title.stem && isNumbered(older) && isNumbered(newer);
}
