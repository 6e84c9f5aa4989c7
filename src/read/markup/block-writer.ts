import type { Block, Extraction, Metadata } from '../../model/blocks.js';
import { InlineText } from './inline-text.js';
import { listMarkOf } from './line-shapes.js';
import { subscript, superscript } from './raised-text.js';
import { Removals } from './removals.js';

export type BlockShape = Pick<Block, 'kind' | 'level' | 'marker'>;

const PARAGRAPH: BlockShape = { kind: 'paragraph' };

/** Collects the blocks of one document. Every reader of markup writes through it. */
export class BlockWriter {
  readonly blocks: Block[] = [];
  readonly removals = new Removals();
  private inline = new InlineText();
  private shape = PARAGRAPH;
  private groups = 0;

  /** Ends the open block. The next one that gets any text has this shape, and those after it are paragraphs. */
  start(shape: BlockShape = PARAGRAPH): void {
    this.end();
    this.shape = shape;
  }

  end(): void {
    if (this.inline.isEmpty) return;
    const { kind, level, marker } = this.shape;
    const block = this.inline.toBlock(kind);
    if (level) block.level = level;
    if (marker) block.marker = marker;
    this.blocks.push(block);
    this.inline = new InlineText();
    this.shape = PARAGRAPH;
  }

  text(text: string, line?: number): void {
    this.inline.append(text, line);
  }

  code(text: string, line?: number): void {
    this.inline.append(text, line, true);
  }

  superscript(text: string, line?: number): void {
    this.text(superscript(text, this.inline.tail), line);
  }

  subscript(text: string, line?: number): void {
    this.text(subscript(text, this.inline.tail), line);
  }

  omission(): void {
    this.inline.omission();
  }

  /** Two in a row part paragraphs. */
  lineBreak(): void {
    if (this.shape.kind === 'heading') this.text(' ');
    else if (this.inline.endsInLineBreak) this.end();
    else this.inline.lineBreak();
  }

  codeBlock(source: string, line?: number): void {
    this.start();
    const block = codeBlock(source, line);
    if (block) this.blocks.push(block);
  }

  add(blocks: Block[]): void {
    this.end();
    for (const block of blocks) this.blocks.push(block);
  }

  /** The place from which `take` can later remove blocks. */
  mark(): number {
    this.end();
    return this.blocks.length;
  }

  take(mark: number): Block[] {
    this.end();
    return this.blocks.splice(mark);
  }

  /** The blocks that `write` makes, kept out of the document. */
  capture(write: () => void): Block[] {
    const mark = this.mark();
    write();
    return this.take(mark);
  }

  newGroup(): number {
    return ++this.groups;
  }

  /** With no stated title, the document's first heading serves, if nothing outranks it. */
  finish(metadata: Metadata = {}): Extraction {
    this.end();
    this.groupLists();
    const title = metadata.title ?? metadata.Title;
    const stated = typeof title === 'string' ? title.trim() : '';
    return { blocks: this.blocks, title: stated || leadingHeading(this.blocks), metadata, removed: this.removals.list() };
  }

  private groupLists(): void {
    /** Of the latest item in this list that has no letter for a mark. Typed "(a)" stands below it. */
    let outerLevel = 0;
    this.blocks.forEach((block, index) => {
      const isTyped = block.kind === 'paragraph' && adoptTypedMark(block);
      const isLettered = isTyped && /^\(?\p{L}/u.test(block.marker ?? '');
      if (isTyped) block.level = isLettered ? outerLevel + 1 : 1;
      if (!isLettered) outerLevel = block.kind === 'item' ? (block.level ?? 1) : 0;
      if (block.kind !== 'item') return;
      const previous = this.blocks[index - 1];
      block.group = previous?.kind === 'item' && previous.page === block.page ? previous.group : this.newGroup();
    });
  }
}

export function leadingHeading(blocks: Block[]): string | undefined {
  const heading = blocks.find((block) => block.kind === 'heading');
  return heading && (heading.level === 1 || heading === blocks[0]) ? heading.text : undefined;
}

export function codeBlock(source: string, firstLine?: number): Block | undefined {
  const text = source.trim();
  if (!text) return undefined;
  if (firstLine === undefined) return { kind: 'code', text };
  const skipped = source.slice(0, source.length - source.trimStart().length);
  const line = firstLine + skipped.split('\n').length - 1;
  const breaks = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    breaks.push({ offset: at + 1, line: line + breaks.length + 1 });
  }
  return breaks.length > 0 ? { kind: 'code', text, line, breaks } : { kind: 'code', text, line };
}

/** A paragraph that starts "(b) " or "• " is an item, although its author used no list markup. */
function adoptTypedMark(block: Block): boolean {
  const mark = listMarkOf(block.text);
  if (!mark || /^[-+–] \d/.test(block.text) || (block.code && block.code[0][0] < mark.length)) return false;
  block.kind = 'item';
  if (mark.marker) block.marker = mark.marker;
  block.text = block.text.slice(mark.length);
  for (const lineStart of block.breaks ?? []) lineStart.offset = Math.max(0, lineStart.offset - mark.length);
  if (block.code) block.code = block.code.map(([start, end]) => [start - mark.length, end - mark.length]);
  return true;
}
