import type { Block, Extraction, Metadata } from '../../model/blocks.js';
import type { Equation } from '../math/notation.js';
import { signOfIcon } from '../signs/icons.js';
import { isSign, typedCheckBox } from '../signs/signs.js';
import { struckOut, traceOf } from '../traces.js';
import { InlineText } from './inline-text.js';
import { listMarkOf } from './line-shapes.js';
import { fraction, subscript, superscript, withTypedFractions } from './raised-text.js';
import { Removals } from './removals.js';
import { addTraces, hasText, placedTraces, type Textless, withoutTextless } from './textless.js';

export type BlockShape = Pick<Block, 'kind' | 'level' | 'marker'>;

/** A picture or an icon. */
export interface Picture {
  trace: string;
  /** The tick, cross or box that its name says it is. */
  sign?: string;
  /** Its words for those who can't see it. */
  label?: string;
}

/** Raised digits, which are a numerator if a slash and a denominator follow. */
interface Numerator {
  digits: string;
  /** How they read otherwise. */
  alone: string;
  line?: number;
  slash?: string;
}

const LONGEST_LABEL = 40;

const PARAGRAPH: BlockShape = { kind: 'paragraph' };

/** Collects the blocks of one document. Every reader of markup writes through it. */
export class BlockWriter {
  readonly blocks: Block[] = [];
  readonly removals = new Removals();
  private inline = new InlineText();
  private shape = PARAGRAPH;
  private groups = 0;
  private traces: string[] = [];
  private label?: string;
  private numerator?: Numerator;
  /** The trace of what is around the blocks being written, such as a component with its props. */
  private surroundings?: string;

  /** Whether the open block has any words yet. */
  get isInText(): boolean {
    return !this.inline.isEmpty;
  }

  /** Ends the open block. The next one that gets any text has this shape, and those after it are paragraphs. */
  start(shape: BlockShape = PARAGRAPH): void {
    this.end();
    this.shape = shape;
  }

  end(): void {
    this.settleNumerator();
    if (this.inline.isEmpty && this.traces.length === 0) return;
    const block: Textless = this.inline.toBlock('paragraph');
    if (this.traces.length > 0) block.traces = this.traces.splice(0);
    if (hasText(block)) {
      const { kind, level, marker } = this.shape;
      block.kind = kind;
      if (level) block.level = level;
      if (marker) block.marker = marker;
      this.shape = PARAGRAPH;
    } else block.label = this.label;
    this.push(block);
    this.inline = new InlineText();
    this.label = undefined;
  }

  text(text: string, line?: number): void {
    const { numerator } = this;
    if (numerator && !numerator.slash && /^[/⁄∕]$/.test(text)) {
      numerator.slash = text;
      return;
    }
    // After a common slash only lowered digits make a fraction, since 10³/2 is none.
    const plain = numerator && /^[⁄∕](\d+)/.exec((numerator.slash ?? '') + text);
    if (plain) this.writeFraction(numerator, plain[1], plain.input.slice(plain[0].length));
    else if (text) this.append(withTypedFractions(text), line);
  }

  code(text: string, line?: number): void {
    this.append(text, line, true);
  }

  superscript(text: string, line?: number): void {
    this.settleNumerator();
    this.possibleNumerator(text, line, superscript(text, this.inline.tail));
  }

  possibleNumerator(text: string, line?: number, alone = text): void {
    this.settleNumerator();
    if (/^\d{1,4}$/.test(text)) this.numerator = { digits: text, alone, line };
    else this.append(alone, line);
  }

  subscript(text: string, line?: number): void {
    const digits = /^\d+/.exec(text)?.[0];
    if (digits && this.numerator?.slash) this.writeFraction(this.numerator, digits, text.slice(digits.length));
    else {
      this.settleNumerator();
      this.append(subscript(text, this.inline.tail), line);
    }
  }

  equation({ text, traces }: Equation, line?: number): void {
    this.settleNumerator();
    this.append(/\d$/.test(this.inline.tail) && /^\d/.test(text) ? ` ${text}` : text, line);
    for (const trace of traces) this.trace(trace);
  }

  /** Notes something that is seen at this place and is not text. */
  trace(trace: string): void {
    this.settleNumerator();
    this.traces.push(...placedTraces([trace], this.inline.length));
  }

  picture({ trace, sign, label = '' }: Picture, line?: number): void {
    const words = label.trim();
    const shown =
      sign ?? (isSign(words) ? words : undefined) ?? (/^(?:yes|no|.)$/i.test(words) ? undefined : signOfIcon([words]));
    this.trace(trace);
    if (shown) this.sign(shown, line);
    else this.describe(words);
  }

