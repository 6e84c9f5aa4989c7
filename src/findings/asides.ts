import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import type { Finding } from '../model/findings.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { groupBy } from '../text/group-by.js';
import { withStatements } from '../versions/batches.js';
import { idOf } from './ids.js';
import type { Link } from './links.js';
import { sideOf } from './sides.js';
import type { Survey } from './survey.js';

/** One text of a finding, and where it stands. */
interface Wording {
  spans: Span[];
  statements: number[];
}

/** The findings that are no conflicts: explained, reworded and variant. Each text of a group is a side. */
export function findAsides(survey: Survey, links: Link[]): Finding[] {
  const groups = [...groupBy(links, kindOf).values()].flatMap((ofKind) => connected(survey, ofKind));
  const planned = groups.map((group) => ({ link: group[0], wordings: wordingsOf(survey, group) }));
  const loaded = withStatements(survey.corpus, planned, ({ wordings }) => wordings.flatMap(({ statements }) => statements));
  return Array.from(loaded, ([{ link, wordings }, statements]) => toFinding(link, wordings, statements));
}

function kindOf({ judgement }: Link): string | undefined {
  if (judgement.verdict === 'explained') return judgement.reason;
  if (judgement.verdict === 'quotation') return 'reworded';
  return judgement.verdict === 'reworded' || judgement.verdict === 'variant' ? judgement.verdict : undefined;
}

function connected({ corpus }: Survey, links: Link[]): Link[][] {
  const groups = new DisjointSets(corpus.textCount);
  for (const { a, b } of links) groups.join(corpus.textOf[a], corpus.textOf[b]);
  return [...groupBy(links, ({ a }) => groups.find(corpus.textOf[a])).values()];
}

function wordingsOf({ corpus }: Survey, links: Link[]): Wording[] {
  const wordings = new Map<number, Wording>();
  for (const { a, b, judgement } of links) {
    for (const [end, index] of [a, b].entries()) {
      const text = corpus.textOf[index];
      if (!wordings.has(text))
        wordings.set(text, { spans: judgement.changed[end], statements: Array.from(corpus.occurrences(text)) });
    }
  }
  return [...wordings.values()];
}

function toFinding({ judgement }: Link, wordings: Wording[], loaded: Statement[]): Finding {
  let taken = 0;
  const sides = wordings.map(({ spans, statements }) => {
    const own = loaded.slice(taken, taken + statements.length);
    taken += own.length;
    return sideOf(
      own[0],
      spans,
      own.map(({ place }) => place),
    );
  });
  const group = { sides, why: judgement.why, similarity: judgement.similarity };
  if (judgement.verdict === 'explained')
    return { id: idOf(judgement.reason, sides), verdict: 'explained', reason: judgement.reason, ...group };
  const verdict = judgement.verdict === 'variant' ? 'variant' : 'reworded';
  return { id: idOf(verdict, sides), verdict, ...group };
}
