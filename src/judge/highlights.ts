import type { Line } from '../language/line.js';
import type { Span } from '../model/blocks.js';
import { type Comparison, type Difference, spanOf } from './comparison.js';
import { mapPair, type Pair, type Term } from './term.js';

const LONGEST_QUOTE = 60;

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
  return mapPair(passages, ({ text }, side) => {
    const spans = differences.flatMap(({ terms }) => {
      const [a, b] = mapPair(terms, ([term]) => term?.value);
      const own = side === 0 ? a : b;
      const isSameUnit = a && b && a.unit?.symbol === b.unit?.symbol && a.manner === b.manner && a.amount !== b.amount;
      if (!own || !isSameUnit) return terms[side].map((term) => spanOf(lines[side], withHyphenatedWord(lines[side], term)));
      const [start, end] = spanOf(lines[side], { from: own.numberFrom, next: own.numberNext });
      const isOpen = text.slice(start, end).includes('(') && text[end] === ')';
      return [[start, isOpen || text[end] === '%' ? end + 1 : end] as Span];
    });
    return joinSpans(text, spans);
  });
}

/** For a sentence of explanation: "forty" / "ninety". */
export function quoteSpans({ passages }: Comparison, spans: Pair<Span[]>): string {
  const quotes = mapPair(spans, (own, side) => {
    const words = own.map((span) => passages[side].text.slice(...span)).join(' … ');
    if (words === '') return 'nothing';
    return `"${words.length > LONGEST_QUOTE ? `${[...words.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…` : words}"`;
  });
  return quotes.join(' / ');
}

/** "non-refundable", not just "non". */
function withHyphenatedWord(line: Line, term: Term): Term {
  return term.role === 'negation' && line.at(term.next).gap === '-' ? { ...term, next: term.next + 1 } : term;
}

function joinSpans(text: string, spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const [start, end] of spans.filter((span) => span[0] < span[1]).sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && (start <= last[1] || /^[\s'’–-]+$/.test(text.slice(last[1], start)))) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}
