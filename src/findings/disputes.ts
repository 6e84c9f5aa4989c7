import { valueKey } from '../compare/judge.js';
import type { Statement } from '../model/corpus.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { Claims } from './claims.js';
import { agrees, asParallel, isConflict, type Link, MOST_VALUES, PARALLEL } from './links.js';
import type { Survey } from './survey.js';

/** The statements of one conflict, before they are sorted into sides. */
export interface Dispute {
  statements: Statement[];
  /** All the links among them, of which at least one is a conflict. */
  links: Link[];
  /** What they are about, where their texts don't say. */
  subject: string;
}

/** Gathers conflict links into groups. A link that turns out to join different subjects comes back as `parallel`. */
export function findDisputes(survey: Survey, allLinks: Link[]): { disputes: Dispute[]; parallels: Link[] } {
  const claims = new Claims(survey, allLinks);
  const links = allLinks.filter(({ a, b }) => claims.statements.has(a) && claims.statements.has(b));
  const templates = linksOfTemplates(survey, claims, links);
  const parallels = [...templates].map((link) => asParallel(link, PARALLEL.template));
  const groups = joinEqualClaims(survey, claims, links);

  const placed: Link[] = [];
  for (const link of links) {
    if (templates.has(link) || !(link.isAligned || isConflict(link) || agrees(link))) continue;
    const atPlaces = link.isAligned ? [link] : onSameSubject(survey, claims, link);
    if (atPlaces.length === 0 && isConflict(link)) parallels.push(asParallel(link, PARALLEL.otherSubject));
    for (const one of atPlaces) {
      if (!one.isAligned) groups.join(one.a, one.b);
      if (groups.find(one.a) === groups.find(one.b)) placed.push(one);
    }
  }

  const disputes = [...groupBy(placed, ({ a }) => groups.find(a))]
    .filter(([, inGroup]) => inGroup.some(isConflict))
    .map(([group, inGroup]) => ({
      statements: groups.members(group).map((index) => claims.statements.get(index) as Statement),
      links: inGroup,
      subject: inGroup
        .filter(isConflict)
        .map(({ a }) => claims.subjectOf(a))
        .sort()[0],
    }));
  const [inner, real] = [true, false].map((wanted) =>
    disputes.filter((dispute) => isWithinOneDocument(survey, dispute) === wanted),
  );
  const innerLinks = inner.flatMap((dispute) => dispute.links.filter(isConflict));
  return { disputes: real, parallels: parallels.concat(innerLinks.map((link) => asParallel(link, PARALLEL.oneDocument))) };
}

/** No version changed anything, and one document has both values, though in other spellings than the ones that were compared. */
function isWithinOneDocument(survey: Survey, { statements, links }: Dispute): boolean {
  if (links.some((link) => link.isAligned && isConflict(link))) return false;
  const byOwner = groupBy(statements, ({ index }) => survey.ownerOf(index));
  const valuesIn = (own: Statement[]): number => new Set(own.map(valueKey)).size;
  const hasSeveralPlaces = (own: Statement[]): boolean =>
    own.some(({ index }) => survey.lineages.find(index) !== survey.lineages.find(own[0].index));
  return [...byOwner.values()].some((own) => hasSeveralPlaces(own) && valuesIn(own) > 1);
}

/** Joins each lineage, and the occurrences of one text that are about one subject. */
function joinEqualClaims(survey: Survey, claims: Claims, links: Link[]): DisjointSets {
  const { corpus, lineages } = survey;
  const changes = links.filter((link) => link.isAligned && isConflict(link));
  const changed = groupBy(changes, ({ a }) => lineages.find(a));
  const changedBy = new Set(
    changes.flatMap(({ a, b }) => [a, b].map((index) => `${survey.ownerOf(index)} ${corpus.textOf[index]}`)),
  );
  const claimOf = (index: number): string | undefined => {
    const text = corpus.textOf[index];
    const change = changed.get(lineages.find(index))?.[0];
    // Where a document changed a sentence in one place and kept it in another, the kept one is about something else.
    const isBystander = !change && changedBy.has(`${survey.ownerOf(index)} ${text}`) && lineages.members(index).length > 1;
    if (isBystander) return undefined;
    // Many products fill one template with the same value by chance, but hardly make the same change by chance.
    const history = claims.isFilling(index) && change ? `${corpus.textOf[change.a]}-${corpus.textOf[change.b]}` : '';
    return `${text} ${history} ${claims.subjectOf(index)}`;
  };

  const groups = new DisjointSets(corpus.textOf.length);
  for (const index of claims.statements.keys()) groups.join(index, lineages.find(index));
  for (const [first, ...others] of groupBy(claims.statements.keys(), claimOf).values()) {
    for (const other of others) groups.join(first, other);
  }
  return groups;
}

/** A link between two texts holds for those of their occurrences that are about the same subject, in different documents. */
function onSameSubject(survey: Survey, claims: Claims, link: Link): Link[] {
  const { textOf } = survey.corpus;
  if (survey.shareOwner(textOf[link.a], textOf[link.b])) return [];
  const [inA, inB] = [claims.bySubject(link.a), claims.bySubject(link.b)];
  return [...inA].flatMap(([subject, [a]]) => {
    const b = inB.get(subject)?.[0];
    return b === undefined ? [] : [{ ...link, a, b }];
  });
}

/** A template whose fillings also differ in words has no common frame. It shows as a web of links with many values. */
function linksOfTemplates(survey: Survey, claims: Claims, links: Link[]): Set<Link> {
  const across = links.filter((link) => !link.isAligned && isConflict(link));
  const webs = new DisjointSets(survey.corpus.textOf.length);
  for (const { a, b } of across) webs.join(a, b);
  const isTemplate = (web: number): boolean => {
    const members = [...groupBy(webs.members(web), (index) => survey.lineages.find(index)).values()];
    if (members.length <= MOST_VALUES) return false;
    return new Set(members.map(([index]) => valueKey(claims.statements.get(index) as Statement))).size > MOST_VALUES;
  };
  return new Set([...groupBy(across, ({ a }) => webs.find(a))].flatMap(([web, inWeb]) => (isTemplate(web) ? inWeb : [])));
}
