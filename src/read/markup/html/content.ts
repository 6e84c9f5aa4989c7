import { type Block, type Extraction, type Metadata, UNREAD } from '../../../model/blocks.js';
import { readMathMl } from '../../math/mathml.js';
import { readTex } from '../../math/tex.js';
import type { XmlElement } from '../../office/xml.js';
import { signOfIcon } from '../../signs/icons.js';
import { isSign } from '../../signs/signs.js';
import { asShownIn, isSymbolFont } from '../../signs/symbol-fonts.js';
import { struckOut, traceOf } from '../../traces.js';
import { BlockWriter, type Picture } from '../block-writer.js';
import {
  BLOCK_ELEMENTS,
  CODE_ELEMENTS,
  EMBEDDING_ELEMENTS,
  FOREIGN_ELEMENTS,
  fontOf,
  hasIconFont,
  IGNORED_ELEMENTS,
  isFootnoteMark,
  isMark,
  isStruckElement,
  mayLeadToFootnote,
  showsOnlyItsText,
  UNSEEN_ELEMENTS,
  VOID_ELEMENTS,
} from './elements.js';
import { chosenOptions, inputText } from './form-fields.js';
import { furnitureKind, regionOf, type Tally, tallySince, withoutResponsiveCopies } from './furniture.js';
import { drawingOf, iconOf, imageOf, seenAttributes } from './icons.js';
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
  /** Of the pictures in it. */
  traces: string[];
}

/** A page may name several audiences, each in a tag of its own. */
function addValue(metadata: Metadata, key: string, value: string): void {
  const known = Object.hasOwn(metadata, key) && key !== 'title' ? metadata[key] : undefined;
  if (Array.isArray(known)) known.push(value);
  else metadata[key] = known === undefined || known === value ? value : [known, value];
}

const hasWords = ({ text }: Block): boolean => /[\p{L}\p{N}]/u.test(text);
const textIn = (blocks: Block[]): string => blocks.map(({ text, traces = [] }) => text + traces.join()).join(' ');

