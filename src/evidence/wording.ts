import { isCellBorder } from '../compare/cells.js';
import { type Comparison, isInCode, similarityOf } from '../compare/comparison.js';
import { FIT } from '../compare/differences.js';
import { cellOf } from '../compare/layout.js';
import type { Discrepancy } from '../compare/relate.js';
import { areOwnNames } from '../compare/variants.js';
import { sharedWords } from '../language/wording.js';
import { isName } from '../terms/codes.js';
import { both, countSides, isReference, mapPair, type Pair, SIDES, type Term, weightOf } from '../terms/term.js';

/** About the words that no difference accounts for, and whether they change the subject. */
export type WordingSignals = ReturnType<typeof wordingSignals>;

const FAR = 12;
const MOST_WORDS_OF_A_SUBJECT = 3;

export function wordingSignals({ comparison, differences, restated }: Discrepancy, isAligned: boolean) {
  const { terms, lines, edits, respelled, passages } = comparison;
  const answered = differences.filter(({ fit }) => fit > FIT.unanswered);
  const understood = new Set([...answered, ...restated].flatMap((difference) => both(difference.terms)));
  const unexplained = unexplainedWords(comparison, understood);
  const rest = mapPair(unexplained, (own, side) => own.filter((term) => !isInAddedRemark(comparison, side, term)));
  const [fewer, more] = mapPair(rest, weightOf).sort((a, b) => a - b);
  const shared = Math.min(
    ...SIDES.map((side) => weightOf(terms[side].filter((term) => !understood.has(term))) - weightOf(unexplained[side])),
  );
  /** In how many of the two texts an unexplained word passes the test. */
  const sidesWith = (test: (term: Term, side: 0 | 1) => boolean): number => countSides(rest, test);
  const areRows = passages.every(({ kind }) => kind === 'row') && terms.every((own) => own.some(isCellBorder));
  const inFirstCell = (term: Term, side: 0 | 1): boolean => areRows && cellOf(comparison, side, term) === 0;
  const distanceOf = ({ index }: Term, side: 0 | 1): number =>
    Math.min(...differences.map(({ at }) => Math.max(at[side][0] - index, index + 1 - at[side][1])));
  const changed = comparison.changed;
  const models =
    respelled.filter(([{ role }]) => role === 'model').length +
    edits.filter((edit) => areOwnNames(comparison, edit.terms)).length;
  const labels =
    respelled.filter(([{ role }]) => role === 'label').length +
    Math.min(...mapPair(changed, (own) => own.filter(isReference).length));
  return {
    similarity: similarityOf(comparison),
    shared,
    fewer,
    more,
    /** The share of the words that agree: of the text that has the fewer others, and of both. */
    contained: (shared + 1) / (shared + 1 + fewer),
    agreeing: (2 * shared + 1) / (2 * shared + 1 + fewer + more),
    /** Words in brackets that only one text has. They don't count among its other words. */
    remarks: weightOf(both(unexplained)) - fewer - more,
    edits: edits.length,
    /** How many terms from a difference the nearest unexplained word stands. */
    distance: Math.min(FAR, ...SIDES.flatMap((side) => rest[side].slice(0, FAR).map((term) => distanceOf(term, side)))),
    /** Edits that put other words in the place of words. */
    swaps: edits.filter((edit) => SIDES.every((side) => edit.terms[side].some((term) => rest[side].includes(term)))).length,
    subjects: sidesWith((term, side) => standsAsSubject(comparison, side, term)),
    opening: sidesWith(({ index }) => index < 3),
    names: sidesWith((term, side) => isName(lines[side], term.from)),
    code: sidesWith((term, side) => isInCode(comparison, side, term)),
    models,
    /** Between versions, "Invoice 7" / "Invoice 9" may be renumbered. In unrelated documents they are two invoices. */
    references: isAligned ? 0 : models + labels,
    /**
     * In unrelated documents, how alike they are where they differ in only a word or two: one sentence, used for two subjects.
     * A fact that is restated differs in more.
     */
    oneMould: isAligned || more === 0 || more > MOST_WORDS_OF_A_SUBJECT ? 0 : similarityOf(comparison),
    /** The share of their first cells that two rows have in common. */
    sameKey: areRows
      ? sharedWords(...mapPair(terms, (own, side) => own.filter((term) => inFirstCell(term, side)).map(({ form }) => form)))
      : 1,
    stamps: terms.filter((own) => own.some(({ role }) => role === 'stamp')).length,
    keyWords: sidesWith(inFirstCell),
    keyValues: answered.filter((difference) =>
      SIDES.every((side) => difference.terms[side].some((term) => inFirstCell(term, side))),
    ).length,
    /** Values that the two have in common. */
    sameValues: terms[0].filter((term) => term.value && !term.value.isWeak && !changed[0].includes(term)).length,
  };
}

/** The changed words that the other text has nowhere, not even as a synonym or in another inflection. */
function unexplainedWords(comparison: Comparison, understood: Set<Term>): Pair<Term[]> {
  const { terms, lines, senses } = comparison;
  const keys = mapPair(terms, (own) => new Set(own.map(({ key }) => key)));
  const changed = mapPair(comparison.changed, (own, side) =>
    own.filter((term) => term.weight > 0 && !understood.has(term) && !keys[1 - side].has(term.key)),
  );
  // "Lark" and "Larkin" are two products.
  const isSlip = (side: 0 | 1, term: Term, other: Term): boolean =>
    (areAlike(term.form, other.form) || senses.areSynonyms(term.form, other.form)) &&
    !(isName(lines[side], term.from) && isName(lines[1 - side], other.from));
  if (changed[0].length * changed[1].length > 100) return changed;
  return mapPair(changed, (own, side) => own.filter((term) => !changed[1 - side].some((other) => isSlip(side, term, other))));
}

function isInAddedRemark({ passages, lines }: Comparison, side: 0 | 1, { from }: Term): boolean {
  const { text } = passages[side];
  const { start } = lines[side].at(from);
  return text.lastIndexOf(' (', start) > text.lastIndexOf(')', start) && !passages[1 - side].text.includes('(');
}

/** An inflection that the stems missed. */
function areAlike(a: string, b: string): boolean {
  return a.length > 2 && b.length > 2 && Math.abs(a.length - b.length) <= 3 && (a.startsWith(b) || b.startsWith(a));
}

/** Without a grammar, a subject is known by its place: after "the" or "for", before "is" or "must", or counted by a value. */
function standsAsSubject({ lines, terms }: Comparison, side: 0 | 1, { index, from, next, form }: Term): boolean {
  const line = lines[side];
  const after = terms[side][index + 1];
  if (form.endsWith('ly') || line.is(from, 'quantifier')) return false;
  if (line.at(next).gap.includes(':') || line.is(next, 'copula') || (after?.role === 'obligation' && line.follows(next)))
    return true;
  if (index === 0) return line.isCounted(next) && after?.role === 'word';
  if (!line.follows(from)) return false;
  const before = terms[side][index - 1];
  const isCounted = before.value !== undefined && !before.value.unit && before.value.kind === 'number';
  const isNoun = line.lexicon.language.capitalisesNouns === true && line.isCapitalised(from);
  return (
    isCounted || isNoun || (['determiner', 'article', 'preposition'] as const).some((category) => line.is(from - 1, category))
  );
}
