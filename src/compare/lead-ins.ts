import type { Passage } from '../model/judgement.js';
import { read } from '../terms/reading.js';
import { mapPair } from '../terms/term.js';
import { rememberRecent } from '../text/recent.js';
import type { Comparison } from './comparison.js';
import { type Difference, differenceOf, FIT } from './differences.js';
import { negates } from './polarity-scopes.js';

/** With more words than this behind it, a negation belongs to them and not to the list. */
const MOST_WORDS_BEFORE_LIST = 5;
const LONGEST_HEADING = 4;
/** In characters. */
const CACHE_SIZE = 50_000;

/** Whether an item stands under "Guests must not:", or under a heading such as "Prohibited items". */
export function isUnderNegation({ kind, lead, headings }: Passage): boolean {
  if (kind !== 'item') return false;
  return lead === undefined ? headingNegates(headings?.at(-1) ?? '') : leadNegates(lead);
}

const headingNegates = rememberRecent(CACHE_SIZE, (heading): boolean => {
  const { terms } = read(heading);
  return terms.length <= LONGEST_HEADING && terms.some(negates);
});

const leadNegates = rememberRecent(CACHE_SIZE, (lead): boolean => {
  if (/[.!?。]$/.test(lead)) return false;
  const { line, terms } = read(lead);
  const negation = terms.findLast(negates);
  if (!negation) return false;
  const clause = terms.filter((term) => term.clause === negation.clause);
  const isCondition = line.is(clause[0].from, 'condition') || line.is(negation.from, 'condition');
  const words = terms.slice(negation.index).filter(({ weight }) => weight > 0);
  return !isCondition && words.length <= MOST_WORDS_BEFORE_LIST;
});

/** Where only one lead-in negates, a "not" in the other item says the same, and the lack of one says the opposite. */
export function withLeadIns({ passages, terms }: Comparison, differences: Difference[]): Difference[] {
  const [a, b] = mapPair(passages, isUnderNegation);
  if (a === b) return differences;
  const plain = a ? 1 : 0;
  const turnsRound = ({ kind }: Difference): boolean => kind === 'negation' || kind === 'obligation';
  if (terms[plain].some(negates))
    return differences.map((difference) => (turnsRound(difference) ? { ...difference, kind: 'restated' } : difference));
  if (differences.some(turnsRound)) return differences;
  return [...differences, { ...differenceOf('negation', [[], []], FIT.loose), isInLead: true }];
}
