import type { OrderedBy } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import { type Edition, marksOf } from './editions.js';
import { compareMarks, type Mark, marksNotIn } from './marks.js';

export interface Order {
  /** Oldest first. An edition whose place is unknown is in none. */
  steps: Edition[][];
  orderedBy: OrderedBy;
  evidence: string;
}

interface Step {
  editions: Edition[];
  marks: Mark[];
}

const PLACES: [OrderedBy, string][] = [
  ['config', 'the config'],
  ['path', 'the paths'],
  ['metadata', 'the metadata'],
];
const MOST_STEPS_NAMED = 6;

export const BY_AUTHORITATIVE = '"authoritative" in the config';

/** The order of a family by the best evidence that places all of it, or else all that is marked. */
export function findOrder(editions: Edition[]): Order | undefined {
  const [copies, live] = [false, true].map((wanted) => editions.filter(({ isAuthoritative }) => isAuthoritative === wanted));
  if (copies.length === 0 || live.length === 0) return orderByMarks(editions);
  const steps = [copies, live].flatMap((part) => {
    const ordered = orderByMarks(part)?.steps;
    return ordered?.flat().length === part.length ? ordered : [part];
  });
  return { steps, orderedBy: 'config', evidence: BY_AUTHORITATIVE };
}

function orderByMarks(editions: Edition[]): Order | undefined {
  const orders = PLACES.flatMap(([orderedBy, place]): Order[] => {
    const all = stepsByMarks(editions, orderedBy);
    const steps = sorted(all) ?? sorted(all.filter(({ marks }) => marks.length > 0));
    if (!steps) return [];
    return [{ steps: steps.map((step) => step.editions), orderedBy, evidence: `${nameSteps(steps)} in ${place}` }];
  });
  return orders.find((order) => order.orderedBy === 'config' || order.steps.flat().length === editions.length) ?? orders[0];
}

/** Marks that every edition has, such as those of a common parent folder, say nothing. */
function stepsByMarks(editions: Edition[], source: OrderedBy): Step[] {
  const marked = editions.map((edition) => ({ edition, marks: marksOf(edition, source) }));
  const common = marked[0].marks.filter((mark) => marked.every(({ marks }) => marksNotIn([mark], marks).length === 0));
  return [...groupBy(marked, ({ marks }) => nameMarks(marks)).values()].map((group) => ({
    editions: group.map(({ edition }) => edition),
    marks: marksNotIn(group[0].marks, common),
  }));
}

function sorted(unsorted: Step[]): Step[] | undefined {
  const steps: Step[] = [];
  for (const step of unsorted.toSorted((a, b) => compareMarks(a.marks, b.marks) ?? 0)) {
    const last = steps.at(-1);
    const order = last ? compareMarks(last.marks, step.marks) : -1;
    if (order === undefined || order > 0) return undefined;
    if (last && order === 0) last.editions.push(...step.editions);
    else steps.push({ ...step, editions: [...step.editions] });
  }
  return steps.length > 1 ? steps : undefined;
}

function nameMarks(marks: Mark[]): string {
  return [...new Set(marks.map((mark) => mark.text))].join(' ') || 'no mark';
}

function nameSteps(steps: Step[]): string {
  const names = steps.map(({ marks }) => nameMarks(marks));
  return (names.length > MOST_STEPS_NAMED ? [names[0], '…', ...names.slice(-2)] : names).join(' < ');
}