  /** A tick, a cross or a box, which is a word of its own. */
  sign(sign: string, line?: number): void {
    this.append(` ${sign} `, line);
    this.omission();
  }

  /** Gives the open block's picture its label. */
  describe(label: string): void {
    const words = label.replace(/\s+/g, ' ').trim();
    if (words && words.length <= LONGEST_LABEL) this.label ??= words;
  }

  struck(text: string): void {
    if (text.trim()) this.trace(struckOut(text));
    this.omission();
  }

  /** Gives the trace to every block that ends before the returned function is called. */
  surround(trace: string): () => void {
    const outer = this.surroundings;
    this.surroundings = outer ? traceOf('within', outer + trace) : trace;
    return () => {
      this.surroundings = outer;
    };
  }

  omission(): void {
    this.settleNumerator();
    this.inline.omission();
  }

  /** Two in a row part paragraphs. */
  lineBreak(): void {
    this.settleNumerator();
    if (this.shape.kind === 'heading') this.text(' ');
    else if (this.inline.endsInLineBreak) this.end();
    else this.inline.lineBreak();
  }

  codeBlock(source: string, line?: number): void {
    this.start();
    const block = codeBlock(source, line);
    if (block) this.push(block);
  }

  add(blocks: Block[]): void {
    this.end();
    for (const block of blocks) this.blocks.push(block);
  }

  /** For blocks that were read on their own, whose lists and tables have numbers that are taken here. */
  addRegrouped(blocks: Block[]): void {
    const groups = new Map<number, number>();
    for (const block of blocks) {
      if (block.group === undefined) continue;
      if (!groups.has(block.group)) groups.set(block.group, this.newGroup());
      block.group = groups.get(block.group);
    }
    this.add(blocks);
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
    const blocks = withSignsJoined(withoutTextless(this.blocks));
    this.groupLists(blocks);
    const title = metadata.title ?? metadata.Title;
    const stated = typeof title === 'string' ? title.trim() : '';
    return { blocks, title: stated || leadingHeading(blocks), metadata, removed: this.removals.list() };
  }

  private push(block: Block): void {
    if (this.surroundings) addTraces(block, [this.surroundings]);
    this.blocks.push(block);
  }

  private append(text: string, line?: number, isCode = false): void {
    this.settleNumerator();
    this.inline.append(text, line, isCode);
  }

  private writeFraction({ digits, line }: Numerator, denominator: string, rest: string): void {
    this.numerator = undefined;
    this.inline.append(fraction(digits, denominator, this.inline.tail) + rest, line);
  }

  private settleNumerator(): void {
    const { numerator } = this;
    this.numerator = undefined;
    if (numerator) this.inline.append(numerator.alone + (numerator.slash ?? ''), numerator.line);
  }

  private groupLists(blocks: Block[]): void {
    /** Of the latest item in this list that has no letter for a mark. Typed "(a)" stands below it. */
    let outerLevel = 0;
    blocks.forEach((block, index) => {
      const isTyped = block.kind === 'paragraph' && adoptTypedMark(block);
      const isLettered = isTyped && /^\(?\p{L}/u.test(block.marker ?? '');
      if (isTyped) block.level = isLettered ? outerLevel + 1 : 1;
      if (!isLettered) outerLevel = block.kind === 'item' ? (block.level ?? 1) : 0;
      if (block.kind !== 'item') return;
      adoptTypedBox(block);
      const previous = blocks[index - 1];
      block.group =
        previous?.kind === 'item' && previous.page === block.page && previous.quoted === block.quoted
          ? previous.group
          : this.newGroup();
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
  replaceStart(block, mark.length, '');
  return true;
}

function adoptTypedBox(block: Block): void {
  const box = typedCheckBox(block.text);
  if (box && block.code?.[0][0] !== 0) replaceStart(block, '[x]'.length, box);
}

/** An item may hold its tick, and then its words in a paragraph of their own. */
function withSignsJoined(blocks: Block[]): Block[] {
  return blocks.filter((block, index) => {
    const next = blocks[index + 1];
    if (block.kind !== 'item' || next?.kind !== 'paragraph' || !isSign(block.text)) return true;
    replaceStart(next, 0, `${block.text} `);
    addTraces(Object.assign(next, { kind: 'item', level: block.level, marker: block.marker }), block.traces ?? []);
    return false;
  });
}

function replaceStart(block: Block, length: number, start: string): void {
  const moved = (offset: number): number => Math.max(0, offset - length + start.length);
  block.text = start + block.text.slice(length);
  for (const lineStart of block.breaks ?? []) lineStart.offset = moved(lineStart.offset);
  if (block.code) block.code = block.code.map(([from, to]) => [moved(from), moved(to)]);
}
