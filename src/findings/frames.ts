import { valueKey } from '../compare/judge.js';
import { startsWithDigit } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { hashText } from '../text/hash.js';
import { MOST_VALUES } from './links.js';
import type { Survey } from './survey.js';

type Pair = [Statement, Statement];

export interface FramePlan {
  /** The texts to judge. Of a template's pairs, only duplicates and variants matter. */
  pairs: Pair[];
  isTemplate: boolean;
}

/** Up to this many texts of one frame are compared each with each. */
const SMALL_FRAME = 6;
/** A template shows among this many texts of a larger frame, and the rest need not be read. */
const SAMPLE = 200;

/** Which texts of one frame to compare. A crowd never makes n² pairs. */
export function planFrame(survey: Survey, statements: Statement[]): FramePlan {
  if (statements.length <= SMALL_FRAME) return { pairs: eachWithEach(statements), isTemplate: false };
  const sortByValue = (some: Statement[]): Statement[][] => [...groupBy(some, valueKey).values()];
  if (statements.length > SAMPLE && isTemplate(survey, sortByValue(statements.slice(0, SAMPLE))))
    return { pairs: [], isTemplate: true };

  const byValue = sortByValue(statements);
  const agreeing = byValue.flatMap(([first, ...others]) => others.map((other): Pair => [first, other]));
  if (isTemplate(survey, byValue)) return { pairs: statements.length > SAMPLE ? [] : agreeing, isTemplate: true };
  return { pairs: agreeing.concat(eachWithEach(rivals(survey, byValue))), isTemplate: false };
}

/** Many values, or a few that each come with many order numbers or names. */
function isTemplate(survey: Survey, byValue: Statement[][]): boolean {
  const isCrowded = (same: Statement[]): boolean =>
    new Set(same.map(({ index }) => survey.lineages.find(index))).size > MOST_VALUES;
  return rivals(survey, byValue).length > MOST_VALUES || byValue.filter(isCrowded).length > 1;
}

/** A text for each value. However many values one statement had through its versions, they count as one. */
function rivals({ lineages }: Survey, byValue: Statement[][]): Statement[] {
  const firsts = byValue.map(([first]) => first);
  return [...groupBy(firsts, ({ index }) => lineages.find(index)).values()].map((values) => values[values.length - 1]);
}

function eachWithEach(statements: Statement[]): Pair[] {
  return statements.flatMap((a, position) => statements.slice(position + 1).map((b): Pair => [a, b]));
}

/** Fillings that also differ in a name share no frame. Their template shows when pair after pair has the same words in common. */
export class NamedTemplates {
  private readonly pairs = new Map<string, number>();

  isFilledBy(a: string[], b: string[]): boolean {
    if (a.filter(startsWithDigit).join() === b.filter(startsWithDigit).join()) return false;
    const inBoth = hashText(a.filter((word) => !startsWithDigit(word) && b.includes(word)).join(' '));
    const count = (this.pairs.get(inBoth) ?? 0) + 1;
    this.pairs.set(inBoth, count);
    return count > SAMPLE;
  }
}
