import { type Block, UNREAD } from '../../model/blocks.js';
import type { BlockWriter } from '../markup/block-writer.js';
import { addTraces } from '../markup/textless.js';
import { traceOf } from '../traces.js';

export interface Slide {
  /** From 1. */
  number: number;
  isHidden: boolean;
  blocks: Block[];
  /** Of its pictures and shapes, each with its place. */
  traces: string[];
}

/** A picture may lie beside or over any text of its slide, as ticks lie over a table, so all of the text gets its trace. */
export function addSlide(writer: BlockWriter, { number, isHidden, blocks, traces }: Slide): void {
  const trace = traces.includes(UNREAD) ? UNREAD : traceOf('slide', traces.toSorted().join());
  for (const block of blocks) {
    block.page = number;
    if (traces.length > 0) addTraces(block, [trace]);
  }
  if (isHidden) writer.removals.addBlocks('hidden', blocks);
  else writer.add(blocks);
}
