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

export function asParallel(link: Link, why: string): Link {
  const { similarity, changed } = link.judgement;
  return { ...link, judgement: { verdict: 'explained', reason: 'parallel', why, similarity, changed } };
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
