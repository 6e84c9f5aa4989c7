import type { Span } from '../model/blocks.js';
import type { Judgement, Passage } from '../model/judgement.js';
import { alignVersions, type Change } from '../versions/align.js';
import type { Family } from '../versions/families.js';
import { areOfOneSeries } from '../versions/find-versions.js';
import { matchingStretch, PART_RATIO } from '../versions/parts.js';
import { asParallel, explained, isConflict, isParallel, type Link, PARALLEL } from './links.js';
import { OwnVersions } from './own-versions.js';
import { areOfOtherReleases } from './releases.js';
import { Renumbering } from './renumbering.js';
import type { Survey } from './survey.js';

/** Below this, a reworded statement is a new one, and no source for what the old one said. */
const LEAST_KEPT = 0.5;
/** Of code, only these state something: "timeout = 30", "--retries 3", and prose that was merely indented. */
const STATES_A_SETTING =
  /^\W{0,3}(?:\w+ )?[\w.-]+["']? ?[=: ] ?[^\s(]+(?: \w+)?[,;]?(?: +(?:#|\/\/).*)?$|\s--?[a-z][\w-]+[= ]\d|^\p{L}+ [\p{L}\d ,%$€£'’.-]+\.$|^(?:\p{L}+,? ){4}/u;

/** Judges every statement that changed from one version to the next, and completes the survey's lineages. */
export function linkVersions(survey: Survey, families: Family[]): Link[] {
  const links: Link[] = [];
  const [ownVersions, renumbering] = [new OwnVersions(survey), new Renumbering(survey)];
  for (const change of alignVersions(survey.corpus, families, survey.lineages)) {
    const link = linkOf(survey, change);
    if (change.isPart && !isConflict(link)) continue;
    ownVersions.consider(link, [change.older, change.newer]);
    renumbering.consider(link, [change.older, change.newer]);
    const isReplaced = link.judgement.verdict === 'reworded' && link.judgement.similarity < LEAST_KEPT;
    if (!isReplaced && !isParallel(link)) survey.lineages.join(link.a, link.b);
    links.push(link);
  }
  const innocent = new Map([
    ...renumbering
      .links()
      .map((link) => [link, explained(link, 'label', 'What differs is a number that the document renumbered.')] as const),
    ...ownVersions
      .links()
      .map((link) => [link, explained(link, 'stamp', "What differs is the document's own version.")] as const),
  ]);
  return links.map((link) => innocent.get(link) ?? link);
}

function linkOf(survey: Survey, { older, newer, isPinned }: Change): Link {
  const passages = [survey.passageOf(older), survey.passageOf(newer)];
  let judgement = survey.judge(passages[0], passages[1], { relation: 'version', pinned: isPinned });
  if (judgement.verdict === 'reworded') judgement = conflictInPart(survey, passages) ?? judgement;
  const link = { a: older.index, b: newer.index, judgement, isAligned: true };
  if (!isConflict(link)) return link;
  const isSeries = areOfOneSeries(survey.versions, older.place.documentIndex, newer.place.documentIndex);
  if (isSeries || areOfOtherReleases(survey.corpus, [older, newer])) return asParallel(link, PARALLEL.series);
  const isExample = [older, newer].every(({ kind, text }) => kind === 'code' && !STATES_A_SETTING.test(text));
  return isExample ? asParallel(link, 'They are lines of two examples, and state no setting.') : link;
}

/** Judges the shorter of two statements against the stretch of the longer that answers to it. */
function conflictInPart(survey: Survey, passages: Passage[]): Judgement | undefined {
  const [part, whole] = passages.toSorted((a, b) => a.text.length - b.text.length);
  if (whole.text.length < PART_RATIO * part.text.length || whole.kind === 'row' || whole.kind === 'code') return undefined;
  const [start, end] = matchingStretch(whole.text, part.text);
  const judgement = survey.judge(part, { ...whole, text: whole.text.slice(start, end) }, { relation: 'version' });
  // Outside the stretch may stand the "if" or "unless" that a negation depends on.
  if (judgement.verdict !== 'conflict' || judgement.kinds.includes('negation')) return undefined;
  const [inPart, inStretch] = judgement.changed;
  const inWhole = inStretch.map(([from, to]): Span => [start + from, start + to]);
  return { ...judgement, changed: part === passages[0] ? [inPart, inWhole] : [inWhole, inPart] };
}
