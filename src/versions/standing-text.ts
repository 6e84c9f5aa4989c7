import type { Corpus } from '../model/corpus.js';
import { type Edition, kindOf } from './editions.js';
import { sharedText } from './shared-text.js';

const SOME_TEXT = 0.15;

/** They call themselves a policy or the like, or they share text that lays down rules for no named period. */
export function isStandingText(older: Edition, newer: Edition, corpus: Corpus): boolean {
  const kinds = [older, newer].map(kindOf).filter(Boolean);
  if (kinds.length > 0) return kinds.every((kind) => kind === 'standing');
  const statesRules = ({ text, title }: Edition): boolean =>
    text?.voice === 'rules' && !text.dated && !title.marks.some(({ kind }) => kind === 'date');
  return statesRules(older) && statesRules(newer) && sharedText(corpus, older.document, newer.document).ofShorter >= SOME_TEXT;
}
