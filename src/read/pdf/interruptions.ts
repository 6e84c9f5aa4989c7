import type { Block, Span } from '../../model/blocks.js';
import { addTraces } from '../markup/textless.js';
import type { LineJoiner } from './line-joins.js';
import { CAPTION, endsSentence, startsLowerCase } from './wording.js';

/** A page's asides follow the paragraph, list or table that is open at its end. */
export function withAsides(body: Block[], asides: Block[]): Block[] {
  const blocks: Block[] = [];
  let next = 0;
  body.forEach((block, index) => {
    const isInGroup = block.group !== undefined && block.group === body[index - 1]?.group;
    while (!isInGroup && next < asides.length && Number(asides[next].page) < Number(block.page)) blocks.push(asides[next++]);
    blocks.push(block);
  });
  return blocks.concat(asides.slice(next));
}

/** A captioned table or figure may float into the middle of a sentence. The sentence is finished first. */
export function mendAroundFloats(blocks: Block[], joiner: LineJoiner): Block[] {
  const mended: Block[] = [];
  let open: Block | undefined;
  let hasCaption = false;
  for (const block of blocks) {
    const isCaption = block.kind === 'paragraph' && CAPTION.test(block.text);
    if (isCaption || block.kind === 'row') {
      hasCaption ||= isCaption;
    } else if (open && hasCaption && block.kind === 'paragraph' && startsLowerCase(block.text)) {
      append(open, block, joiner);
      [open, hasCaption] = [isUnfinished(open) ? open : undefined, false];
      continue;
    } else {
      [open, hasCaption] = [isUnfinished(block) ? block : undefined, false];
    }
    mended.push(block);
  }
  return mended;
}

const isUnfinished = ({ kind, text }: Block): boolean => (kind === 'paragraph' || kind === 'item') && !endsSentence(text);

function append(block: Block, rest: Block, joiner: LineJoiner): void {
  const { text, breaks } = joiner.join([{ text: block.text, page: block.breaks?.at(-1)?.page ?? block.page }, rest]);
  const shift = text.length - rest.text.length;
  const later = (rest.breaks ?? []).map((each) => ({ ...each, offset: each.offset + shift }));
  const all = [...(block.breaks ?? []), ...breaks, ...later];
  const doubtful = rest.doubtful?.map(([start, end]): Span => [start + shift, end + shift]);
  if (doubtful) block.doubtful = [...(block.doubtful ?? []), ...doubtful];
  addTraces(block, rest.traces ?? []);
  Object.assign(block, { text }, all.length > 0 && { breaks: all });
}
