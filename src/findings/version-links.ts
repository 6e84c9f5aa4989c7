import { judge } from '../judge/judge.js';
import { alignVersions } from '../versions/align.js';
import type { Family } from '../versions/families.js';
import { isParallel, type Link } from './links.js';
import type { Survey } from './survey.js';

/** Below this, a reworded statement is a new one, and no source for what the old one said. */
const LEAST_KEPT = 0.5;

/** Judges every statement that changed from one version to the next, and completes the survey's lineages. */
export function linkVersions(survey: Survey, families: Family[]): Link[] {
  const links: Link[] = [];
  for (const { older, newer, isPinned } of alignVersions(survey.corpus, families, survey.lineages)) {
    const judgement = judge(survey.passageOf(older), survey.passageOf(newer), { relation: 'version', pinned: isPinned });
    const link = { a: older.index, b: newer.index, judgement, isAligned: true };
    const isReplaced = judgement.verdict === 'reworded' && judgement.similarity < LEAST_KEPT;
    if (!isReplaced && !isParallel(link)) survey.lineages.join(link.a, link.b);
    links.push(link);
  }
  return links;
}
