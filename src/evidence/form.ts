import type { Discrepancy } from '../compare/relate.js';
import { leansOnContext } from '../language/wording.js';
import type { Passage } from '../model/judgement.js';
import { both, SIDES } from '../terms/term.js';
import { mentions, standsUnder } from './mentions.js';

/** What kind of text the two are. Most signals count in how many of the two something holds. */
export type FormSignals = ReturnType<typeof formSignals>;

/** "timeout = 30", "Default: 5" */
const SETTING = /^\W{0,3}(?:[\p{L}\d_.-]+ ){0,3}[\p{L}\d_.-]+["']? ?[=:] ?[^\s(]+(?: \S+){0,3}$/u;

/** In terms: "updated on the", "effective as of". */
const STAMP_REACH = 3;

export function formSignals({ comparison: { passages, ownReadings, terms, lines }, differences }: Discrepancy) {
  // "Refunds are issued within 14 days" has the word of a stamp, but no stamp has a unit.
  const isBare = differences.some((difference) => both(difference.terms).some(({ value }) => value && !value.unit));
  // Nor does a stamp set a limit, as "the minimum version is 5" does.
  const mayBeStamp = isBare && !both(terms).some(({ role, meaning }) => role === 'bound' && /^at/.test(meaning));
  const isStampWord = (side: 0 | 1, at: number): boolean =>
    mayBeStamp && (lines[side].is(at, 'stamp') || lines[side].is(at, 'version'));
  const count = (test: (passage: Passage, side: 0 | 1) => unknown): number =>
    (test(passages[0], 0) ? 1 : 0) + (test(passages[1], 1) ? 1 : 0);
  return {
    code: count(({ kind }) => kind === 'code'),
    heading: count(({ kind }) => kind === 'heading'),
    row: count(({ kind }) => kind === 'row'),
    otherKinds: Number(passages[0].kind !== passages[1].kind),
    setting: count(({ text }) => text.length < 80 && SETTING.test(text)),
    sentence: count(({ text }) => /[.!;。]["”)]?$/.test(text)),
    unfinished: count(({ text, cut }) => cut || /[:?]$/.test(text)),
    leaning: count(leansOnContext),
    example: count((_, side) => mentions(ownReadings[side], 'example')),
    underExample: count((passage) => standsUnder(passage, 'example')),
    /** It has a word such as "updated" or "version". */
    dated: count((_, side) => terms[side].some(({ from }) => isStampWord(side, from))),
    /** Such a word stands just before what changed, and not merely somewhere in the sentence. */
    datedThere: count((_, side) =>
      differences.some(({ at }) =>
        terms[side].slice(Math.max(0, at[side][0] - STAMP_REACH), at[side][0]).some(({ from }) => isStampWord(side, from)),
      ),
    ),
    /** It has a word such as "policy" or "terms". */
    aboutDocument: count((_, side) => mayBeStamp && terms[side].some(({ from }) => lines[side].is(from, 'document'))),
    /** The share of the words that have a capital, as in an address or a title. */
    capitals: Math.min(
      ...SIDES.map((side) => {
        const words = terms[side].filter(({ role }) => role === 'word');
        return words.filter(({ from }) => lines[side].isCapitalised(from)).length / (words.length + 0.5);
      }),
    ),
    /** It has a word such as "must" or "may". */
    rule: count((_, side) => terms[side].some(({ role }) => role === 'obligation')),
    longer: Math.max(terms[0].length, terms[1].length),
    terms: Math.min(terms[0].length, terms[1].length),
    /** The share of the terms that are signs, as in a formula or a command. */
    symbols: Math.max(
      ...terms.map((own) => own.filter(({ role, key }) => role === 'symbol' && key !== '|').length / (own.length || 1)),
    ),
  };
}
