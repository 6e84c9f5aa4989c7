import { type Block, UNREAD } from '../../model/blocks.js';
import { traceOf } from '../traces.js';

/** A picture or an icon with no words beside it. It is a block only while its document is being read. */
export interface Textless extends Block {
  /** Its words for those who can't see it. A cell with nothing else in it means them: "Included". */
  label?: string;
}

export const hasText = (block: Block): boolean => block.text !== '';

/** A trace that also tells where the thing stands, so that a lock in one cell is not a lock in the next. */
export function placedTraces(traces: string[] | undefined, place: string | number): string[] {
  return traces?.map((trace) => (trace === UNREAD ? trace : `${trace}@${place}`)) ?? [];
}

export function addTraces(block: Block, traces: string[]): void {
  if (traces.length === 0) return;
  block.traces ??= [];
  for (const trace of traces) block.traces.push(trace);
}

/** The text before a picture may introduce it, and the text after it may be its caption, so both get its trace. */
export function withoutTextless(blocks: Block[]): Block[] {
  if (blocks.every(hasText)) return blocks;
  const kept: Block[] = [];
  let waiting: Block[] = [];
  const handTo = (block: Block | undefined, side: string): void => {
    const traces = waiting.filter(({ page }) => page === block?.page).flatMap((textless) => textless.traces ?? []);
    if (block && traces.length > 0) addTraces(block, [traces.includes(UNREAD) ? UNREAD : traceOf(side, traces.join())]);
  };
  for (const block of blocks) {
    if (!hasText(block)) {
      waiting.push(block);
      continue;
    }
    handTo(kept.at(-1), 'below');
    handTo(block, 'above');
    waiting = [];
    kept.push(block);
  }
  handTo(kept.at(-1), 'below');
  return kept;
}
