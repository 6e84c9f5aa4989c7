import type { Line } from '../language/line.js';
import { isName } from '../terms/codes.js';
import { mapPair, type Pair, SIDES, type Term, weightOf } from '../terms/term.js';
import { isCellBorder } from './cells.js';
import { type Comparison, changedTerms, type Difference, isInCode } from './comparison.js';
import type { Edit } from './edits.js';
import { identityForm } from './identity.js';
import { cellOf } from './layout.js';
import { areOwnNames } from './variants.js';

/** What is left of two texts once the differences that were understood are set aside. */
interface Rest {
  /** The changed words that have no counterpart. */
  words: Pair<Term[]>;
  /** The weight of all that the two have in common. */
  shared: number;
}

/** Why two texts that disagree are still no conflict. */
export interface Doubt {
  isParallel: boolean;
  why: string;
}

const MOST_WORDS_ACROSS_DOCUMENTS = 2;
const MOST_VALUES_ACROSS_DOCUMENTS = 2;
/** A statement with less than this in common is short, and one changed word may be its whole subject. */
const SHORT = 5;
/** With this much in common, a changed word that is so many terms from what disagrees is mere rewording. */
const [LONG, REMOTE] = [6, 4];
/** The least share of words in common between versions, for a changed value and for a changed polarity. */
const LEAST_RESEMBLANCE = { pinned: { value: 0.48, polarity: 0.72 }, loose: { value: 0.6, polarity: 0.8 } };

const parallel = (why: string): Doubt => ({ isParallel: true, why });

/** Undefined where the two are about the same subject, so that their disagreement is a conflict. */
export function doubtSubject(comparison: Comparison, differences: Difference[]): Doubt | undefined {
  const rest = restOf(comparison, differences);
  const disagreements = differences.filter(({ kind }) => kind !== 'restated');
  const { relation, pinned } = comparison.circumstances;
  if (isTooShort(comparison, rest)) return parallel('The statements are too short to show that they are about the same thing.');
  const isStrict = relation === 'cross-document' && !pinned;
  if (areDifferentRows(comparison, rest, isStrict, disagreements)) return parallel('The rows are about different things.');
  if (namesDiffer(comparison, rest)) return parallel('The statements name different things.');
  if (isStrict && countOtherSubjects(rest, disagreements)) return parallel('The statements are about different things.');
  const keepsUnit = disagreements.some(
    ({ terms: [[a], [b]] }) => a?.value?.unit && a.value.unit.family === b?.value?.unit?.family,
  );
  if (
    (isStrict || rest.shared < (pinned ? 2 - Number(keepsUnit) : SHORT)) &&
    subjectsDiffer(comparison, rest, isStrict, disagreements)
  )
    return parallel('The statements are about different things.');
  const opposites = disagreements.filter(
    ({ kind, terms }) => kind === 'negation' && terms.every(([term]) => term?.role === 'word' && !comparison.moved.has(term)),
  );
  if (isStrict && opposites.length > 1) return parallel('The statements describe opposite cases.');
  const values = disagreements.filter(({ kind }) => kind === 'number' || kind === 'date').length;
  if (isStrict && values > MOST_VALUES_ACROSS_DOCUMENTS && values * 3 > rest.shared)
    return parallel('One template is filled in with different values.');
  return isTooReworded(comparison, rest, values > 0)
    ? { isParallel: false, why: 'Too much of the wording differs to tell whether they disagree.' }
    : undefined;
}

function restOf(comparison: Comparison, differences: Difference[]): Rest {
  const understood = new Set(differences.flatMap(({ terms }) => terms.flat()));
  const changed = mapPair(changedTerms(comparison), (terms) =>
    terms.filter((term) => term.weight > 0 && !comparison.moved.has(term)),
  );
  // "Lark" and "Larkin" are two products.
  const isSlip = (side: 0 | 1, term: Term, other: Term): boolean =>
    (areAlike(term, other) || comparison.senses.areSynonyms(term.form, other.form)) &&
    !(isName(comparison.lines[side], term.from) && isName(comparison.lines[1 - side], other.from));
  const words = mapPair(changed, (terms, side) =>
    terms.filter((term) => !understood.has(term) && !changed[1 - side].some((other) => isSlip(side, term, other))),
  );
  const kept = mapPair(
    comparison.terms,
    (terms, side) => weightOf(terms) - weightOf(words[side]) - weightOf(changed[side].filter((term) => understood.has(term))),
  );
  return { words, shared: Math.min(...kept) };
}

