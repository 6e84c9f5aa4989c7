import { identityForm } from '../compare/identity.js';
import { judge, valueKey } from '../compare/judge.js';
import type { ConflictKind } from '../model/findings.js';
import type { Entry, EntrySide } from './baseline-file.js';

function remembered<Value>(compute: (side: EntrySide) => Value): (side: EntrySide) => Value {
  const values = new WeakMap<EntrySide, Value>();
  return (side) => {
    if (!values.has(side)) values.set(side, compute(side));
    return values.get(side) as Value;
  };
}

/** The identity forms of all its wordings. */
export const formsOf = remembered((side) => [side.text, ...(side.wordings ?? [])].map(identityForm));

const allValuesOf = remembered((side) => valueKey({ text: side.text }));

/** Changed words that state no value out of their sentence, such as "enabled", stand for themselves. */
const disputedValuesOf = remembered((side) => {
  const text = side.changed?.join('; ');
  if (!text) return text;
  const key = valueKey({ text });
  return key === valueKey({ text: '' }) ? identityForm(text) : key;
});

/** The sides of an entry that state what this side of a conflict states. */
export function counterparts(side: EntrySide, entry: Entry, kinds: ConflictKind[]): EntrySide[] {
  const equal = entry.sides.filter((known) => formsOf(known).some((form) => formsOf(side).includes(form)));
  if (equal.length > 0) return equal;
  return entry.sides
    .map((known) => ({ known, likeness: likenessInValue(side, known, kinds) }))
    .filter(({ likeness }) => likeness >= 0)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, 1)
    .map(({ known }) => known);
}

/**
 * Negative where the values differ. Only what the conflict is about has to hold: where the sides dispute a number,
 * a rewording may well bring a "must" to all of them. Brought to one alone, it would be among the changed words.
 */
function likenessInValue(side: EntrySide, known: EntrySide, kinds: ConflictKind[]): number {
  const allAgree = allValuesOf(side) === allValuesOf(known);
  const disputedAgree = disputedValuesOf(side) === disputedValuesOf(known);
  if (!allAgree && !disputedAgree) return -1;
  const judgement = judge({ text: known.text }, { text: side.text }, { relation: 'version', pinned: true });
  if (judgement.verdict === 'conflict' && judgement.kinds.some((kind) => kinds.includes(kind))) return -1;
  return 4 * Number(disputedAgree) + 2 * Number(allAgree) + judgement.similarity;
}
