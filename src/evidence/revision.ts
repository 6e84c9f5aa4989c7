import { spanOf, textOf } from '../compare/comparison.js';
import { FIT } from '../compare/differences.js';
import type { Discrepancy } from '../compare/relate.js';
import { headingWords, ownHeading, wordsOf } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import type { Agreement } from '../model/judgement.js';
import { mapPair, type Pair, SIDES } from '../terms/term.js';

const NUMBER = /\d+(?:\.\d+)*/g;
/** What may number a line: "7c2a)", "V4.1", "R-12". */
const OPENING_MARK = /^\S{0,6}\d\S{0,8}(?= )/;

const OUTLINE_NUMBER = /^(?:\p{L}+\.? ?)?(\d+(?:\.\d+)+)\.? /u;

/** What all the changes from one version of a document to the next show about any one of them. */
export class Revision {
  /** How often each change is made. */
  readonly changes = new Map<string, number>();
  /** The changes that are made to labels and stamps. */
  readonly renumbered = new Set<string>();
  private readonly marks = new Map<string, Set<string>>();

  private readonly numbers = new Set<string>();

  private readonly byIndex = new Map<number, Statement>();
  private readonly headings = new Set<string>();

  constructor(
    /** The share of statements that stayed as they were. */
    readonly overlap: number,
    private readonly changedStatements: Statement[],
  ) {
    for (const statement of changedStatements) {
      const { text, kind, index, place } = statement;
      this.byIndex.set(index, statement);
      if (kind === 'heading') this.headings.add(`${place.documentIndex} ${text}`);
      const mark = OPENING_MARK.exec(text)?.[0];
      const number = OUTLINE_NUMBER.exec(text)?.[1];
      if (number) this.numbers.add(number);
      if (mark) this.marks.set(shapeOf(mark), (this.marks.get(shapeOf(mark)) ?? new Set<string>()).add(mark));
    }
  }

  note(relation: Agreement | Discrepancy, ends: Pair<Statement>): void {
    if (relation.verdict === 'discrepancy') {
      const change = changeOf(relation);
      this.changes.set(change, (this.changes.get(change) ?? 0) + 1);
    } else if (relation.verdict === 'explained' && relation.changed) {
      const [before, after] = relation.changed.map((spans, end) =>
        spans.flatMap((span) => ends[end].text.slice(...span).match(NUMBER) ?? []),
      );
      if (before.length === after.length)
        for (const [at, number] of before.entries()) this.renumbered.add(keyOf([number, after[at]]));
    }
  }

  /** Whether a changed heading or line of either version opens with this number, so that a sentence may refer to it. */
  marksALine(number: string): boolean {
    return this.numbers.has(number);
  }

  /** Under two headings, how many of those stayed as they were. The statements then stand in two sections, and not in a renamed one. */
  countStandingHeadings(ends: Pair<Statement>): number {
    const headings = mapPair(ends, ownHeading);
    if (headingWords(headings[0]).join() === headingWords(headings[1]).join()) return 0;
    return ends.filter(
      ({ place }, side) => headings[side] !== '' && !this.headings.has(`${place.documentIndex} ${headings[side]}`),
    ).length;
  }

  /** For how many of the two a changed statement beside the other has what it seems to have lost, as when a sentence is split. */
  countKeptNearby({ comparison, differences }: Discrepancy, ends: Pair<Statement>): number {
    const { terms } = differences.find(({ fit }) => fit > FIT.unanswered) ?? differences[0];
    return SIDES.filter((side) => {
      const words = terms[side].flatMap((term) => wordsOf(textOf(comparison, side, term)));
      const { index, place } = ends[1 - side];
      const beside = [-1, 1, 2]
        .map((step) => this.byIndex.get(index + step))
        .map((statement) => (statement?.place.documentIndex === place.documentIndex ? wordsOf(statement.text) : []));
      return words.length > 0 && beside.some((others) => words.every((word) => others.includes(word)));
    }).length;
  }

  /** Where all that differs lies in the mark that opens both texts: how much the document numbers its lines so. */
  shareNumberedLike({ comparison, differences }: Discrepancy): number {
    const marks = mapPair(comparison.passages, ({ text }) => OPENING_MARK.exec(text)?.[0] ?? '');
    const liesInMarks = differences.every(({ terms }) =>
      terms.every((own, side) =>
        own.every((term) => !term.value?.unit && spanOf(comparison.lines[side], term)[1] <= marks[side].length),
      ),
    );
    return liesInMarks ? (this.marks.get(shapeOf(marks[0]))?.size ?? 0) / this.changedStatements.length : 0;
  }
}

/** The first change in its own words, such as "16 18". */
export function changeOf({ comparison, differences }: Discrepancy): string {
  const { terms } = differences.find(({ fit }) => fit > FIT.unanswered) ?? differences[0];
  return keyOf(
    mapPair(terms, (own, side) =>
      own
        .map((term) => textOf(comparison, side, term))
        .join(' ')
        .replace(/^v(?=\d)/i, ''),
    ),
  );
}

const keyOf = (words: Pair<string>): string => words.sort().join('\n').toLowerCase();
const shapeOf = (mark: string): string => mark.replace(/\d+/g, '9').replace(/\p{L}+/gu, 'a');
