import type { RemovalKind } from '../../../model/blocks.js';
import { type Cell, Table } from '../../markup/table.js';
import { Flow, type ParagraphRole } from '../flow.js';
import { clampDepth, ListCounter, type ListLevel } from '../list-counter.js';
import type { RunFormat } from '../runs.js';
import { childOf, childrenOf, descendantsOf, integerOf, isTrue, type XmlElement } from '../xml.js';
import type { OpenDocumentPackage } from './package.js';
import { ParagraphText, repeatCount, SHAPES, UNSEEN } from './paragraph-text.js';

const INDEXES = /^(?:table-of-content|(?:illustration|table|object|user|alphabetical)-index)$/;

interface ListPlace {
  levels: ListLevel[];
  counter: ListCounter;
  depth: number;
}

/** Writes the paragraphs, lists and tables that texts, slides and a sheet's cells are made of. */
export class Body {
  readonly flow = new Flow();
  private readonly headingCounter = new ListCounter();
  /** The latest list of each style, and each list with an id, for those that carry on counting. */
  private readonly counters = new Map<string, ListCounter>();

  constructor(private readonly file: OpenDocumentPackage) {}

  /** `format` is that of the sheet's cell that holds the content. */
  writeContent(parent: XmlElement | undefined, format?: RunFormat): void {
    for (const element of childrenOf(parent)) this.writeElement(element, format);
  }

  writeElement(element: XmlElement, format?: RunFormat): void {
    const { name, attributes } = element;
    if (name === 'p' || name === 'h') this.writeParagraph(element, { kind: 'paragraph' }, format);
    else if (name === 'list') this.writeList(element);
    else if (name === 'table') this.writeRows(element, new Table(this.flow.writer));
    else if (INDEXES.test(name)) this.remove('contents', element);
    else if (attributes.display === 'none') this.remove('hidden', element);
    else if (SHAPES.test(name) || name === 'control') this.writeElement({ name: 'p', attributes: {}, children: [element] });
    else if (!UNSEEN.test(name)) this.writeContent(element);
  }

  /** All of a slide's title is one heading. */
  writeTitle(shape: XmlElement): void {
    const text = new ParagraphText(this.file);
    for (const paragraph of descendantsOf(shape, 'p')) {
      text.read(paragraph, {});
      text.runs.add(' ', {});
    }
    this.flow.paragraph(text.runs, { kind: 'heading', level: 1 });
  }

  remove(kind: RemovalKind, element: XmlElement): void {
    const blocks = this.flow.cell(() => this.writeContent(element));
    this.flow.writer.removals.addBlocks(kind, blocks);
  }

  private writeParagraph(paragraph: XmlElement, role: ParagraphRole, format?: RunFormat): void {
    const style = { ...format, ...this.file.styles.named(paragraph.attributes['style-name']) };
    const text = new ParagraphText(this.file);
    const { runs, anchored } = text;
    text.read(paragraph, style);
    if (paragraph.name === 'h') this.flow.paragraph(runs, this.headingRole(paragraph, role.marker));
    else if (style.isTitle) this.flow.paragraph(runs, { kind: 'heading', level: 1 });
    else this.flow.paragraph(runs, style.isCode ? { kind: 'code' } : role);
    for (const element of anchored) {
      if (element.name === 'note') this.flow.deferNote(() => this.writeContent(childOf(element, 'note-body')));
      else this.writeElement(element);
    }
  }

  private headingRole({ attributes }: XmlElement, listMarker: string | undefined): ParagraphRole {
    const depth = clampDepth((integerOf(attributes['outline-level']) ?? 1) - 1);
    const isCounted = !listMarker && !isTrue(attributes['is-list-header']);
    return {
      kind: 'heading',
      level: depth + 1,
      marker: isCounted ? this.headingCounter.nextMarker(this.file.styles.outline, depth) : listMarker,
    };
  }

  private writeList(list: XmlElement, outer?: ListPlace): void {
    const levels = this.file.styles.list(list.attributes['style-name']) ?? outer?.levels ?? [];
    const place = { levels, counter: outer?.counter ?? this.counterOf(list), depth: outer ? clampDepth(outer.depth + 1) : 0 };
    for (const item of childrenOf(list)) {
      const start = integerOf(item.attributes['start-value']);
      if (start !== undefined) place.counter.restartAt(place.depth, start);
      childrenOf(item).forEach((element, index) => {
        if (element.name === 'list') this.writeList(element, place);
        else if (index > 0 || item.name !== 'list-item' || !/^[ph]$/.test(element.name)) this.writeElement(element);
        else
          this.writeParagraph(element, {
            kind: 'item',
            level: place.depth + 1,
            marker: place.counter.nextMarker(levels, place.depth),
            bullet: levels[place.depth]?.bullet,
          });
      });
    }
  }

  private counterOf({ attributes }: XmlElement): ListCounter {
    const ofStyle = `style ${attributes['style-name']}`;
    const continued = attributes['continue-list'] ?? (isTrue(attributes['continue-numbering']) ? ofStyle : '');
    const counter = this.counters.get(continued) ?? new ListCounter();
    this.counters.set(ofStyle, counter).set(attributes.id ?? ofStyle, counter);
    return counter;
  }

  private writeRows(parent: XmlElement, table: Table): void {
    for (const element of childrenOf(parent)) {
      if (element.name !== 'table-row') this.writeRows(element, table);
      else {
        const cells = childrenOf(element, 'table-cell').flatMap((cell) => this.cellsOf(cell));
        table.addRow(cells, parent.name === 'table-header-rows' || undefined);
      }
    }
  }

  private cellsOf(element: XmlElement): Cell[] {
    const cell = {
      blocks: this.flow.cell(() => this.writeContent(element)),
      columnSpan: integerOf(element.attributes['number-columns-spanned']),
      rowSpan: integerOf(element.attributes['number-rows-spanned']),
      fill: this.file.styles.fillOf(element.attributes['style-name']),
    };
    const isPlain = cell.blocks.length <= 1;
    return Array<Cell>(isPlain ? repeatCount(element.attributes['number-columns-repeated']) : 1).fill(cell);
  }
}
