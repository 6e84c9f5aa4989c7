import type { Corpus } from '../model/corpus.js';
import type { Outline } from '../model/findings.js';
import { SIDES } from '../terms/term.js';
import { groupBy } from '../text/group-by.js';
import { SparseSets } from '../text/sparse-sets.js';
import { idOf } from './ids.js';
import type { Link } from './links.js';

/**
 * The findings that are no conflicts: explained, reworded and variant. Each text of a group is a side. No text is read,
 * since a report that lists them looks their sides up.
 */
export function outlineFindings(corpus: Corpus, links: Link[]): Outline[] {
  return [...groupBy(links, kindOf)].flatMap(([kind, ofKind]) =>
    connected(corpus, ofKind).map((group) => outline(corpus, kind, group)),
  );
}

function kindOf({ judgement }: Link): string | undefined {
  if (judgement.verdict === 'explained') return judgement.reason;
  if (judgement.verdict === 'quotation') return 'reworded';
  return judgement.verdict === 'reworded' || judgement.verdict === 'variant' ? judgement.verdict : undefined;
}

function connected({ textOf }: Corpus, links: Link[]): Link[][] {
  const groups = new SparseSets();
  for (const { a, b } of links) groups.join(textOf[a], textOf[b]);
  return [...groupBy(links, ({ a, b }) => (textOf[a] === textOf[b] ? undefined : groups.find(textOf[a]))).values()];
}

function outline({ textOf, hashOf, frameOf, occurrences }: Corpus, kind: string, links: Link[]): Outline {
  const byText = new Map<number, Outline['outlined'][number]>();
  for (const { a, b, judgement } of links) {
    for (const end of SIDES) {
      const text = textOf[end === 0 ? a : b];
      if (!byText.has(text)) byText.set(text, { statements: toList(occurrences(text)), spans: judgement.changed?.[end] });
    }
  }
  const outlined = [...byText.values()];
  const id = idOf(
    kind,
    outlined.map(({ statements }) => `${hashOf[statements[0]]} ${frameOf[statements[0]]}`),
  );
  const { judgement } = links[0];
  const { why, similarity } = judgement;
  if (judgement.verdict === 'explained') return { id, outlined, why, similarity, verdict: 'explained', reason: judgement.reason };
  return { id, outlined, why, similarity, verdict: judgement.verdict === 'variant' ? 'variant' : 'reworded' };
}

/** As `Array.from`, whose iterator takes several times as long. */
function toList(numbers: Uint32Array): number[] {
  const list: number[] = [];
  for (let at = 0; at < numbers.length; at++) list.push(numbers[at]);
  return list;
}
