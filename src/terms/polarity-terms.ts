import type { Category } from '../language/lexicon.js';
import type { Line } from '../language/line.js';
import { type Role, type Term, termOf, wordTerm } from './term.js';

const ROLES: Partial<Record<Category, Role>> = {
  negation: 'negation',
  echo: 'echo',
  obligation: 'obligation',
  bound: 'bound',
  looseBound: 'bound',
  idiom: 'word',
};
export const POLAR_CATEGORIES = Object.keys(ROLES);
const BOUND_SYMBOLS = new Map(
  Object.entries({
    '<': 'less',
    '≤': 'atMost',
    '<=': 'atMost',
    '≦': 'atMost',
    '>': 'more',
    '≥': 'atLeast',
    '>=': 'atLeast',
    '≧': 'atLeast',
    '=': 'exactly',
    '==': 'exactly',
  }),
);
const NEGATED_BOUND: Record<string, string> = {
  less: 'atLeast',
  atLeast: 'less',
  more: 'atMost',
  atMost: 'more',
  before: 'after',
  after: 'before',
};
const NEGATED_OBLIGATION: Record<string, string> = {
  must: 'forbidden',
  need: 'may',
  should: 'discouraged',
  may: 'forbidden',
  forbidden: 'may',
  will: 'forbidden',
};
/** How far an echo such as "ne" may stand before its negation. */
const ECHO_REACH = 3;

/** The longest negation, obligation or bound that starts here, or an idiom that only looks like one. */
export function readPolarity(line: Line, from: number): Term | undefined {
  const { type, text } = line.at(from);
  const relation = type === 'symbol' && BOUND_SYMBOLS.get(text);
  if (relation) return polarTerm('bound', line, from, from + 1, relation);
  if (text === '≠' || text === '!=') return polarTerm('negation', line, from, from + 1, '');
  const phrase = line.entry(from).phrases.find((candidate) => ROLES[candidate.category] && line.holds(from, candidate));
  if (!phrase) return undefined;
  const role = ROLES[phrase.category] as Role;
  const next = from + phrase.words.length;
  // "nicht mehr als" is "nicht" and a bound, though "nicht mehr" is a phrase too.
  if (role === 'negation' && next > from + 1 && (line.match(next - 1, 'bound')?.next ?? 0) > next)
    return polarTerm(role, line, from, next - 1, '');
  // "18 or over", but not "or over the limit"
  if (role === 'bound' && line.is(from, 'conjunction') && line.follows(next) && line.is(next, 'determiner')) return undefined;
  if (role === 'word' || (role === 'negation' && isNoNegation(line, from))) return wordTerm(line, from, next);
  return polarTerm(role, line, from, next, phrase.meaning);
}

/** Settles the terms whose role depends on their neighbours. */
export function settlePolarity(line: Line, terms: Term[]): void {
  let negatedClause = -1;
  for (const term of terms) {
    if (
      term.role === 'echo' &&
      term.clause !== negatedClause &&
      !(negatedClause >= 0 && isNor(term)) &&
      !terms.slice(term.index, term.index + ECHO_REACH + 1).some(({ role }) => role === 'negation')
    ) {
      Object.assign(term, { role: 'negation', key: '!negation' });
    }
    if (term.role === 'negation') negatedClause = term.clause;
    if (term.role === 'bound' && isLoose(line, term) && !bordersValue(line, terms, term)) {
      const { role, key, weight } = wordTerm(line, term.from, term.next);
      Object.assign(term, { role, key, weight: Math.min(weight, 0.5), meaning: '' });
    }
  }
}

/** It carries a negation on into the next clause, where "or" would do, or "and not". */
export function isNor({ form }: Term): boolean {
  return /^(?:nor|ni|nem)$/.test(form);
}

/** A preposition or a sign, which bounds nothing unless a value follows. */
export function isLoose(line: Line, { from, next }: Term): boolean {
  return line.match(from, 'looseBound')?.next === next || /^[<>=]$/.test(line.at(from).text);
}

export function negatedBound(relation: string): string {
  return NEGATED_BOUND[relation] ?? 'other';
}

/** What an obligation comes to with its negation: "need not" is "may", and "may not" is "forbidden". */
export function stanceOf(line: Line, terms: Term[], { index, clause, meaning }: Term): string {
  // German puts its negation late in the clause.
  const reach = line.lexicon.name === 'german' ? 12 : 2;
  const negates = (term: Term): boolean =>
    term.role === 'negation' &&
    term.clause === clause &&
    !terms.slice(term.index, term.index + 3).some(({ role }) => role === 'bound');
  const stance = terms.slice(Math.max(0, index - 2), index + reach + 1).some(negates) ? NEGATED_OBLIGATION[meaning] : meaning;
  return stance === 'need' ? 'must' : stance;
}

function bordersValue(line: Line, terms: Term[], { index, next, from, meaning }: Term): boolean {
  if (terms[index + 1]?.value) return true;
  if (line.at(from).type === 'symbol') return line.at(from).gap === ' ' && line.at(next).gap === ' ';
  if (line.is(next, 'determiner') && terms[index + 2]?.value) return true;
  // "above the mark", "below freezing", but not "see above"
  return (
    (meaning === 'more' || meaning === 'less') &&
    line.follows(next) &&
    (line.is(next, 'determiner') || line.at(next).word.endsWith('ing'))
  );
}

/** "No. 5", "policy no. and date", "No, you can't" */
function isNoNegation(line: Line, index: number): boolean {
  const { gap, text, word } = line.at(index + 1);
  if (!/^(?:no|non|não)$/.test(line.at(index).word)) return false;
  return (gap[0] === ',' && line.startsSentence(index)) || (gap[0] === '.' && text === word);
}

function polarTerm(role: Role, line: Line, from: number, next: number, meaning: string): Term {
  const form = next === from + 1 ? line.entry(from).spelling : line.text(from, next).toLowerCase();
  const term = termOf(role, from, next, `!${meaning || role}`, form);
  term.meaning = meaning;
  return term;
}
