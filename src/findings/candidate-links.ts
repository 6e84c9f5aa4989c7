import type { Candidates, Statement } from '../model/corpus.js';
import { withStatements } from '../versions/batches.js';
import { sharedWords, wordsOf } from '../versions/wording.js';
import { differingWords } from './differing-words.js';
import { doubtAcrossDocuments } from './doubts.js';
import { NamedTemplates, planFrame } from './frames.js';
import { Histogram } from './histogram.js';
import { asParallel, type Link, meansTheSame, PARALLEL } from './links.js';
import type { Survey } from './survey.js';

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
  for (const [texts, [a, b]] of withStatements(corpus, inTwos(candidates.pairs), firstOccurrences)) {
    const [wordsA, wordsB] = [wordsOf(a.text), wordsOf(b.text)];
    const similarity = sharedWords(wordsA, wordsB);
    found.histogram.add(a.text, b.text, similarity);
    if (holdsInARow(wordsA, wordsB)) found.contained.push([texts[0], texts[1]]);
    if (similarity < settings.threshold) continue;
    if (templates.isFilledBy(wordsA, wordsB)) found.links.push(fillingLink(a, b));
    else add(a, b);
  }
  return found;
}

function* inTwos(numbers: Uint32Array): Iterable<Uint32Array> {
  for (let at = 0; at < numbers.length; at += 2) yield numbers.subarray(at, at + 2);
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
