import type { Span } from '../model/blocks.js';
import { mapPair, type Pair, type Term } from '../terms/term.js';
import { type Comparison, spanOf } from './comparison.js';
import type { Difference } from './differences.js';

const AUXILIARY = /^(?:do|does|did|has|have|had|would)$/;

/** Where the terms stand in each text. Neighbours become one span. */
export function spansOfTerms(comparison: Comparison, terms: Pair<Term[]>): Pair<Span[]> {
  return mapPair(terms, (own, side) =>
    joinSpans(
      comparison.passages[side].text,
      own.map((term) => spanOf(comparison.lines[side], term)),
    ),
  );
}

/** Just the deciding words: "ninety" and "forty", without the "seconds" that both have. */
export function spansOfDifferences(comparison: Comparison, differences: Difference[]): Pair<Span[]> {
  const { passages, lines } = comparison;
  const marked = differences.map(({ kind, terms }) => (kind === 'negation' ? withNegatedWord(comparison, terms) : terms));
  return mapPair(passages, ({ text }, side) => {
    const spans = marked.flatMap((terms) => {
      const [a, b] = mapPair(terms, ([term]) => term?.value);
      const own = side === 0 ? a : b;
      const isSameUnit = a && b && a.unit?.symbol === b.unit?.symbol && a.manner === b.manner && a.amount !== b.amount;
      if (!own || !isSameUnit) return terms[side].map((term) => spanOf(lines[side], term));
      const [start, end] = spanOf(lines[side], { from: own.numberFrom, next: own.numberNext });
      const isOpen = text.slice(start, end).includes('(') && text[end] === ')';
      return [[start, isOpen || text[end] === '%' ? end + 1 : end] as Span];
    });
    return joinSpans(text, spans);
  });
}

/** A negation that one text simply lacks is shown with the word that it goes with: "may" / "may not", "covers" / "does not cover". */
function withNegatedWord({ edits, terms, lines }: Comparison, negations: Pair<Term[]>): Pair<Term[]> {
  if (negations[0].length > 0 === negations[1].length > 0) return negations;
  const side = negations[0].length > 0 ? 0 : 1;
  const edit = edits.find((candidate) => candidate.terms[side].includes(negations[side].at(-1) as Term));
  if (!edit || edit.terms[1 - side].length > 0) return mapPair(negations, (own, at) => [...own, ...(edit?.terms[at] ?? [])]);
  const before = terms[side][edit.at[side] - 1];
  const isPrefix = lines[side].at(edit.terms[side][0].next).gap === '-';
  const isVerb = before && (before.role === 'obligation' || lines[side].is(before.from, 'copula') || AUXILIARY.test(before.form));
  const looksBack =
    (isVerb && !isPrefix) || negations[side].length > 1 || edit.at[side] + edit.terms[side].length === terms[side].length;
  return mapPair(negations, (own, at) => {
    const word = terms[at][looksBack ? edit.at[at] - 1 : edit.at[at] + edit.terms[at].length];
    return [...own, ...edit.terms[at], ...(word ? [word] : [])];
  });
}

function joinSpans(text: string, spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    if (span[0] >= span[1]) continue;
    const last = joined.at(-1);
    if (last && (span[0] <= last[1] || /^[\s'’–-]+$/.test(text.slice(last[1], span[0])))) last[1] = Math.max(last[1], span[1]);
    else joined.push(span);
  }
  return joined;
}