const TEX_IN_BRACKETS = /(\\\((?:[^\\]|\\[^()]){1,1000}\\\)|\\\[(?:[^\\]|\\[^[\]]){1,1000}\\\])/;
const TEXT_HOLDER = /^(?:p|li|dt|dd|td|label|h\d)$/;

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
  /** The innermost open element of a drawing, an equation or a drop-down. */
  private foreign?: XmlElement;
  /** Counts the texts and pictures so far, to tell an element that holds neither. */
  private seen = 0;
  private line?: number;
  private symbolFont?: string;
  /** What a style puts before each item of the open list. */
  private bullet?: string;
  private cellDepth = 0;
  private link?: string;
  private codeDepth = 0;
  private contentDepth: number;

  /** In a `document` everything is main content; a `page` has a site around it. */
  constructor(
    kind: 'page' | 'document',
    /** Gives the trace of a picture that is packed with the page, as in a book or a mail. */
    private readonly packedPicture?: (address: string) => string | undefined,
  ) {
    this.contentDepth = kind === 'page' ? 0 : 1;
  }

  open(name: string, attributes: Attributes = {}): void {
    if (IGNORED_ELEMENTS.has(name) && !seenAttributes({ ...attributes, size: undefined, color: undefined, face: undefined })) {
      if (!this.symbolFont && !isSymbolFont(fontOf(attributes))) return;
    }
    this.elements.closeImpliedBy(name);
    if (VOID_ELEMENTS.has(name)) this.readVoid(name, attributes);
    else if (this.foreign) this.elements.push(name, this.openForeign(name, attributes));
    else {
      const isBlock = BLOCK_ELEMENTS.has(name) && !this.diversion;
      const end = isBlock ? this.openBlock(name, attributes) : this.openInline(name, attributes);
      this.elements.push(name, this.inFont(fontOf(attributes), end));
    }
  }

  close(name: string): void {
    if (!this.elements.close(name) && name === 'p') this.writer.end();
  }

  text(typed: string, line?: number): void {
    const text = this.symbolFont ? asShownIn(this.symbolFont, typed.replaceAll('\u00a0', ' ')) : typed;
    this.line = line;
    if (this.foreign) {
      this.foreign.children.push(text);
      return;
    }
    if (this.diversion) {
      this.diversion.text += text;
      this.diversion.line ??= line;
      return;
    }
    const { length } = text.trim();
    if (length > 0) this.seen++;
    this.tally.text += length;
    if (this.link !== undefined) this.tally.linkText += length;
    if (this.link?.startsWith('#')) this.tally.anchorText += length;
    if (this.codeDepth > 0) this.writer.code(text, line);
    else if (text.includes('\\(') || text.includes('\\[')) this.writeWithTex(text, line);
    else this.writer.text(text, line);
  }

  /** Only for what it strikes out or adds: a book's style sheets are written for many devices, and hide text on some. */
  addStyleSheet(css: string): void {
    this.styles.addStyleSheet(css.replace(/display|visibility/gi, ''));
  }

  picture(picture: Picture): void {
    this.seen++;
    if (this.diversion) this.diversion.traces.push(picture.trace);
    else this.writer.picture(picture, this.line);
  }

  tex(source: string, line?: number): void {
    if (this.diversion) this.text(source, line);
    else this.writer.equation(readTex(source), line);
    this.seen++;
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

  /** A page's script draws the TeX between these brackets. */
  private writeWithTex(text: string, firstLine: number | undefined): void {
    let line = firstLine;
    text.split(TEX_IN_BRACKETS).forEach((part, index) => {
      if (index % 2 === 0) this.writer.text(part, line);
      else this.tex(part.slice(2, -2), line);
      if (line !== undefined) line += part.split('\n').length - 1;
    });
  }

  private readVoid(name: string, attributes: Attributes): void {
    if (name === 'br' && this.diversion) this.diversion.text += '\n';
    else if (name === 'br') this.writer.lineBreak();
    else if (name === 'hr') this.writer.end();
    else if (name === 'meta' && attributes.name && attributes.content)
      addValue(this.metadata, attributes.name.toLowerCase(), attributes.content);
    else if (this.styles.visibilityOf(attributes) === 'hidden') return;
    else if (name === 'img') {
      const image = imageOf(attributes);
      this.picture({ ...image, trace: this.packedPicture?.(attributes.src ?? '') ?? image.trace });
    } else if (name === 'input') this.readField(inputText(attributes));
    else if (EMBEDDING_ELEMENTS.has(name)) this.picture(iconOf(name, attributes));
    else if (name === 'source') this.diversion?.traces.push(imageOf(attributes).trace);
  }

  /** A field's value is text where it stands in text. On its own it is most often a site's choice of language or theme. */
  private readField(value: string): void {
    if (!value.trim()) return;
    const isInText = this.writer.isInText || this.cellDepth > 0 || TEXT_HOLDER.test(this.elements.innermost);
    if (this.diversion || !(isInText || isSign(value))) this.picture({ trace: traceOf('field', value) });
    else if (isSign(value)) this.writer.sign(value, this.line);
    else this.writer.text(value, this.line);
    this.seen++;
  }

  private inFont(font: string | undefined, end: Ending | undefined): Ending | undefined {
    const outer = this.symbolFont;
    if (font === undefined || !(outer || isSymbolFont(font))) return end;
    this.symbolFont = isSymbolFont(font) ? font : undefined;
    return () => {
      this.symbolFont = outer;
      end?.();
    };
  }

  private openForeign(name: string, attributes: Attributes): Ending {
    const outer = this.foreign;
    const element: XmlElement = { name, attributes, children: [] };
    outer?.children.push(element);
    this.foreign = element;
    const { line } = this;
    return () => {
      this.foreign = outer;
      if (outer) return;
      if (name === 'svg') this.picture(drawingOf(element));
      else if (name === 'select') this.readField(chosenOptions(element));
      else if (this.diversion) this.diversion.text += readMathMl(element).text;
      else this.writer.equation(readMathMl(element), line);
      this.seen++;
    };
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
    if (isCell) this.cellDepth++;
    const mark = writer.mark();
    const endStructure =
      name === 'pre' ? this.divert((listing) => this.readPreformatted(listing)) : this.structure.open(name, attributes);
    const endLook = this.cellDepth > 0 || name === 'li' ? this.openStyled(name, attributes) : undefined;
    if (!endLook) this.readAddition(attributes);
    const outerBullet = this.bullet;
    if (name === 'ul' || name === 'ol') this.bullet = this.styles.bulletOf(attributes);
    else if (name === 'li') this.readStyledText(this.styles.bulletOf(attributes) ?? this.bullet);

    return () => {
      this.bullet = outerBullet;
      endLook?.();
      // A cell hands its blocks to its row, so it is judged first; a row has no blocks until it ends.
      if (isCell) this.cellDepth--;
      else endStructure?.();
      writer.end();
      if (this.styles.isStruck(attributes)) this.strikeOut(mark);
      if (isContent) this.contentDepth--;
      const tally = tallySince(before, this.tally);
      const blocks = (): Block[] => writer.blocks.slice(mark);
      // What is hidden from screen readers alone is a copy of something else, or an icon.
      const isUnspoken = attributes['aria-hidden'] === 'true' && visibility === 'visible' && blocks().some(hasWords);
      const isHidden = (visibility === 'hidden' || isUnspoken) && (tally.mainRegions === 0 || name === 'article');
      const removal = isHidden ? 'hidden' : furnitureKind({ name, region, tally, isInContent: this.contentDepth > 0, blocks });
      if (removal) {
        const removed = writer.take(mark);
        writer.removals.addBlocks(removal, removed);
        if (isUnspoken) writer.trace(traceOf('unspoken', textIn(removed)));
        if (isHidden) Object.assign(this.tally, before);
      } else if (visibility !== 'visible') {
        for (const block of blocks()) if (!this.conditionalBlocks.has(block)) this.conditionalBlocks.set(block, before);
      }
      if (isCell) endStructure?.();
    };
  }

  private strikeOut(mark: number): void {
    this.writer.struck(textIn(this.writer.take(mark)));
    this.writer.end();
  }

  private openInline(name: string, attributes: Attributes): Ending | undefined {
    const { writer } = this;
    if (name === 'script' && attributes.type?.startsWith('math/tex'))
      return this.divert(({ text, line }) => this.tex(text, line));
    if (UNSEEN_ELEMENTS.has(name) || isMark(attributes)) return this.divert(() => writer.omission());
    if (mayLeadToFootnote(attributes)) return this.divert((link) => this.readNoteLink(link));
    if (name === 'style') return this.divert(({ text }) => this.styles.addStyleSheet(text));
    if (name === 'title') return this.divert(({ text }) => this.readTitle(text));
    const visibility = this.styles.visibilityOf(attributes);
    if (visibility === 'hidden') return this.divert(({ text }) => this.readHidden(text));
    if (visibility === 'small-screens') return this.divert(({ text }) => writer.removals.add('responsive-copy', text));
    if (isStruckElement(name) || this.styles.isStruck(attributes)) return this.divert((struck) => this.readStruck(struck));
    if (FOREIGN_ELEMENTS.has(name)) return this.openForeign(name, attributes);
    if (name === 'canvas') return this.divert(() => this.picture({ trace: UNREAD }));
    if (EMBEDDING_ELEMENTS.has(name)) return this.divert(({ traces }) => this.picture(iconOf(name, attributes, traces.join())));
    if (hasIconFont(attributes)) return this.divert(({ text }) => this.picture(iconOf(name, attributes, text.trim())));
    if (this.diversion) {
      this.diversion.hasLink ||= name === 'a';
      this.diversion.hasCode ||= CODE_ELEMENTS.has(name);
      return undefined;
    }
    if (name === 'textarea') return this.divert(({ text }) => this.readField(text));
    const position = name === 'span' ? this.styles.positionOf(attributes) : name;
    if (position === 'sup')
      return this.divertSeen(({ text, line, hasLink }) => hasLink || this.link || writer.superscript(text, line));
    if (position === 'sub') return this.divertSeen(({ text, line }) => writer.subscript(text, line));
    if (/^num(?:erator)?$/.test(attributes.class ?? ''))
      return this.divertSeen(({ text, line }) => writer.possibleNumerator(text, line));
    if (name === 'button') return this.openButton(attributes);
    if (name === 'a') return attributes.href === undefined ? undefined : this.openLink(attributes.href);
    if (!CODE_ELEMENTS.has(name)) return this.openStyled(name, attributes);
    this.codeDepth++;
    return () => this.codeDepth--;
  }

  /** A style sheet or a script may draw an icon in an element that is empty, and anything at all in one that is unknown. */
  private openStyled(name: string, attributes: Attributes): Ending | undefined {
    const isKnown = showsOnlyItsText(name);
    const { class: classes, style = '', title } = attributes;
    const hasLook = classes || title || /url\(|background/.test(style) || attributes['aria-label'] || attributes['data-icon'];
    if (isKnown && (!hasLook || classes === 'target' || classes === 'anchor')) return undefined;
    this.readAddition(attributes);
    const { seen } = this;
    const icon = iconOf.bind(null, name, attributes);
    // A class such as "yes" on an item or a cell is how a price list gets its ticks.
    const hasMeaning = !isKnown || signOfIcon(classes?.split(/\s+/) ?? []) !== undefined;
    const leave = hasMeaning ? this.writer.surround(icon().trace) : undefined;
    return () => {
      if (this.seen === seen) this.picture(icon());
      else if (leave && this.writer.isInText) this.writer.trace(icon().trace);
      leave?.();
    };
  }

  private readAddition(attributes: Attributes): void {
    this.readStyledText(this.styles.additionTo(attributes));
  }

  private readStyledText(added: string | undefined): void {
    if (added) this.picture({ trace: traceOf('style', added), sign: isSign(added) ? added : undefined });
  }

  private readNoteLink({ text, line }: Diversion): void {
    if (this.diversion) this.diversion.hasLink = true;
    if (isFootnoteMark(text)) this.writer.omission();
    else this.text(text, line);
  }

  /** Hidden words beside an icon say what it means. */
  private readHidden(text: string): void {
    this.writer.removals.add('hidden', text);
    if (!this.diversion) this.writer.describe(text);
  }

  private readStruck({ text, traces }: Diversion): void {
    if (this.diversion) this.diversion.traces.push(struckOut(text));
    else this.writer.struck(text + traces.join());
    this.seen++;
  }

  private readPreformatted({ text, line, hasCode, traces }: Diversion): void {
    for (const trace of traces) this.writer.trace(trace);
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

  /** For an element whose text is written out in some way, so that its pictures are seen too. */
  private divertSeen(use: (diverted: Diversion) => unknown): Ending {
    return this.divert((diverted) => {
      use(diverted);
      for (const trace of diverted.traces) this.writer.trace(trace);
      this.seen++;
    });
  }

  private divert(use?: (diverted: Diversion) => unknown): Ending {
    const outer = this.diversion;
    const diversion = { text: '', traces: [] };
    this.diversion = diversion;
    return () => {
      this.diversion = outer;
      use?.(diversion);
    };
  }
}
