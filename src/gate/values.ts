import { identityForm } from '../compare/identity.js';
import { wordsOf } from '../language/wording.js';
import type { ConflictKind } from '../model/findings.js';
import type { Entry, EntrySide } from './baseline-file.js';
import { areSwapped, countNegations, statedBy } from './stated.js';
import { overlap } from './subject.js';

function remembered<Value>(compute: (side: EntrySide) => Value): (side: EntrySide) => Value {
  const values = new WeakMap<EntrySide, Value>();
  return (side) => {
    if (!values.has(side)) values.set(side, compute(side));
    return values.get(side) as Value;
  };
}

/** The identity forms of all its wordings. */
export const formsOf = remembered((side) => [side.text, ...(side.wordings ?? [])].map(identityForm));

const statedIn = remembered((side) => statedBy(side.text));

/** Neighbouring words, which also tell where a negation stands. */
const wordPairsOf = remembered((side) => new Set(wordsOf(side.text).map((word, at, words) => `${words[at - 1]} ${word}`)));

/** Changed words that state no value out of their sentence, such as "enabled", stand for themselves. */
const disputedValuesOf = remembered((side) => {
  const text = side.changed?.join('; ');
  if (!text) return text;
  const { key } = statedBy(text);
  return key === statedBy('').key ? identityForm(text) : key;
});

/** The sides of an entry that state what this side of a conflict states. */
export function counterparts(side: EntrySide, entry: Entry, kinds: ConflictKind[]): EntrySide[] {
  const equal = entry.sides.filter((known) => formsOf(known).some((form) => formsOf(side).includes(form)));
  if (equal.length > 0) return equal;
  return entry.sides
    .map((known) => ({ known, likeness: likenessInValue(side, known, entry, kinds) }))
    .filter(({ likeness }) => likeness >= 0)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, 1)
    .map(({ known }) => known);
}

/**
 * Negative where the values differ. Only what the conflict is about has to hold: where the sides dispute a number,
 * a rewording may well bring a "must" to all of them. Brought to one alone, it would be among the changed words.
 */
function likenessInValue(side: EntrySide, known: EntrySide, entry: Entry, kinds: ConflictKind[]): number {
  const [now, then] = [statedIn(side), statedIn(known)];
  // Where two accepted sides have one key, as "the left valve" and "the right valve" do, it proves nothing.
  const isTelling = entry.sides.every(
    (other) => disputedValuesOf(other) === disputedValuesOf(known) || statedIn(other).key !== then.key,
  );
  const allAgree = now.key === then.key && isTelling;
  const disputedAgree = disputedValuesOf(side) === disputedValuesOf(known);
  const isContradicted =
    areSwapped(now.values, then.values) ||
    (kinds.includes('negation') && countNegations(side.text) !== countNegations(known.text)) ||
    (kinds.includes('obligation') && areSwapped(now.obligations, then.obligations)) ||
    (kinds.includes('bound') && areSwapped(now.bounds, then.bounds));
  if (!allAgree && (!disputedAgree || isContradicted)) return -1;
  return 4 * Number(disputedAgree) + 2 * Number(allAgree) + overlap(wordPairsOf(side), wordPairsOf(known));
}
