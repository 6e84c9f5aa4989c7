import { diff } from 'fast-myers-diff';
import { identityForm } from '../../compare/identity.js';
import type { Audit } from '../../model/audit.js';
import { CELL_SEPARATOR, type Span } from '../../model/blocks.js';
import type { Statement } from '../../model/corpus.js';
import { CONFLICT_KINDS, type Conflict, type ConflictKind, type Place, type Side } from '../../model/findings.js';
import { groupBy } from '../../text/group-by.js';
import { hashText } from '../../text/hash.js';
import { stemsOf } from '../../versions/stems.js';
import { areSwapped, statedBy } from '../stated.js';
import { overlap } from '../subject.js';
import { History } from './history.js';

/** Statements that were equal, and no longer state the same. */
export interface Drift {
  conflict: Conflict;
  /** The sources that were edited. */
  edited: Place[];
}

const TOKEN = /\p{N}+(?:[.,:]\p{N}+)*|[\p{L}\p{M}'’]+|\p{S}|%/gu;
const TICK = /[✓✔☑✅]\ufe0f?/gu;
const CROSS = /[✗✘❌✖☐]\ufe0f?/gu;
const DATE_VALUE = /^(?:weekday|[\dx?]*-\d+-)/;

/** No score takes part: the copies were equal, which proves that they were about one thing. */
export function findDrift(earlier: Audit, today: Audit): Drift[] {
  const history = new History(earlier, today);
  const changed = new Set<string>();
  for (const [before, now] of history.edits()) {
    if (/\p{L}/u.test(before.text) && changedKinds(before.text, now.text).length > 0) changed.add(identityForm(before.text));
  }
  if (changed.size === 0) return [];
  const copies = history.survivors(({ text }) => changed.has(identityForm(text)));
  return [...groupBy(copies, ([before]) => identityForm(before.text)).values()].flatMap(
    (pairs) =>
      driftAmong(
        pairs[0][0].text,
        pairs.map(([, now]) => now),
      ) ?? [],
  );
}

/** A row also cell by cell, so that "Yes | No" and "No | Yes" differ. Its ticks and crosses are read as those words. */
function changedKinds(before: string, now: string): ConflictKind[] {
  const [a, b] = [before, now].map((text) => text.replace(TICK, 'yes').replace(CROSS, 'no'));
  const [cellsA, cellsB] = [a, b].map((text) => text.split(CELL_SEPARATOR));
  const kinds = changedInText(a, b);
  if (kinds.length > 0 || cellsA.length < 2 || cellsA.length !== cellsB.length) return kinds;
  return [...new Set(cellsA.flatMap((cell, at) => (cell === cellsB[at] ? [] : changedInText(cell, cellsB[at]))))];
}

/** While the subject's words stay, any change in what it states counts. In a rewording, only one that contradicts. */
function changedInText(before: string, now: string): ConflictKind[] {
  const [a, b] = [statedBy(before), statedBy(now)];
  if (a.key === b.key) return [];
  const isReworded = overlap(stemsOf(before), stemsOf(now)) < 1;
  const isReordered = a.values.length === b.values.length && a.values.join() !== b.values.join();
  const hasOtherValue = areSwapped(a.values, b.values) || (isReordered && withoutDigits(before) === withoutDigits(now));
  const isDate = a.values.some((value) => !b.values.includes(value) && DATE_VALUE.test(value));
  const isNegated = (a.negatives - b.negatives) % 2 !== 0;
  const holds: Record<ConflictKind, boolean> = {
    number: hasOtherValue && !isDate,
    date: hasOtherValue && isDate,
    negation: isNegated || (!isReworded && a.negatives !== b.negatives),
    obligation: !isNegated && areSwapped(a.obligations, b.obligations),
    bound: !isNegated && areSwapped(a.bounds, b.bounds),
  };
  return CONFLICT_KINDS.filter((kind) => holds[kind]);
}

const withoutDigits = (text: string): string => text.replace(/\p{N}+/gu, '');

/** Undefined where every copy made the same change. */
function driftAmong(original: string, copies: Statement[]): Drift | undefined {
  const camps: Statement[][] = [];
  const isEdited = ({ text }: Statement): boolean => changedKinds(original, text).length > 0;
  const wordings = [...groupBy(copies, ({ text }) => text).values()];
  for (const same of wordings.sort(([a], [b]) => Number(isEdited(a)) - Number(isEdited(b)))) {
    const camp = camps.findIndex(([first]) => changedKinds(first.text, same[0].text).length === 0);
    if (camp < 0) camps.push(same);
    else camps[camp] = camps[camp].concat(same);
  }
  if (camps.length < 2) return undefined;

  const sides = camps.map((camp, at) => toSide(camp, camps[at === 0 ? 1 : 0][0].text));
  const kinds = new Set(sides.slice(1).flatMap(({ text }) => changedKinds(sides[0].text, text)));
  const conflict: Conflict = {
    id: hashText(['drift', ...sides.map(({ text }) => text.toLowerCase()).sort()].join('\n')),
    verdict: 'conflict',
    kinds: CONFLICT_KINDS.filter((kind) => kinds.has(kind)),
    relation: 'drift',
    orderedBy: null,
    sides,
    why: 'These statements were equal at the earlier commit, and have not all changed alike.',
    similarity: overlap(stemsOf(sides[0].text), stemsOf(sides[1].text)),
    confidence: 1,
  };
  return { conflict, edited: sides.flatMap(({ sources }, at) => (isEdited(camps[at][0]) ? sources : [])) };
}

function toSide(camp: Statement[], opposite: string): Side {
  const { text } = camp[0];
  const spans = spansNotIn(text, opposite);
  return {
    text,
    changed: spans.map((span) => text.slice(...span)),
    spans,
    superseded: false,
    sourceCount: camp.length,
    sources: camp.map((copy) => (copy.text === text ? copy.place : { ...copy.place, text: copy.text })),
  };
}

function spansNotIn(text: string, other: string): Span[] {
  const [own, others] = [text, other].map((one) => [...one.matchAll(TOKEN)]);
  const [words, otherWords] = [own, others].map((tokens) => tokens.map(([word]) => word.toLowerCase()));
  return [...diff(words, otherWords)].flatMap(([start, end]): Span[] =>
    start < end ? [[own[start].index, own[end - 1].index + own[end - 1][0].length]] : [],
  );
}
