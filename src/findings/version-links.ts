import { judge } from '../judge/judge.js';
import { alignVersions } from '../versions/align.js';
import type { Family } from '../versions/families.js';
import type { Link } from './links.js';
import type { Survey } from './survey.js';

/** Judges every statement that changed from one version to the next. */
export function linkVersions(survey: Survey, families: Family[]): Link[] {
  return Array.from(alignVersions(survey.corpus, families, survey.lineages), ({ older, newer, isPinned }) => ({
    a: older.index,
    b: newer.index,
    judgement: judge(survey.passageOf(older), survey.passageOf(newer), { relation: 'version', pinned: isPinned }),
    isAligned: true,
  }));
}
