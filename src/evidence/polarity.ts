import type { Comparison } from '../compare/comparison.js';
import { type Difference, FIT, isAboutValue } from '../compare/differences.js';
import { isUnderNegation } from '../compare/lead-ins.js';
import { negates } from '../compare/polarity-scopes.js';
import type { Discrepancy } from '../compare/relate.js';
import type { Category } from '../language/lexicon.js';
import { stanceOf } from '../terms/polarity-terms.js';
import { both, countSides, SIDES, type Term, weightOf } from '../terms/term.js';
import { bestSurroundings } from './surroundings.js';

/** About the plainest change of a negation, an obligation or a bound. All are 0 where there is none. */
export type PolaritySignals = ReturnType<typeof signalsOf>;

const STRENGTH: Record<string, number> = { forbidden: -3, discouraged: -2, may: 1, should: 2, will: 2.5, must: 3 };

let allZero: PolaritySignals | undefined;

export function polaritySignals({ comparison, differences, restated }: Discrepancy): PolaritySignals {
  const own = differences.filter((difference) => !isAboutValue(difference));
  if (own.length > 0) return signalsOf(comparison, own, restated);
  allZero ??= signalsOf(comparison, [], []);
  return allZero;
}

function signalsOf(comparison: Comparison, own: Difference[], restated: Difference[]) {
  const best = bestSurroundings(comparison, own);
  const { terms, lines, edits, senses, passages } = comparison;
  const { kind, fit = 0, terms: changed = [[], []], isInLead } = best?.difference ?? {};
  const all = both(changed);
  const count = (test: (term: Term, side: 0 | 1) => boolean): number => countSides(changed, test);
  const touched = edits.filter((edit) => edit.terms.some((some) => some.some((term) => all.includes(term))));
  const words = SIDES.map((side) => weightOf(touched.flatMap((edit) => edit.terms[side].filter((term) => !all.includes(term)))));
  const stances = SIDES.map((side) => {
    const modal = changed[side].find(({ role }) => role === 'obligation');
    return modal && stanceOf(lines[side], terms[side], modal);
  });
  const negatives = SIDES.map((side) => negativesIn(comparison, side) + Number(isUnderNegation(passages[side])));
  const before = ({ index, clause }: Term, side: 0 | 1): Term[] =>
    terms[side].slice(0, index).filter((one) => one.clause === clause);
  const sidesThatGained = (category: Category): number =>
    countSides(comparison.changed, ({ from }, side) => lines[side].is(from, category));
  return {
    negation: kind === 'negation' ? fit : 0,
    obligation: kind === 'obligation' ? fit : 0,
    bound: kind === 'bound' ? fit : 0,
    changed: own.filter((difference) => difference.fit > FIT.unanswered).length,
    shorterRun: best?.shorterRun ?? 0,
    run: best?.run ?? 0,
    window: best?.window ?? 0,
    clause: best?.clause ?? 0,
    /** Other words that changed in the same edit, in the text with fewer and in the one with more. */
    fewerWords: Math.min(...words),
    moreWords: Math.max(...words),
    /** Counting every negative word of both texts and their lead-ins, one has an odd number more. */
    turnsRound: best ? (negatives[0] + negatives[1]) % 2 : 0,
    /** The text without the negation gained a word that may stand for it: "does not have" / "lacks". */
    madeUpFor: SIDES.filter(
      (side) =>
        kind === 'negation' &&
        changed[1 - side].some(negates) &&
        edits.some((edit) =>
          edit.terms[side].some((term) => !all.includes(term) && (negates(term) || senses.isPrivative(term.form))),
        ),
    ).length,
    restated: best ? restated.length : 0,
    opposite: Number(kind === 'negation' && !isInLead && !all.some(negates)),
    /** The negation follows a verb such as "is" or "may", as that of a whole statement does. */
    ofVerb: count((term, side) => negates(term) && (terms[side][term.index - 1]?.weight ?? 0) === 0),
    inCondition: count((term, side) =>
      terms[side].some((one) => one.clause === term.clause && lines[side].is(one.from, 'condition')),
    ),
    /** It stands behind "that" or "which" in its clause, or is a word such as "without" that opens a side remark. */
    inAside: count(
      (term, side) =>
        before(term, side).some(({ from }) => lines[side].is(from, 'relative')) || lines[side].is(term.from, 'condition'),
    ),
    sameSubject: best ? Math.min(...SIDES.map((side) => subjectKept(comparison, side, best.difference.at[side][0]))) : 0,
    inMainClause: count(({ clause }) => clause === 0),
    inLead: Number(isInLead === true),
    strengthGap: stances[0] && stances[1] ? Math.abs(STRENGTH[stances[0]] - STRENGTH[stances[1]]) : 0,
    /** Both are the plain words of a rule, such as "must" and "may", and neither is "can", "need" or "will". */
    plainModals: count(
      ({ role, meaning, form }) => role === 'obligation' && (form === meaning || meaning === 'must') && form !== 'will',
    ),
    /** Which modals changed. "Will" and "shall", or "can" and "should", often say the same. */
    will: count(({ meaning }) => meaning === 'will'),
    must: count(({ meaning }) => meaning === 'must'),
    should: count(({ meaning }) => meaning === 'should'),
    may: count(({ meaning }) => meaning === 'may'),
    need: count(({ meaning }) => meaning === 'need'),
    /** The negation is part of a word, as in "non-explicit", or only half of one, as the French "ne". */
    partial: count((term, side) => negates(term) && (lines[side].at(term.next).gap === '-' || lines[side].is(term.from, 'echo'))),
    bothNegate: best ? Math.min(2, ...negatives) : 0,
    /** The negated word also stands there without it: "based on Debian, but not Debian". */
    alsoPlain: count(
      (term, side) =>
        changed[side].some(negates) && term.weight > 0 && terms[side].some((one) => one !== term && one.key === term.key),
    ),
    /** "Only" came or went, and may say what the negation said. */
    restriction: best ? sidesThatGained('restriction') : 0,
    /** The negation came with an exception, and may say nothing new: "runs when ready" / "does not run until ready". */
    exception: count(
      (term, side) =>
        negates(term) &&
        comparison.changed[side].some(
          ({ index, from, meaning }) => index > term.index && (meaning === 'before' || lines[side].is(from, 'condition')),
        ),
    ),
    /** The same verb is negated once more: "do not and will not". */
    doubled: count(
      (term, side) =>
        negates(term) &&
        lines[side].is(term.next, 'conjunction') &&
        terms[side].slice(term.index + 2, term.index + 4).some(negates),
    ),
    /** The modal says what to expect: "you should see". */
    ofOutcome: count(
      (term, side) =>
        term.role === 'obligation' &&
        terms[side].slice(term.index + 1, term.index + 4).some(({ from }) => lines[side].is(from, 'outcome')),
    ),
    /** "Now" or "yet" came or went. */
    novelty: best ? sidesThatGained('novelty') : 0,
    /** It is the last word, as in "Default: false" and "… is not supported". */
    closes: count(({ index }, side) => index >= terms[side].length - 2),
    /** It is the second text that negates. */
    isAdded: Number(changed[1].some(negates)) - Number(changed[0].some(negates)),
    shouted: count((term, side) => /^[A-Z]{3}/.test(lines[side].at(term.from).text)),
  };
}

function negativesIn({ terms, senses }: Comparison, side: 0 | 1): number {
  return terms[side].filter((term) => negates(term) || (term.weight > 0 && senses.isNegative(term.form))).length;
}

/** The share of the words before a place in its clause that the other text has too. */
function subjectKept({ terms }: Comparison, side: 0 | 1, at: number): number {
  const clause = terms[side][Math.min(at, terms[side].length - 1)]?.clause;
  const words = terms[side].slice(0, at).filter((term) => term.clause === clause && term.weight > 0);
  return (words.filter(({ key }) => terms[1 - side].some((other) => other.key === key)).length + 0.5) / (words.length + 0.5);
}
