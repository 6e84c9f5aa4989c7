import type { Block, Extraction, Metadata } from '../../../model/blocks.js';
import { BlockWriter } from '../block-writer.js';
import { BLOCK_ELEMENTS, CODE_ELEMENTS, IGNORED_ELEMENTS, isUnread, VOID_ELEMENTS } from './elements.js';
import { furnitureKind, regionOf, type Tally, tallySince, withoutResponsiveCopies } from './furniture.js';
import { type Ending, OpenElements } from './open-elements.js';
import { preformattedProse } from './preformatted.js';
import { Structure } from './structure.js';
import type { Attributes, HtmlEvents } from './tokens.js';
import { PageStyles } from './visibility.js';

/** Takes the text of an element that is not simply written out, such as a listing or a superscript. */
interface Diversion {
  text: string;
  line?: number;
  hasLink?: boolean;
  hasCode?: boolean;
}

/** Reads a stream of tags and text, from a page or from Markdown, and keeps what a reader would call its content. */
export class HtmlContent implements HtmlEvents {
  readonly writer = new BlockWriter();
  readonly metadata: Metadata = {};
  private readonly structure = new Structure(this.writer);
  private readonly styles = new PageStyles();
  private readonly elements = new OpenElements();
  private readonly tally: Tally = { text: 0, linkText: 0, anchorText: 0, links: 0, mainRegions: 0 };
  private readonly conditionalBlocks = new Map<Block, object>();
  private diversion?: Diversion;
  /** The words for the latest picture. A cell with nothing else in it means them: "Yes" for a tick. */
  private iconLabel = '';
  private link?: string;
  private codeDepth = 0;
  private contentDepth: number;

  /** In a `document` everything is main content; a `page` has a site around it. */
  constructor(kind: 'page' | 'document') {
    this.contentDepth = kind === 'page' ? 0 : 1;
  }

  open(name: string, attributes: Attributes = {}): void {
    this.iconLabel = attributes.alt ?? attributes['aria-label'] ?? this.iconLabel;
    if (IGNORED_ELEMENTS.has(name) && !attributes.class && !attributes.style) return;
    this.elements.closeImpliedBy(name);
    if (VOID_ELEMENTS.has(name)) {
      this.readVoid(name, attributes);
      return;
    }
    const end =
      BLOCK_ELEMENTS.has(name) && !this.diversion ? this.openBlock(name, attributes) : this.openInline(name, attributes);
    this.elements.push(name, end);
  }

  close(name: string): void {
    if (!this.elements.close(name) && name === 'p') this.writer.end();
  }

  text(text: string, line?: number): void {
    if (this.diversion) {
      this.diversion.text += text;
      this.diversion.line ??= line;
      return;
    }
    const { length } = text.trim();
    this.tally.text += length;
    if (this.link !== undefined) this.tally.linkText += length;
    if (this.link?.startsWith('#')) this.tally.anchorText += length;
    if (this.codeDepth > 0) this.writer.code(text, line);
    else this.writer.text(text, line);
  }

  /** Ends a paragraph of Markdown, and any inline element that was left open in it. */
  endParagraph(): void {
    this.elements.closeInline();
    this.writer.end();
  }

  endPage(): void {
    this.elements.closeAll();
    this.writer.start();
  }

  finish(metadata: Metadata): Extraction {
    this.endPage();
    const { writer, conditionalBlocks } = this;
    if (conditionalBlocks.size > 0) {
      const report = (copy: Block): void => writer.removals.add('responsive-copy', copy.text);
      writer.add(withoutResponsiveCopies(writer.take(0), conditionalBlocks, report));
    }
    return writer.finish(metadata);
  }

  private readVoid(name: string, attributes: Attributes): void {
    if (name === 'br' && this.diversion) this.diversion.text += '\n';
    else if (name === 'br') this.writer.lineBreak();
    else if (name === 'hr') this.writer.end();
    else if (name === 'meta' && attributes.name && attributes.content)
      this.metadata[attributes.name.toLowerCase()] = attributes.content;
  }

