import { headingWords, leansOnContext, ownHeading, wordsOf } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { readMarks } from '../versions/marks.js';
import { agrees, isConflict, type Link, PARALLEL } from './links.js';
import type { Survey } from './survey.js';

/**
 * Every statement that may take part in a conflict, and what it is about. Most texts say that themselves, and mean
 * the same wherever they stand. "Default: 5000" doesn't, and nor does a sentence that one document has with several values.
 */
export class Claims {
  readonly statements: Map<number, Statement>;
  private readonly withParallels = new Set<number>();
  private readonly fillings = new Set<number>();
  private readonly leaning = new Map<number, boolean>();

  constructor(
    private readonly survey: Survey,
    links: Link[],
  ) {
    const { corpus } = survey;
    for (const { a, b, judgement } of links) {
      if (judgement.why === PARALLEL.template) this.fillings.add(corpus.textOf[a]).add(corpus.textOf[b]);
      if (judgement.why === PARALLEL.oneDocument) this.withParallels.add(corpus.textOf[a]).add(corpus.textOf[b]);
    }
    this.statements = corpus.load(reachedByConflicts(survey, links));
  }

  /** Empty where the text speaks for itself. */
  subjectOf(index: number): string {
    const statement = this.statements.get(index) as Statement;
    const text = this.survey.corpus.textOf[index];
    const { heading, documentIndex } = statement.place;
    const lead = wordsOf(statement.lead ?? '').join(' ');
    const leans = this.leaning.get(text) ?? leansOnContext(statement);
    this.leaning.set(text, leans);
    if (leans) {
      const title = readMarks(this.survey.corpus.documents[documentIndex].title ?? '').stem;
      return pathOf([title, ...(heading ?? '').split(' > ').map(headingWords), lead]);
    }
    return this.withParallels.has(text) || this.fillings.has(text) ? pathOf([headingWords(ownHeading(statement)), lead]) : '';
  }

  isFilling(index: number): boolean {
    return this.fillings.has(this.survey.corpus.textOf[index]);
  }

  /** The occurrences of a statement's text, by subject. */
  bySubject(index: number): Map<string, number[]> {
    const { corpus } = this.survey;
    return groupBy(corpus.occurrences(corpus.textOf[index]), (statement) => this.subjectOf(statement));
  }
}

const pathOf = (names: string[]): string => names.filter(Boolean).join('>');

/** The statements in a conflict link, and from there all with the same text, lineage or meaning. */
function reachedByConflicts({ corpus, lineages }: Survey, links: Link[]): Set<number> {
  const agreeing = links.filter(agrees).flatMap(({ a, b }) => [
    [corpus.textOf[a], corpus.textOf[b]],
    [corpus.textOf[b], corpus.textOf[a]],
  ]);
  const agreeingWith = groupBy(agreeing, ([text]) => text);
  const texts = new Set(links.filter(isConflict).flatMap(({ a, b }) => [corpus.textOf[a], corpus.textOf[b]]));
  const reached = new Set<number>();
  for (const text of texts) {
    for (const [, other] of agreeingWith.get(text) ?? []) texts.add(other);
    for (const statement of corpus.occurrences(text)) {
      if (reached.has(statement)) continue;
      for (const member of lineages.members(statement)) {
        reached.add(member);
        texts.add(corpus.textOf[member]);
      }
    }
  }
  return reached;
}