/** An inflection that the stems missed, or a slip of the keyboard. */
function areAlike({ form: a }: Term, { form: b }: Term): boolean {
  if (Math.abs(a.length - b.length) > 3 || /[_-]/.test(a + b)) return false;
  return (
    a.length > 2 && b.length > 2 && (a.startsWith(b) || b.startsWith(a) || [...a].sort().join('') === [...b].sort().join(''))
  );
}

/** "Default: 5000" says nothing until a heading or a lead-in tells what it is about. */
function isTooShort({ circumstances, passages: [a, b], terms }: Comparison, { shared }: Rest): boolean {
  const haveLeads = a.lead !== undefined && b.lead !== undefined;
  const haveSameLead = haveLeads && identityForm(a.lead ?? '') === identityForm(b.lead ?? '');
  // A number on its own may be a page's.
  if (circumstances.pinned)
    return (
      !haveLeads &&
      !a.columns &&
      terms[0].length < 3 &&
      terms[0].every(({ value, role }) => role === 'symbol' || (value && !value.unit))
    );
  if (circumstances.relation === 'version')
    return shared < 2 && !haveSameLead && (shared === 0 || terms[0].length < 3 || haveLeads);
  const substance = shared + terms[0].filter(({ value }) => value?.unit).length;
  return (
    substance < (haveLeads && !haveSameLead ? 4 : 2) ||
    (terms.every(({ length }) => length < 4) && substance < 4 && !haveSameLead)
  );
}

/** A row's first cell names its subject. */
function areDifferentRows(comparison: Comparison, rest: Rest, isStrict: boolean, disagreements: Difference[]): boolean {
  if (comparison.passages.some(({ kind }) => kind !== 'row')) return false;
  const isInFirstCell = (side: 0 | 1, terms: Term[]): boolean => terms.some((term) => cellOf(comparison, side, term) === 0);
  const firstCell = comparison.terms[0].findIndex(isCellBorder);
  if (firstCell < 0 || firstCell > 10) return false;
  const renamed = SIDES.filter((side) => isInFirstCell(side, rest.words[side])).length;
  if (renamed > (comparison.circumstances.pinned ? 1 : 0)) return true;
  if (isStrict && differInAnotherCell(comparison, rest, disagreements)) return true;
  const keyed = disagreements.filter(({ terms }) => isInFirstCell(0, terms[0]) && isInFirstCell(1, terms[1]));
  if (keyed.length === 0) return false;
  const isOnlyChange = keyed.length === disagreements.length;
  if (!comparison.circumstances.pinned) return firstCell === 1 || !isOnlyChange;
  // In its old place, a band such as "up to $11,000" may move along with its rate.
  const name = comparison.terms[0].slice(0, firstCell);
  const isBand = name.some(({ role, value }) => role === 'bound' || value?.unit) || (weightOf(name) === 0 && name.length > 2);
  return !isOnlyChange && !isBand;
}

/** "timeout | mail | 5 s" and "timeout | print | 1 h": any cell may be part of a row's key. */
function differInAnotherCell(comparison: Comparison, rest: Rest, disagreements: Difference[]): boolean {
  const cellsOf = (terms: Term[], side: 0 | 1): number[] => terms.map((term) => cellOf(comparison, side, term));
  const disagreeing = disagreements.flatMap(({ terms }) => cellsOf(terms[0], 0));
  const [inA, inB] = mapPair(rest.words, cellsOf);
  return inA.some((cell) => inB.includes(cell) && !disagreeing.includes(cell));
}

/** "The first payment is due in May" and "The second payment is due in June" */
function countOtherSubjects(rest: Rest, disagreements: Difference[]): boolean {
  const opens = ([term]: Term[]): boolean => term?.value?.manner === 'ordinal' && term.index <= 1;
  return disagreements.some(({ terms }) => terms.every(opens)) && (disagreements.length > 1 || rest.words.flat().length > 0);
}

function namesDiffer(comparison: Comparison, rest: Rest): boolean {
  const { circumstances, lines, edits, respelled } = comparison;
  if (circumstances.pinned && rest.shared >= SHORT) return false;
  if (respelled.some(([term]) => term.role === 'model') || edits.some((edit) => areOwnNames(comparison, edit.terms))) return true;
  const isNamed = (side: 0 | 1, term: Term): boolean =>
    term.role === 'model' ||
    (rest.words[side].includes(term) &&
      (isName(lines[side], term.from) || isKeyword(lines[side], term) || isInCode(comparison, side, term)));
  const sidesWithNames = edits.map((edit) => SIDES.filter((side) => edit.terms[side].some((term) => isNamed(side, term))).length);
  return sidesWithNames.some((sides) => sides > (circumstances.relation === 'version' ? 1 : 0));
}

