import type { Block } from '../../model/blocks.js';
import { type BlockShape, BlockWriter } from '../markup/block-writer.js';
import type { Bullet } from './list-counter.js';
import type { Runs } from './runs.js';

export interface ParagraphRole extends Omit<BlockShape, 'kind'> {
  kind: BlockShape['kind'] | 'contents';
  bullet?: Bullet;
}

/** The running text of a word processor's document. */
export class Flow {
  readonly writer = new BlockWriter();
  private notes: (() => void)[] = [];
  private cellDepth = 0;
  private lastListing = -1;

  paragraph(runs: Runs, { kind, level, marker, bullet }: ParagraphRole): void {
    const { writer } = this;
    if (kind === 'contents') writer.removals.add('contents', runs.text);
    else if (kind === 'code') this.listingLine(runs);
    else if (kind === 'heading') this.heading(runs, level, marker);
    else {
      writer.start(kind === 'item' ? { kind, level, marker } : undefined);
      if (bullet?.sign && runs.text.trim()) writer.sign(bullet.sign);
      if (bullet?.trace) writer.trace(bullet.trace);
      runs.writeTo(writer);
      writer.start();
    }
  }

  cell(write: () => void): Block[] {
    this.cellDepth++;
    const blocks = this.writer.capture(write);
    this.cellDepth--;
    this.lastListing = -1;
    return blocks;
  }

  /** Footnotes wait for the end of their section: there they have its heading, and cut no list or table in two. */
  deferNote(write: () => void): void {
    this.notes.push(write);
  }

  writeNotes(): void {
    for (const write of this.notes.splice(0)) write();
  }

  private heading(runs: Runs, level: number | undefined, marker: string | undefined): void {
    const hasText = runs.text.trim() !== '';
    if (hasText && this.cellDepth === 0) this.writeNotes();
    this.writer.start({ kind: 'heading', level });
    if (hasText && marker) this.writer.text(`${marker} `);
    runs.writeTo(this.writer);
    this.writer.start();
  }

  /** A listing is typed as one paragraph a line. */
  private listingLine(runs: Runs): void {
    const { blocks } = this.writer;
    const { text } = runs;
    runs.writeTracesTo(this.writer);
    this.writer.end();
    if (blocks.length === this.lastListing && blocks.at(-1)?.kind === 'code') {
      if (text.trim()) blocks[blocks.length - 1].text += `\n${text.trimEnd()}`;
      return;
    }
    this.writer.codeBlock(text);
    this.lastListing = blocks.length;
  }
}
