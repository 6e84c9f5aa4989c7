import { sharedWords, wordsOf } from '../language/wording.js';
import type { Candidates, Corpus, Statement } from '../model/corpus.js';
import { textsAtOnce } from '../text/batches.js';
import { withStatements } from '../versions/batches.js';
import { differingWords } from './differing-words.js';
import { doubtAcrossDocuments } from './doubts.js';
import { NamedTemplates, planFrame } from './frames.js';
import { Histogram } from './histogram.js';
import { asParallel, type Link, meansTheSame, PARALLEL } from './links.js';
import type { Survey } from './survey.js';

/** A bare text takes far less memory than its statement. An even number, since texts come in pairs. */
const BATCHES_IN_MEMORY = 16;

export interface CandidateLinks {
  links: Link[];
  histogram: Histogram;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** Judges what matching proposed, apart from the pairs that alignment has already settled. */
export function linkCandidates(survey: Survey, candidates: Candidates): CandidateLinks {
  const { corpus, settings } = survey;
  const found: CandidateLinks = { links: [], histogram: new Histogram(), contained: [] };
  const firstOccurrences = (texts: Uint32Array): number[] => Array.from(texts, (text) => corpus.occurrences(text)[0]);
  const add = (a: Statement, b: Statement, isInTemplate = false): void => {
    const link = linkOf(survey, a, b);
    if (link && (!isInTemplate || meansTheSame(link))) found.links.push(link);
  };

  for (const [, statements] of withStatements(corpus, candidates.frames, firstOccurrences)) {
    const { pairs, isTemplate } = planFrame(survey, statements);
    for (const [a, b] of pairs) {
      found.histogram.add(a.text, b.text, sharedWords(wordsOf(a.text), wordsOf(b.text)));
      add(a, b, isTemplate);
    }
    if (isTemplate) for (const filling of statements.slice(1)) found.links.push(fillingLink(statements[0], filling));
  }
  const templates = new NamedTemplates();
  const alike: { texts: Uint32Array; fillsTemplate: boolean }[] = [];
  for (const [texts, a, b] of withTexts(corpus, candidates.pairs)) {
    const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
    const similarity = sharedWords(wordsA, wordsB);
    found.histogram.add(a, b, similarity);
    if (holdsInARow(wordsA, wordsB)) found.contained.push([texts[0], texts[1]]);
    if (similarity >= settings.threshold) alike.push({ texts, fillsTemplate: templates.isFilledBy(wordsA, wordsB) });
  }
  for (const [{ fillsTemplate }, [a, b]] of withStatements(corpus, alike, ({ texts }) => firstOccurrences(texts))) {
    if (fillsTemplate) found.links.push(fillingLink(a, b));
    else add(a, b);
  }
  return found;
}

/** The two texts of a pair may lie far apart, so many are read in one pass over the disk, and only their words are kept. */
function* withTexts(corpus: Corpus, pairs: Uint32Array): Iterable<[texts: Uint32Array, a: string, b: string]> {
  const inMemory = BATCHES_IN_MEMORY * textsAtOnce(corpus.textOf.length);
  for (let start = 0; start < pairs.length; start += inMemory) {
    const some = pairs.subarray(start, start + inMemory);
    const loaded = new Map<number, string>();
    for (const [text, [statement]] of withStatements(corpus, new Set(some.toSorted()), (one) => [corpus.occurrences(one)[0]])) {
      loaded.set(text, statement.text);
    }
    for (let at = 0; at < some.length; at += 2)
      yield [some.subarray(at, at + 2), loaded.get(some[at]) ?? '', loaded.get(some[at + 1]) ?? ''];
  }
}

function holdsInARow(a: string[], b: string[]): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.length < longer.length && ` ${longer.join(' ')} `.includes(` ${shorter.join(' ')} `);
}

function linkOf(survey: Survey, a: Statement, b: Statement): Link | undefined {
  const [textA, textB] = [survey.corpus.textOf[a.index], survey.corpus.textOf[b.index]];
  const shareOwner = survey.shareOwner(textA, textB);
  if (shareOwner && survey.shareLineage(textA, textB)) return undefined;
  const judgement = survey.judge(survey.passageOf(a), survey.passageOf(b), { relation: 'cross-document' });
  const link = { a: a.index, b: b.index, judgement, isAligned: false };
  if (judgement.verdict !== 'conflict') return link;
  const doubt = shareOwner ? PARALLEL.oneDocument : doubtAcrossDocuments(survey, [a, b], judgement);
  return doubt ? asParallel(link, doubt) : link;
}

function fillingLink(a: Statement, b: Statement): Link {
  const similarity = sharedWords(wordsOf(a.text), wordsOf(b.text));
  const changed: Link['judgement']['changed'] = [differingWords(a.text, b.text), differingWords(b.text, a.text)];
  return {
    a: a.index,
    b: b.index,
    isAligned: false,
    judgement: { verdict: 'explained', reason: 'parallel', why: PARALLEL.template, similarity, changed },
  };
}
