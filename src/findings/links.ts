import type { Reason } from '../model/findings.js';
import type { Judgement } from '../model/judgement.js';

/** Two statements and their verdict. Findings are groups of links. */
export interface Link {
  /** Statement numbers. Where they are not aligned, each stands for every occurrence of its text. */
  a: number;
  b: number;
  judgement: Judgement;
  /** They are one statement in two neighbouring versions. */
  isAligned: boolean;
}

/** A sentence that unrelated documents fill with more values than this is a template. */
export const MOST_VALUES = 6;

export const PARALLEL = {
  template: 'One template, filled in with many different values.',
  oneDocument: 'They stand in different places of one document, so they speak of different things.',
  ownTitle: 'Each speaks of the subject in the title of its own document.',
  series: 'They stand in the notes of different releases or occasions.',
  otherSubject: 'Their headings or lead-ins name different subjects.',
};

export function isConflict({ judgement }: Link): boolean {
  return judgement.verdict === 'conflict';
}

export function explained(link: Link, reason: Reason, why: string): Link {
  const { similarity, changed } = link.judgement;
  return { ...link, judgement: { verdict: 'explained', reason, why, similarity, changed } };
}

export function asParallel(link: Link, why: string): Link {
  return explained(link, 'parallel', why);
}

export function isParallel({ judgement }: Link): boolean {
  return judgement.verdict === 'explained' && judgement.reason === 'parallel';
}

export function meansTheSame({ judgement }: Link): boolean {
  return judgement.verdict === 'duplicate' || judgement.verdict === 'variant';
}

/** Whether the two say the same thing, though perhaps under another number or date stamp. */
export function agrees(link: Link): boolean {
  return meansTheSame(link) || (link.judgement.verdict === 'explained' && !isParallel(link));
}
