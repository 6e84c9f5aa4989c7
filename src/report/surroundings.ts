import type { Audit } from '../model/audit.js';
import type { Chunk } from '../model/corpus.js';
import type { Place } from '../model/findings.js';
import { endOf, startOf } from './marked-text.js';

export interface Surroundings {
  before: string;
  after: string;
}

/** Enough characters to find a text again, and to tell an overlap of two windows from chance. */
const ANCHOR_LENGTH = 16;
const BETWEEN_CHUNKS = ' ¶ ';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Up to `length` characters on either side of each text, from its own chunk and that chunk's neighbours in the document or section. */
export function surroundingsOf(
  audit: Audit,
  texts: { text: string; place: Place }[],
  length: number,
  within: 'document' | 'section' = 'document',
): Map<Place, Surroundings> {
  const wanted = new Set(texts.flatMap(({ place }) => [place.chunkIndex - 1, place.chunkIndex, place.chunkIndex + 1]));
  const indexes = [...wanted].filter((index) => index >= 0 && index < audit.overview.summary.chunks).sort((a, b) => a - b);
  const chunks = new Map<number, Chunk>();
  for (const chunk of audit.chunks(indexes)) chunks.set(chunk.index, { ...chunk, text: oneLine(chunk.text) });

  const found = new Map<Place, Surroundings>();
  for (const { text, place } of texts) {
    const [previous, own, next] = [-1, 0, 1].map((step) => {
      const chunk = chunks.get(place.chunkIndex + step);
      const isInReach = within === 'document' || step === 0 || chunk?.place.heading === place.heading;
      return isInReach && chunk?.place.documentIndex === place.documentIndex ? chunk.text : '';
    });
    const around = splitAround(oneLine(place.text ?? text), previous, own, next);
    if (!around) continue;
    const before = within === 'section' ? afterHeading(around.before, place, chunks.get(place.chunkIndex)) : around.before;
    found.set(place, { before: endOf(before, length), after: startOf(around.after, length) });
  }
  return found;
}

/** A window, or a record of an export, may start in the section before. */
function afterHeading(before: string, { heading }: Place, own: Chunk | undefined): string {
  const title = oneLine(heading?.split(' > ').at(-1) ?? '');
  const start = own?.place.heading === heading || title === '' ? -1 : before.lastIndexOf(title);
  return start < 0 ? before : before.slice(start + title.length).trimStart();
}

function splitAround(text: string, previous: string, own: string, next: string): Surroundings | undefined {
  const lead = join(previous, own);
  const whole = join(lead, next);
  const ownStart = lead.length - own.length;
  const exact = whole.indexOf(text, ownStart);
  if (exact >= 0) return { before: whole.slice(0, exact), after: whole.slice(exact + text.length) };

  // A statement that a chunk's edge has cut is found by its two ends.
  const start = whole.indexOf(text.slice(0, ANCHOR_LENGTH), ownStart);
  const ending = text.slice(-ANCHOR_LENGTH);
  const end = start < 0 ? -1 : whole.indexOf(ending, start);
  return end < 0 ? undefined : { before: whole.slice(0, start), after: whole.slice(end + ending.length) };
}

/** What two overlapping windows share stands once. */
function join(first: string, second: string): string {
  if (first === '' || second === '') return first + second;
  const anchor = second.slice(0, ANCHOR_LENGTH);
  const overlapStart = first.indexOf(anchor, Math.max(first.length - second.length + 1, 1));
  const overlaps = overlapStart >= 0 && anchor.length === ANCHOR_LENGTH && second.startsWith(first.slice(overlapStart));
  return overlaps ? first.slice(0, overlapStart) + second : first + BETWEEN_CHUNKS + second;
}
