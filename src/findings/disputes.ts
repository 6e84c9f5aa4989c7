import { APART, type Background } from '../evidence/background.js';
import { headingWords, leansOnContext, ownHeading, wordsOf } from '../language/wording.js';
import type { Statement } from '../model/corpus.js';
import type { Disagreement } from '../model/judgement.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { SparseSets } from '../text/sparse-sets.js';
import { readMarks } from '../versions/marks.js';
import { agrees, type Link } from './links.js';

/** The statements of one conflict, before they are sorted into sides. */
export interface Dispute {
  statements: Statement[];
  /** Surest first. */
  disagreements: Link<Disagreement>[];
  agreements: Link[];
  /** What they are about, where their texts don't say. */
  subject: string;
}

/** Among the places of one text, so many owners are told apart. */
const MOST_OWNERS = 40;

/** Gathers disagreements into groups, each with every other place that says what one of its sides says. */
export class Disputes {
  private readonly agreements: Map<number, Link[]>;
  /** Texts that one document holds with several values. */
  private readonly withParallels = new Set<number>();

  constructor(
    private readonly background: Background,
    private readonly lineages: DisjointSets,
    links: Link[],
  ) {
    const { textOf } = background.corpus;
    const bothWays = links.filter(agrees).flatMap((link) => [link, { ...link, a: link.b, b: link.a }]);
    this.agreements = groupBy(bothWays, ({ a }) => textOf[a]);
    for (const { a, b, judgement } of links) {
      if (judgement.why === APART.oneDocument) this.withParallels.add(textOf[a]).add(textOf[b]);
    }
  }

  gather(disagreements: Link<Disagreement>[]): Dispute[] {
    const { texts, reached } = this.reach(disagreements);
    const statements = this.background.corpus.load([...reached].sort((a, b) => a - b));
    const subjects = new Map([...statements].map(([index, statement]) => [index, this.subjectOf(statement)]));
    const groups = this.joinEqualClaims(subjects, disagreements);
    const agreements = [...texts].flatMap((text) => this.agreements.get(text) ?? []);
    for (const { a, b } of disagreements) groups.join(a, b);
    for (const { a, b, isAligned } of agreements) {
      if (!isAligned && subjects.get(a) === subjects.get(b) && this.haveOneOwner(a, b)) groups.join(a, b);
    }
    const agreeing = groupBy(agreements, ({ a, b }) => (groups.find(a) === groups.find(b) ? groups.find(a) : undefined));
    const members = groupBy(statements.values(), ({ index }) => groups.find(index));
    return Array.from(
      groupBy(disagreements, ({ a }) => groups.find(a)),
      ([group, links]) => ({
        statements: members.get(group) as Statement[],
        disagreements: links.toSorted((one, other) => other.judgement.confidence - one.judgement.confidence),
        agreements: agreeing.get(group) ?? [],
        subject: links.map(({ a }) => subjects.get(a) as string).sort()[0],
      }),
    );
  }

  /** The statements that disagree, and from there all with the same text, lineage or meaning. */
  private reach(disagreements: Link[]): { texts: Set<number>; reached: Set<number> } {
    const { textOf, occurrences } = this.background.corpus;
    const texts = new Set(disagreements.flatMap(({ a, b }) => [textOf[a], textOf[b]]));
    const reached = new Set<number>();
    for (const text of texts) {
      for (const { b } of this.agreements.get(text) ?? []) texts.add(textOf[b]);
      for (const statement of occurrences(text)) {
        if (reached.has(statement)) continue;
        for (const member of this.lineages.members(statement)) {
          reached.add(member);
          texts.add(textOf[member]);
        }
      }
    }
    return { texts, reached };
  }

  /**
   * Most texts say what they are about, and their subject here is empty. "Default: 5000" doesn't, and nor does a sentence that
   * one document has with several values.
   */
  private subjectOf(statement: Statement): string {
    const { documents, textOf } = this.background.corpus;
    const pathOf = (names: string[][]): string =>
      [...names, wordsOf(statement.lead ?? '')]
        .map((words) => words.join(' '))
        .filter(Boolean)
        .join('>');
    if (leansOnContext(statement)) {
      const title = readMarks(documents[statement.place.documentIndex].title ?? '').stem;
      return pathOf([[title], ...statement.headings.map(headingWords)]);
    }
    return this.withParallels.has(textOf[statement.index]) ? pathOf([headingWords(ownHeading(statement))]) : '';
  }

  /** Joins each lineage, and the places of one text that have one subject and one owner. */
  private joinEqualClaims(subjects: Map<number, string>, disagreements: Link[]): SparseSets {
    const { background, lineages } = this;
    const { textOf } = background.corpus;
    const changed = disagreements.flatMap(({ a, b, isAligned }) => (isAligned ? [a, b] : []));
    const changedLineages = new Set(changed.map((index) => lineages.find(index)));
    const spokenBy = (index: number): string => `${background.speakerOf(index)} ${textOf[index]}`;
    const changedBy = new Set(changed.map(spokenBy));
    // Where a document changed a sentence in one place and kept it in another, the kept one is about something else.
    const isBystander = (index: number): boolean =>
      !changedLineages.has(lineages.find(index)) && changedBy.has(spokenBy(index)) && lineages.members(index).length > 1;

    const groups = new SparseSets();
    for (const index of subjects.keys()) groups.join(index, lineages.find(index));
    const claims = groupBy(subjects.keys(), (index) =>
      isBystander(index) ? undefined : `${textOf[index]} ${subjects.get(index)}`,
    );
    for (const places of claims.values()) {
      const owners: number[] = [];
      for (const place of places.sort((a, b) => a - b)) {
        const owner = owners.find((first) => this.haveOneOwner(first, place));
        if (owner !== undefined) groups.join(owner, place);
        else if (owners.length < MOST_OWNERS) owners.push(place);
      }
    }
    return groups;
  }

  private haveOneOwner(a: number, b: number): boolean {
    const { background } = this;
    const { documentOf } = background.corpus;
    return (
      background.speakerOf(a) === background.speakerOf(b) || !background.strangers.haveOtherOwners([documentOf[a], documentOf[b]])
    );
  }
}
