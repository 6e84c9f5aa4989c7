import type { Line } from '../language/line.js';
import { hasHyphenSign } from '../language/quantities.js';
import { WordSenses } from '../language/word-senses.js';
import type { Span } from '../model/blocks.js';
import type { Passage } from '../model/judgement.js';
import { inOneLanguage, type Reading, read } from '../terms/reading.js';
import { mapPair, type Pair, type Term } from '../terms/term.js';
import { overlapsAny } from '../text/spans.js';
import { haveSameCells } from './cells.js';
import { type Edit, editedTerms, findEdits, findEditsInCells, forEachAligned, movedTerms } from './edits.js';

/** Two passages, read and aligned. */
export interface Comparison {
  passages: Pair<Passage>;
  /** Each as it is read alone. The lines and terms are in a language that fits both. */
  ownReadings: Pair<Reading>;
  lines: Pair<Line>;
  terms: Pair<Term[]>;
  edits: Edit[];
  /** The terms of all the edits. */
  changed: Pair<Term[]>;
  /** Aligned terms that are spelled differently beyond the allow-list: two labels, or "must" and "shall". */
  respelled: Pair<Term>[];
  moved: Set<Term>;
  senses: WordSenses;
}

export function compare(passages: Pair<Passage>): Comparison {
  const ownReadings = mapPair(passages, ({ text }) => read(text));
  const readings = inOneLanguage(ownReadings);
  const terms = mapPair(readings, (reading) => reading.terms);
  const lines = mapPair(readings, (reading) => reading.line);
  const edits = haveSameCells(passages, terms) ? findEditsInCells(terms) : findEdits(terms);
  const respelled: Pair<Term>[] = [];
  forEachAligned(terms, edits, (a, b) => {
    if (a.form !== b.form) respelled.push([a, b]);
  });
  return {
    passages,
    ownReadings,
    lines,
    terms,
    edits,
    changed: editedTerms(edits),
    respelled,
    moved: movedTerms(edits),
    senses: WordSenses.of(lines[0].lexicon),
  };
}

/** The same comparison, less some of its edits. */
export function withoutEdits(comparison: Comparison, isLeftOut: (edit: Edit) => boolean): Comparison {
  if (!comparison.edits.some(isLeftOut)) return comparison;
  const edits = comparison.edits.filter((edit) => !isLeftOut(edit));
  return { ...comparison, edits, changed: editedTerms(edits) };
}

/** Where a run of tokens stands in the text, with the hyphen that is its sign. */
export function spanOf(line: Line, { from, next }: { from: number; next: number }): Span {
  const { start } = line.at(from);
  if (next === from) return [start, start];
  return [line.at(from).gap.endsWith('-') && hasHyphenSign(line, from) ? start - 1 : start, line.at(next - 1).end];
}

export function textOf({ passages, lines }: Comparison, side: 0 | 1, term: Term): string {
  return passages[side].text.slice(...spanOf(lines[side], term));
}

export function isInCode({ passages, lines }: Comparison, side: 0 | 1, term: Term): boolean {
  return overlapsAny(spanOf(lines[side], term), passages[side].code);
}

/** From 0 to 1, by the words that the two share in order. */
export function similarityOf(comparison: Comparison): number {
  const [a, b] = comparison.changed;
  const total = comparison.terms[0].length + comparison.terms[1].length;
  return total === 0 ? 1 : 1 - (a.length + b.length) / total;
}

/** Leaves out the edits that only move a space, a hyphen or an underscore, as extraction does: "iso_1" / "iso 1". */
export function withoutRespacing(comparison: Comparison): Comparison {
  const { passages, lines } = comparison;
  const isRespaced = ({ terms }: Edit): boolean => {
    if (terms[0].length + terms[1].length < 3 || terms.some(({ length }) => length === 0 || length > 4)) return false;
    const [a, b] = mapPair(terms, (own, side) => {
      const written = passages[side].text.slice(...spanOf(lines[side], { from: own[0].from, next: own[own.length - 1].next }));
      return written.replace(/(?<=\p{L})[ _](?=\d)|(?<=[\p{L}\d])(?:[ _]|- ?)(?=\p{L})/gu, '');
    });
    return a === b;
  };
  return withoutEdits(comparison, isRespaced);
}