/** In capitals amid lower case, as in "the DROP TABLE command". */
function isKeyword(line: Line, { from, next }: Term): boolean {
  return /^\p{Lu}{3,}$/u.test(line.text(from, next)) && /\p{Ll}/u.test(line.text(0, line.length));
}

/** Without a grammar, a subject is known by its place: after "the" or "for", before "is" or "must", or counted by a value. */
function subjectsDiffer(comparison: Comparison, rest: Rest, isStrict: boolean, disagreements: Difference[]): boolean {
  return comparison.edits.some((edit) => {
    if (rest.shared >= LONG && isRemoteModifier(comparison, edit, disagreements)) return false;
    const words = mapPair(edit.terms, (terms, side) => terms.filter((term) => rest.words[side].includes(term)));
    if (edit.terms[0].some((a) => edit.terms[1].some((b) => comparison.senses.areSynonyms(a.form, b.form)))) return false;
    const areSubjects = mapPair(words, (terms, side) => terms.some((term) => standsAsSubject(comparison, side, term)));
    if (words.every((terms) => terms.length > 0)) return areSubjects[0] && areSubjects[1];
    // "Part-time staff" and "staff"
    return isStrict && SIDES.some((side) => areSubjects[side] && edit.terms[1 - side].length === 0);
  });
}

/** One word that only qualifies the next, in neither the opening words nor the phrase that disagrees. */
function isRemoteModifier(comparison: Comparison, edit: Edit, disagreements: Difference[]): boolean {
  const { at, terms: changed } = edit;
  const isFar = (term: Term, side: 0 | 1): boolean =>
    Math.abs(term.index - at[side]) >= REMOTE || isInCircumstance(comparison, edit, side, term);
  return SIDES.every(
    (side) =>
      changed[side].length <= 1 &&
      at[side] >= REMOTE &&
      comparison.terms[side][at[side] + changed[side].length]?.weight > 0 &&
      disagreements.every((difference) => difference.terms[side].every((term) => isFar(term, side))),
  );
}

/**
 * The phrase right after a value may add a circumstance: "for 3 hours near the warm stove". One that opens with "for", "of", "in" or "on"
 * says what the value applies to, so there "the basic plan" and "the premium plan" are two subjects, while "the plan" covers either.
 */
function isInCircumstance({ lines, terms }: Comparison, edit: Edit, side: 0 | 1, { index }: Term): boolean {
  const [opener, determiner] = terms[side].slice(index + 1, index + 3);
  if (edit.at[side] !== index + 3 || !lines[side].is(determiner.from, 'determiner')) return false;
  return !lines[side].is(opener.from, 'preposition') || edit.terms.some(({ length }) => length === 0);
}

function standsAsSubject({ lines, terms }: Comparison, side: 0 | 1, { index, from, next, form }: Term): boolean {
  const line = lines[side];
  const after = terms[side][index + 1];
  if (form.endsWith('ly') || line.is(from, 'quantifier')) return false;
  if (line.at(next).gap.includes(':') || line.is(next, 'copula') || (after?.role === 'obligation' && line.follows(next)))
    return true;
  if (index === 0) return line.isCounted(next) && !after?.value && after?.role === 'word';
  if (!line.follows(from)) return false;
  const before = terms[side][index - 1];
  const isCounted = before.value !== undefined && !before.value.unit && before.value.kind === 'number';
  const isNoun = line.lexicon.language.capitalisesNouns === true && line.isCapitalised(from);
  return (
    isCounted || isNoun || (['determiner', 'article', 'preposition'] as const).some((category) => line.is(from - 1, category))
  );
}

function isTooReworded({ circumstances, passages, edits }: Comparison, { words, shared }: Rest, hasValue: boolean): boolean {
  const [a, b] = mapPair(words, weightOf);
  if (passages.some(({ kind }) => kind === 'code'))
    return edits.some(({ terms }) => terms[0].length !== 1 || terms[1].length !== 1) || a + b > 0;
  if (Math.max(a, b) <= Math.min(MOST_WORDS_ACROSS_DOCUMENTS, shared / 2)) return false;
  if (circumstances.relation === 'cross-document' && !circumstances.pinned) return true;
  const least = LEAST_RESEMBLANCE[circumstances.pinned ? 'pinned' : 'loose'][hasValue ? 'value' : 'polarity'];
  return (2 * shared + 2) / (2 * shared + 2 + a + b) < least;
}
