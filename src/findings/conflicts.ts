import { isUnderNegation } from '../compare/lead-ins.js';
import type { Background } from '../evidence/background.js';
import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { CONFLICT_KINDS, type Conflict, type OrderedBy, type Place, type Side } from '../model/findings.js';
import { explainVerdict, sideOf } from '../state/sides.js';
import { valueKey } from '../terms/value-key.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { compareText } from '../text/order.js';
import type { Dispute } from './disputes.js';
import { idOf } from './ids.js';
import type { Link } from './links.js';

/** Where a document stands among its versions, if their order is known. */
export type Steps = Map<number, { step: number; orderedBy: OrderedBy }>;

/** A wording that was judged to disagree: where it does, and the confidence of its surest pair. */
interface Judged {
  spans: Span[];
  confidence: number;
}

export function toConflict(background: Background, steps: Steps, dispute: Dispute): Conflict {
  const { documentOf } = background.corpus;
  const { disagreements, statements } = dispute;
  const camps = sortByValue(dispute);
  const successors = findSuccessors(background, camps);
  const textOf = new Map(statements.map(({ index, text }) => [index, text]));
  const judged = new Map<string, Judged>();
  for (const { a, b, judgement } of disagreements) {
    for (const [end, text] of [textOf.get(a) as string, textOf.get(b) as string].entries()) {
      const { spans = [], confidence = judgement.confidence } = judged.get(text) ?? {};
      judged.set(text, { spans: [...spans, ...(judgement.changed?.[end] ?? [])], confidence });
    }
  }
  const lastStep = (camp: Statement[]): number =>
    camp.reduce((last, { index }) => Math.max(last, steps.get(documentOf[index])?.step ?? -1), -1);
  const sides = camps
    .map((camp) => ({ side: toSide(camp, judged, successors), step: lastStep(camp) }))
    .sort((a, b) => Number(b.side.superseded) - Number(a.side.superseded) || a.step - b.step)
    .map(({ side }) => side);

  const [{ a, b, judgement }] = disagreements;
  const changes = disagreements.filter(({ isAligned }) => isAligned);
  return {
    id: idOf(
      'conflict',
      sides.map(({ text }) => text),
      dispute.subject,
    ),
    verdict: 'conflict',
    kinds: CONFLICT_KINDS.filter((kind) => disagreements.some((link) => link.judgement.kinds.includes(kind))),
    relation: changes.length > 0 ? 'version' : 'cross-document',
    orderedBy: changes.map((link) => steps.get(documentOf[link.a])?.orderedBy).find(Boolean) ?? null,
    sides,
    why: explainVerdict(judgement.why, [textOf.get(a) as string, textOf.get(b) as string], judgement.changed ?? []),
    similarity: judgement.similarity,
    confidence: judgement.confidence,
    evidence: judgement.evidence,
  };
}

/** One camp for each distinct value. Wordings go together unless that would put both ends of a disagreement in one camp. */
function sortByValue({ statements, disagreements, agreements }: Dispute): Statement[][] {
  const wordings = [...groupBy(statements, (statement) => `${isUnderNegation(statement)} ${statement.text}`).values()];
  const wordingOf = new Map(wordings.flatMap((same, wording) => same.map(({ index }) => [index, wording])));
  const endsOf = ({ a, b }: Link): number[] => [wordingOf.get(a) ?? 0, wordingOf.get(b) ?? 0];
  const camps = new DisjointSets(wordings.length);
  /** By camp: the wordings that it disagrees with. */
  const opponents = wordings.map((): number[] => []);
  for (const [a, b] of disagreements.map(endsOf)) {
    opponents[a].push(b);
    opponents[b].push(a);
  }
  const unite = (ends: number[]): void => {
    const [small, large] = ends.map((end) => camps.find(end)).sort((a, b) => opponents[a].length - opponents[b].length);
    if (small === large || opponents[small].some((opponent) => camps.find(opponent) === large)) return;
    for (const opponent of opponents[small]) opponents[large].push(opponent);
    camps.join(small, large);
    opponents[camps.find(large)] = opponents[large];
  };
  if (wordings.length > 2) {
    for (const [first, ...others] of groupBy(wordings.keys(), (wording) => valueKey(wordings[wording][0])).values()) {
      for (const other of others) unite([first, other]);
    }
    for (const link of agreements) unite(endsOf(link));
  }
  return [...groupBy(statements, ({ index }) => camps.find(wordingOf.get(index) ?? 0))]
    .filter(([camp]) => opponents[camp].length > 0)
    .map(([, camp]) => camp);
}

/** By statement: the document that replaces its own, where that says otherwise. */
function findSuccessors({ corpus, versions }: Background, camps: Statement[][]): Map<number, string> {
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

/** The side speaks in the wording of its surest pair, since that is the one which the confidence and the evidence describe. */
function toSide(camp: Statement[], judged: Map<string, Judged>, successors: Map<number, string>): Side {
  const confidenceOf = (text: string): number => judged.get(text)?.confidence ?? 0;
  const [[text, [speaker]]] = [...groupBy(camp, (statement) => statement.text)].sort(
    ([one, a], [other, b]) => confidenceOf(other) - confidenceOf(one) || b.length - a.length || compareText(one, other),
  );
  const toSource = (statement: Statement): Place => ({
    ...statement.place,
    ...(statement.text !== text && { text: statement.text }),
    ...(successors.has(statement.index) && { supersededBy: successors.get(statement.index) }),
  });
  return sideOf(speaker, judged.get(text)?.spans ?? [], camp.map(toSource));
}
