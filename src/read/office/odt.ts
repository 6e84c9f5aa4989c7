import type { Extraction } from '../../model/blocks.js';
import { type Cell, Table } from '../markup/table.js';
import { Archive, encrypted } from './archive.js';
import { Flow, type ParagraphRole } from './flow.js';
import { clampDepth, ListCounter, type ListLevel } from './list-counter.js';
import { Styles } from './odt/styles.js';
import { documentProperties } from './properties.js';
import { type RunFormat, Runs } from './runs.js';
import { childOf, childrenOf, descendantsOf, eachElement, integerOf, isTrue, type XmlElement } from './xml.js';

/** Tracked deletions live in `tracked-changes`. */
const UNREAD = new Set('tracked-changes annotation title desc ruby-text number forms binary-data script hidden-text'.split(' '));
const INDEXES = /^(?:table-of-content|(?:illustration|table|object|user|alphabetical)-index)$/;
const LONGEST_REPEAT = 64;

interface ListPlace {
  levels: ListLevel[];
  counter: ListCounter;
  depth: number;
}

export function readOdt(bytes: Buffer): Extraction {
  const archive = new Archive(bytes, 'ODT');
  if (archive.text('META-INF/manifest.xml')?.includes('encryption-data')) throw encrypted();
  const type = archive.text('mimetype');
  if (type && !type.includes('.text')) throw archive.notOfFormat('it holds no text document');
  return archive.unlessScan(new OdtReader().read(archive));
}

class OdtReader {
  private readonly flow = new Flow();
  private readonly styles = new Styles();
  private readonly headingCounter = new ListCounter();
  /** The latest list of each style, and each list with an id, for those that carry on counting. */
  private readonly counters = new Map<string, ListCounter>();

  read(archive: Archive): Extraction {
    const { flow, styles } = this;
    const shared = archive.xml('styles.xml');
    styles.add(childOf(shared, 'styles'));
    eachElement(
      archive.requiredText('content.xml'),
      (name, parent) => name === 'automatic-styles' || parent === 'text',
      (element) => (element.name === 'automatic-styles' ? styles.add(element) : this.writeElement(element)),
    );
    flow.writeNotes();
    for (const kind of ['header', 'footer'] as const) {
      for (const element of descendantsOf(childOf(shared, 'master-styles'), kind)) this.remove(kind, element);
    }
    return flow.writer.finish(documentProperties(childOf(archive.xml('meta.xml'), 'meta')));
  }

  private writeContent(parent: XmlElement | undefined): void {
    for (const element of childrenOf(parent)) this.writeElement(element);
  }

  private writeElement(element: XmlElement): void {
    const { name, attributes } = element;
    if (name === 'p' || name === 'h') this.writeParagraph(element, { kind: 'paragraph' });
    else if (name === 'list') this.writeList(element);
    else if (name === 'table') this.writeRows(element, new Table(this.flow.writer));
    else if (INDEXES.test(name)) this.remove('contents', element);
    else if (attributes.display === 'none') this.remove('hidden', element);
    else if (!UNREAD.has(name)) this.writeContent(element);
  }

  private remove(kind: 'header' | 'footer' | 'contents' | 'hidden', element: XmlElement): void {
    const blocks = this.flow.cell(() => this.writeContent(element));
    this.flow.writer.removals.addBlocks(kind, blocks);
  }

  private writeParagraph(paragraph: XmlElement, role: ParagraphRole): void {
    const style = this.styles.named(paragraph.attributes['style-name']);
    const runs = new Runs();
    const anchored: XmlElement[] = [];
    this.readRuns(paragraph, style, runs, anchored);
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
      marker: isCounted ? this.headingCounter.nextMarker(this.styles.outline, depth) : listMarker,
    };
  }

  private readRuns(parent: XmlElement, format: RunFormat, runs: Runs, anchored: XmlElement[]): void {
    for (const node of parent.children) {
      if (typeof node === 'string') runs.add(node.replace(/[\r\n]+/g, ' '), format);
      else if (node.name === 's') runs.add(' '.repeat(repeatCount(node.attributes.c)), format);
      else if (node.name === 'tab') runs.add('\t', format);
      else if (node.name === 'line-break') runs.add('\n', format);
      else if (/^(?:note|text-box|p|list|table)$/.test(node.name)) anchored.push(node);
      else if (!UNREAD.has(node.name) && node.name !== 'note-ref') {
        const own = node.name === 'span' ? this.styles.named(node.attributes['style-name']) : undefined;
        this.readRuns(node, { ...format, ...own }, runs, anchored);
      }
    }
  }

  private writeList(list: XmlElement, outer?: ListPlace): void {
    const levels = this.styles.list(list.attributes['style-name']) ?? outer?.levels ?? [];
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
    };
    const isPlain = cell.blocks.length <= 1;
    return Array<Cell>(isPlain ? repeatCount(element.attributes['number-columns-repeated']) : 1).fill(cell);
  }
}

function repeatCount(value: string | undefined): number {
  return Math.min(Math.max(integerOf(value) ?? 1, 1), LONGEST_REPEAT);
}
