import type { Span } from '../model/blocks.js';
import type { StatementStretch } from '../model/layout.js';
import { characterBoundary, splitAtSpaces } from './sentences.js';
import { LONGEST_HEADING, type PlacedBlock } from './statements.js';

/** One chunk a paragraph, list or table, split above `size` at a statement's end where there is one. */
export function paragraphChunks(text: string, blocks: PlacedBlock[], statements: StatementStretch[], size: number): Span[] {
  const chunks: Span[] = [];
  const add = (start: number, end: number): void => splitAtSpaces(text, start, end, size, (from, to) => chunks.push([from, to]));
  let next = 0;
  for (const [unitStart, unitEnd] of units(blocks)) {
    if (unitEnd - unitStart <= size) {
      chunks.push([unitStart, unitEnd]);
      continue;
    }
    let [start, end] = [unitStart, unitStart];
    for (; next < statements.length && statements[next].start < unitEnd; next++) {
      if (statements[next].end - start > size && end > start) {
        add(start, end);
        start = end + 1 <= statements[next].start ? end + 1 : end;
      }
      end = Math.max(end, statements[next].end);
    }
    add(start, unitEnd);
  }
  return chunks;
}

/** A heading lives on in the heading path of what follows it, so only one with nothing under it is a chunk. */
function units(blocks: PlacedBlock[]): Span[] {
  const spans: Span[] = [];
  blocks.forEach(({ block, start, end }, index) => {
    const following = blocks[index + 1]?.block;
    const hasContent = following !== undefined && (following.kind !== 'heading' || (following.level ?? 1) > (block.level ?? 1));
    if (block.kind === 'heading' && hasContent && block.text.length <= LONGEST_HEADING) return;
    const last = spans.at(-1);
    if (last && block.group !== undefined && block.group === blocks[index - 1].block.group) last[1] = end;
    else spans.push([start, end]);
  });
  return spans;
}

/** Fixed-size windows, as a character splitter cuts them: in the middle of a word if need be. */
export function windowChunks(text: string, size: number, overlap: number): Span[] {
  const chunks: Span[] = [];
  for (let start = 0; start < text.length; start += size - overlap) {
    const [from, to] = [characterBoundary(text, start), characterBoundary(text, Math.min(start + size, text.length))];
    if (from < to) chunks.push([from, to]);
    if (to === text.length) break;
  }
  return chunks;
}
