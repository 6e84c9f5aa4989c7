import { valueKey } from '../compare/judge.js';
import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { CONFLICT_KINDS, type Conflict, type Place, type Side } from '../model/findings.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { compareText } from '../text/order.js';
import type { Dispute } from './disputes.js';
import { idOf } from './ids.js';
import { isConflict, type Link } from './links.js';
import { sideOf } from './sides.js';
import type { Survey } from './survey.js';

export function toConflict(survey: Survey, dispute: Dispute): Conflict {
  const links = dispute.links.filter(isConflict);
  const camps = sortByValue(survey, dispute);
  const successors = findSuccessors(survey, camps);
  const spans = spansByText(survey, links);
  const lastStep = (camp: Statement[]): number =>
    camp.reduce((last, { index }) => Math.max(last, survey.standingOf(index)?.step ?? -1), -1);
  const sides = camps
    .map((camp) => ({ side: toSide(survey, camp, spans, successors), step: lastStep(camp) }))
    .sort((a, b) => Number(b.side.superseded) - Number(a.side.superseded) || a.step - b.step)
    .map(({ side }) => side);

  const change = links.find((link) => link.isAligned);
  const { why, similarity } = (change ?? links[0]).judgement;
  const kinds = new Set(links.flatMap(({ judgement }) => (judgement.verdict === 'conflict' ? judgement.kinds : [])));
  const orders = links.filter((link) => link.isAligned).map(({ a }) => survey.standingOf(a)?.family.orderedBy);
  return {
    id: idOf('conflict', sides, dispute.subject),
    verdict: 'conflict',
    kinds: CONFLICT_KINDS.filter((kind) => kinds.has(kind)),
    relation: change ? 'version' : 'cross-document',
    orderedBy: orders.find(Boolean) ?? null,
    sides,
    why,
    similarity,
  };
}

/** One camp for each distinct value. Wordings go together unless that would put both ends of a conflict in one camp. */
function sortByValue({ corpus }: Survey, { statements, links }: Dispute): Statement[][] {
  const wordings = [...groupBy(statements, ({ index }) => corpus.textOf[index]).values()];
  const wordingOf = new Map(wordings.flatMap((same, wording) => same.map(({ index }) => [index, wording])));
  const endsOf = ({ a, b }: Link): number[] => [wordingOf.get(a) ?? 0, wordingOf.get(b) ?? 0];
  const opposed = links.filter(isConflict).map(endsOf);
  const camps = new DisjointSets(wordings.length);
  const unite = ([a, b]: number[]): void => {
    const both = [camps.find(a), camps.find(b)];
    if (both[0] !== both[1] && !opposed.some((ends) => ends.every((end) => both.includes(camps.find(end))))) camps.join(a, b);
  };
  if (wordings.length > 2) {
    for (const [first, ...others] of groupBy(wordings.keys(), (wording) => valueKey(wordings[wording][0])).values()) {
      for (const other of others) unite([first, other]);
    }
    for (const link of links) if (!isConflict(link)) unite(endsOf(link));
  }
  const opposedCamps = new Set(opposed.flat().map((end) => camps.find(end)));
  return [...groupBy(statements, ({ index }) => camps.find(wordingOf.get(index) ?? 0))]
    .filter(([camp]) => opposedCamps.has(camp))
    .map(([, camp]) => camp);
}

/** By statement: the document that replaces its own, where that says otherwise. */
function findSuccessors({ corpus, versions }: Survey, camps: Statement[][]): Map<number, string> {
  const documentsOf = (statements: Statement[]): Set<number> => new Set(statements.map(({ place }) => place.documentIndex));
  const takingPart = documentsOf(camps.flat());
  const successors = new Map<number, string>();
  for (const camp of camps) {
    const upholding = documentsOf(camp);
    for (const { index, place } of camp) {
      const successor = versions.successors.get(place.documentIndex)?.document;
      if (successor === undefined || !takingPart.has(successor) || upholding.has(successor)) continue;
      successors.set(index, corpus.documents[successor].name);
    }
  }
  return successors;
}

function spansByText({ corpus }: Survey, links: Link[]): Map<number, Span[]> {
  const ends = links.flatMap(({ a, b, judgement }) =>
    [a, b].map((index, end) => ({ text: corpus.textOf[index], spans: judgement.changed[end] })),
  );
  return new Map([...groupBy(ends, ({ text }) => text)].map(([text, same]) => [text, same.flatMap(({ spans }) => spans)]));
}

/** The side speaks in the commonest of the wordings that were judged to conflict. */
function toSide({ corpus }: Survey, camp: Statement[], spans: Map<number, Span[]>, successors: Map<number, string>): Side {
  const [[text, [speaker]]] = [...groupBy(camp, ({ index }) => corpus.textOf[index])]
    .filter(([one]) => spans.has(one))
    .sort(([, a], [, b]) => b.length - a.length || compareText(a[0].text, b[0].text));
  const toSource = (statement: Statement): Place => ({
    ...statement.place,
    ...(statement.text !== speaker.text && { text: statement.text }),
    ...(successors.has(statement.index) && { supersededBy: successors.get(statement.index) }),
  });
  return sideOf(speaker, spans.get(text) ?? [], camp.map(toSource));
}
