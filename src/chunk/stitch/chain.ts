import type { ExportRecord } from '../../model/records.js';
import { startsMidSentence } from './edges.js';
import { isEdgeOfWindow, neighbourOverlaps } from './overlap.js';
import type { Step } from './step.js';
import { Successors } from './successors.js';

/** Record `to` starts with the last `overlap` characters of record `from`. */
interface Link {
  from: number;
  to: number;
  overlap: number;
}

/** Where at least this share of records overlap another, the document was cut into windows. */
const WINDOWED = 0.25;

/** Most documents have no distant overlaps, and a look at so many of their records shows it. */
const SAMPLE_OF_ORDERED = 10;
const SAMPLE_OF_UNORDERED = 64;

/** Orders records that have no offsets or ranks by the text that they share. `follows` tells of the order given. */
export function chainByText(records: ExportRecord[], looksOrdered: boolean, follows: (at: number) => boolean): Step[] {
  const texts = records.map(({ text }) => text);
  const overlaps = neighbourOverlaps(records);
  const successors = new Successors(texts);
  const linkFrom = (from: number): Link[] => {
    const near = overlaps[from + 1] ?? 0;
    const far = successors.best(texts[from], near, () => true);
    if (far) return [{ from, to: far.other, overlap: far.overlap }];
    return near > 0 ? [{ from, to: from + 1, overlap: near }] : [];
  };
  const sample = spread(texts.length, looksOrdered ? SAMPLE_OF_ORDERED : SAMPLE_OF_UNORDERED);
  const links = sample.flatMap(linkFrom).some(isDistant) ? texts.flatMap((_, from) => linkFrom(from)) : [];
  if (links.length > 0 && isShuffled(texts, links, looksOrdered)) return followChains(records, linkUp(texts, links, successors));
  return records.map((record, at) => ({ record, shared: overlaps[at], follows: at > 0 && follows(at) }));
}

function spread(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, at) => Math.floor((at * count) / length));
}

function isDistant({ from, to }: Link): boolean {
  return to !== from + 1;
}

/** In a document that is in order and not cut into windows, a few distant overlaps are blocks that it really repeats. */
function isShuffled(texts: string[], links: Link[], looksOrdered: boolean): boolean {
  const edges = links.filter(({ from, to, overlap }) => isEdgeOfWindow(texts[from], texts[to], overlap));
  if (!looksOrdered) return edges.length > 0;
  const startLate = edges.some((link) => isDistant(link) && startsMidSentence(texts[link.to]));
  return new Set(edges.map(({ to }) => to)).size >= (startLate ? 1 : WINDOWED * texts.length);
}

/** Gives each record at most one successor, longest overlaps first, and closes no circle. */
function linkUp(texts: string[], proposed: Link[], successors: Successors): (Link | undefined)[] {
  const chosen: (Link | undefined)[] = new Array(texts.length);
  const isTaken = new Uint8Array(texts.length);
  // For the first and the last record of each chain: the record at its other end.
  const otherEnd = Uint32Array.from(texts.keys());
  for (let round = proposed; round.length > 0; ) {
    const retries: Link[] = [];
    for (const link of round.sort((a, b) => b.overlap - a.overlap)) {
      const { from } = link;
      const isFree = (to: number): boolean => !isTaken[to] && otherEnd[from] !== to;
      const next = isFree(link.to) ? { other: link.to, overlap: link.overlap } : successors.best(texts[from], 0, isFree);
      if (!next) continue;
      if (next.overlap < link.overlap) retries.push({ from, to: next.other, overlap: next.overlap });
      else {
        chosen[from] = { from, to: next.other, overlap: next.overlap };
        isTaken[next.other] = 1;
        const [first, last] = [otherEnd[from], otherEnd[next.other]];
        [otherEnd[first], otherEnd[last]] = [last, first];
      }
    }
    round = retries;
  }
  return chosen;
}

function followChains(records: ExportRecord[], links: (Link | undefined)[]): Step[] {
  const linked = new Set(links.map((link) => link?.to));
  const steps: Step[] = [];
  records.forEach((record, first) => {
    if (linked.has(first)) return;
    steps.push({ record, shared: 0, follows: false });
    for (let link = links[first]; link; link = links[link.to])
      steps.push({ record: records[link.to], shared: link.overlap, follows: true });
  });
  return steps;
}