  private openBlock(name: string, attributes: Attributes): Ending {
    const { writer } = this;
    const region = regionOf(name, attributes);
    const visibility = name === 'body' || name === 'html' ? 'visible' : this.styles.visibilityOf(attributes);
    const before = { ...this.tally };
    const isContent = region === 'main' || name === 'blockquote' || name === 'section' || name === 'figure';
    if (region === 'main') this.tally.mainRegions++;
    if (isContent) this.contentDepth++;
    const isCell = name === 'td' || name === 'th';
    if (isCell) this.iconLabel = '';
    const mark = writer.mark();
    const endStructure =
      name === 'pre' ? this.divert((listing) => this.readPreformatted(listing)) : this.structure.open(name, attributes);

    return () => {
      if (isCell && writer.mark() === mark) writer.text(this.iconLabel);
      // A cell hands its blocks to its row, so it is judged first; a row has no blocks until it ends.
      if (!isCell) endStructure?.();
      writer.end();
      if (isContent) this.contentDepth--;
      const tally = tallySince(before, this.tally);
      const blocks = (): Block[] => writer.blocks.slice(mark);
      const isHidden = visibility === 'hidden' && (tally.mainRegions === 0 || name === 'article');
      const removal = isHidden ? 'hidden' : furnitureKind({ name, region, tally, isInContent: this.contentDepth > 0, blocks });
      if (removal) {
        writer.removals.addBlocks(removal, writer.take(mark));
        if (isHidden) Object.assign(this.tally, before);
      } else if (visibility !== 'visible') {
        for (const block of blocks()) if (!this.conditionalBlocks.has(block)) this.conditionalBlocks.set(block, before);
      }
      if (isCell) endStructure?.();
    };
  }

  private openInline(name: string, attributes: Attributes): Ending | undefined {
    const { writer } = this;
    if (isUnread(name, attributes)) return this.divert(() => writer.omission());
    if (name === 'style') return this.divert(({ text }) => this.styles.addStyleSheet(text));
    if (name === 'title') return this.divert(({ text }) => this.readTitle(text));
    const visibility = this.styles.visibilityOf(attributes);
    if (visibility === 'hidden') return this.divert(({ text }) => writer.removals.add('hidden', text));
    if (visibility === 'small-screens') return this.divert(({ text }) => writer.removals.add('responsive-copy', text));
    if (this.diversion) {
      this.diversion.hasLink ||= name === 'a';
      this.diversion.hasCode ||= CODE_ELEMENTS.has(name);
      return undefined;
    }
    if (name === 'sup') return this.divert(({ text, line, hasLink }) => hasLink || this.link || writer.superscript(text, line));
    if (name === 'sub') return this.divert(({ text, line }) => writer.subscript(text, line));
    if (name === 'button') return this.openButton(attributes);
    if (name === 'a' && attributes.href !== undefined) return this.openLink(attributes.href);
    if (!CODE_ELEMENTS.has(name)) return undefined;
    this.codeDepth++;
    return () => this.codeDepth--;
  }

  private readPreformatted({ text, line, hasCode }: Diversion): void {
    const prose = hasCode || line === undefined ? undefined : preformattedProse(text, line);
    if (prose) {
      this.writer.start();
      this.writer.add(prose);
    } else this.writer.codeBlock(text, line);
  }

  private readTitle(text: string): void {
    if (!this.diversion) this.metadata.title ??= text.replace(/\s+/g, ' ').trim();
  }

  /** A button that unfolds an answer holds the question. Any other is a control, unless a sentence names it. */
  private openButton(attributes: Attributes): Ending | undefined {
    return /^(?:p|li|dt|td|h\d)$/.test(this.elements.innermost) || attributes['aria-expanded'] ? undefined : this.divert();
  }

  private openLink(target: string): Ending {
    this.link = target;
    this.tally.links++;
    return () => {
      this.link = undefined;
    };
  }

  private divert(use?: (diverted: Diversion) => unknown): Ending {
    const outer = this.diversion;
    const diversion = { text: '' };
    this.diversion = diversion;
    return () => {
      this.diversion = outer;
      use?.(diversion);
    };
  }
}
